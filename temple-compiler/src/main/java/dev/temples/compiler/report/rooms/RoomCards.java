package dev.temples.compiler.report.rooms;

import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Chore;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;

/** What the page says of each room. */
final class RoomCards {
    private RoomCards() {}

    static JsonTree of(SourcedTemple source) {
        Temple temple = source.temple();
        RoomConstants constants = RoomConstants.of(source);
        String roomEnum = ClassNames.roomEnum(temple.id()) + ".";
        boolean hasConstants = temple.rooms().size() <= JavaGenerator.MOST_ROOMS;
        JsonTree[] arrivals = arrivals(temple);
        JsonTree cards = JsonTree.list();
        for (Room room : temple.rooms()) {
            JsonTree exits = JsonTree.list();
            for (Passage passage : temple.exits(room.position())) {
                exits.add(List.of(
                        Captions.passage(temple, passage), World.of(temple).number(passage.to())));
            }
            JsonTree arriving = arrivals[World.of(temple).number(room.position())];
            cards.add(JsonTree.object()
                    .put("key", room.position())
                    .put("title", room.title())
                    .put("cell", room.position().label())
                    .put("type", RoomCaptions.type(room.type()) + (room.sealed() ? ", seals on entry" : ""))
                    .putIf(hasConstants, "constant", roomEnum + constants.name(room.position()))
                    .put("facts", facts(temple, room))
                    .put("exits", exits)
                    .putIf(!arriving.isEmpty(), "arrivals", arriving)
                    .put("source", source.origin(room.position()).location().toString()));
        }
        return cards;
    }

    private static JsonTree facts(Temple temple, Room room) {
        RoomMechanics own = room.mechanics();
        String loot = RoomCaptions.loot(room) + (own.automatic() ? ", taken on entering" : "");
        String needs = Captions.needs(temple, room.lock(), own.needs());
        List<String> levers = new ArrayList<>();
        for (Lever lever : own.levers()) {
            levers.add(RoomCaptions.lever(lever));
        }
        JsonTree facts = JsonTree.object()
                .putIf(!loot.isEmpty(), "Contents", loot)
                .putIf(!needs.isEmpty(), "Needs", needs)
                .putIf(!levers.isEmpty(), "Levers set", String.join("; ", levers))
                .putIf(!own.onEnter().isEmpty(), "Entering sets", Captions.settings(own.onEnter()))
                .putIf(!own.onTake().isEmpty(), "Taking sets", Captions.settings(own.onTake()));
        if (room.chore().isPresent()) {
            facts.put("Chore", chore(room.chore().get()));
        }
        return facts.putIf(!room.quests().isEmpty(), "Quests", String.join(", ", room.quests()));
    }

    private static String chore(Chore chore) {
        String facts = (chore.beastId().isPresent() ? "beast " + chore.beastId().get() : "no beast yet")
                + ", difficulty " + chore.difficulty();
        return chore.title().isPresent() ? chore.title().get() + " (" + facts + ")" : facts;
    }

    /** For each room, the ways in that its own doors do not show: links, passages, and doors that lead only in. */
    private static JsonTree[] arrivals(Temple temple) {
        JsonTree[] arrivals = new JsonTree[temple.rooms().size()];
        for (int room = 0; room < arrivals.length; room++) {
            arrivals[room] = JsonTree.list();
        }
        for (Room room : temple.rooms()) {
            for (Passage passage : temple.exits(room.position())) {
                if (!Doorway.leadsBack(temple, passage)) {
                    arrivals[World.of(temple).number(passage.to())].add(
                            List.of("by " + passage.title(), World.of(temple).number(room.position())));
                }
            }
        }
        return arrivals;
    }
}
