package dev.temples.compiler.report;

import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;

/** What the page's scripts know of a temple. They show it and work nothing out. */
final class PageData {
    private PageData() {}

    static JsonTree of(TempleReport report, RoomIndex index, List<FloorMap> maps) {
        JsonTree floors = JsonTree.list();
        for (FloorMap map : maps) {
            floors.add(JsonTree.object()
                    .put("name", map.name())
                    .put("rows", map.grid().rows().ruler())
                    .put("columns", map.grid().columns().ruler()));
        }
        List<Room> entrances = report.temple().rooms(RoomType.ENTRANCE);
        JsonTree data = JsonTree.object()
                .put(
                        "start",
                        entrances.isEmpty() ? 0 : index.of(entrances.get(0).position()))
                .put("floors", floors)
                .put("rooms", rooms(report.checked().source(), index));
        Replay.addTo(data, report, index, maps);
        return data.oneLine();
    }

    private static JsonTree rooms(SourcedTemple source, RoomIndex index) {
        Temple temple = source.temple();
        RoomConstants constants = RoomConstants.of(source);
        String roomEnum = ClassNames.roomEnum(temple.id()) + ".";
        boolean hasConstants = temple.rooms().size() <= JavaGenerator.MOST_ROOMS;
        JsonTree[] arrivals = arrivals(temple, index);
        JsonTree rooms = JsonTree.list();
        for (Room room : temple.rooms()) {
            JsonTree exits = JsonTree.list();
            for (Passage passage : temple.exits(room.position())) {
                exits.add(List.of(Captions.passage(passage), index.of(passage.to())));
            }
            JsonTree arriving = arrivals[index.of(room.position())];
            rooms.add(JsonTree.object()
                    .put("key", room.position())
                    .put("title", room.title())
                    .put("cell", room.position().label())
                    .put("type", Captions.type(room.type()) + (room.sealed() ? ", seals on entry" : ""))
                    .putIf(hasConstants, "constant", roomEnum + constants.name(room.position()))
                    .put("facts", facts(room))
                    .put("exits", exits)
                    .putIf(!arriving.isEmpty(), "arrivals", arriving)
                    .put("source", source.origin(room.position()).location().toString()));
        }
        return rooms;
    }

    private static JsonTree facts(Room room) {
        String loot = Captions.loot(room);
        JsonTree facts = JsonTree.object().putIf(!loot.isEmpty(), "Contents", loot);
        if (room.chore().isPresent()) {
            facts.put("Chore", Captions.chore(room.chore().get()));
        }
        return facts.putIf(!room.quests().isEmpty(), "Quests", String.join(", ", room.quests()));
    }

    /** For each room, the ways in that its own exits do not show: links, and doors that lead only in. */
    private static JsonTree[] arrivals(Temple temple, RoomIndex index) {
        JsonTree[] arrivals = new JsonTree[temple.rooms().size()];
        for (int room = 0; room < arrivals.length; room++) {
            arrivals[room] = JsonTree.list();
        }
        for (Room room : temple.rooms()) {
            for (Passage passage : temple.exits(room.position())) {
                boolean door = passage.direction().isPresent();
                if (!door
                        || Doorway.door(
                                        temple,
                                        passage.to(),
                                        passage.direction().get().opposite())
                                == null) {
                    String way = "by " + passage.title();
                    arrivals[index.of(passage.to())].add(List.of(way, index.of(room.position())));
                }
            }
        }
        return arrivals;
    }
}
