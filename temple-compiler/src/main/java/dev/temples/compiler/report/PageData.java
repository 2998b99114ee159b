package dev.temples.compiler.report;

import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.JsonOut;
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

    static JsonOut of(TempleReport report, RoomIndex index) {
        SourcedTemple source = report.checked().source();
        Temple temple = report.temple();
        RoomConstants constants = RoomConstants.of(source);
        JsonOut rooms = JsonOut.list();
        for (Room room : temple.rooms()) {
            rooms.add(room(room, report, index)
                    .put("constant", constants.name(room.position()))
                    .put("source", source.origin(room.position()).location().toString()));
        }
        List<Room> entrances = temple.rooms(RoomType.ENTRANCE);
        JsonOut data = JsonOut.object()
                .putIf(temple.rooms().size() <= JavaGenerator.MOST_ROOMS, "roomEnum", ClassNames.roomEnum(temple.id()))
                .put(
                        "start",
                        entrances.isEmpty() ? 0 : index.of(entrances.get(0).position()))
                .put("rooms", rooms);
        Replay.addTo(data, report, index);
        return data.oneLine();
    }

    private static JsonOut room(Room room, TempleReport report, RoomIndex index) {
        JsonOut exits = JsonOut.list();
        for (Passage passage : report.temple().exits(room.position())) {
            exits.add(JsonOut.list().add(Words.passage(passage)).add(index.of(passage.to())));
        }
        String loot = Words.loot(room);
        JsonOut entry = JsonOut.object()
                .put("title", room.title())
                .put("cell", room.position().label())
                .put("type", Words.type(room.type()) + (room.sealed() ? ", seals on entry" : ""))
                .putIf(!loot.isEmpty(), "loot", loot)
                .putIf(!room.quests().isEmpty(), "quests", String.join(", ", room.quests()))
                .put("exits", exits);
        return room.chore().isPresent()
                ? entry.put("chore", Words.chore(room.chore().get()))
                : entry;
    }
}
