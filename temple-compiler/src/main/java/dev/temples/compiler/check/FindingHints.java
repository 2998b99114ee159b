package dev.temples.compiler.check;

import dev.temples.audit.Finding;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Lines that put a finding in the terms of the author's file, of which the audit knows nothing. */
final class FindingHints {
    private FindingHints() {}

    static List<String> of(Finding finding, SourcedTemple source) {
        boolean dressed = source.kind() == SourcedTemple.Kind.DUNGEON;
        List<String> lines = new ArrayList<>();
        if (finding.rooms().isEmpty()) {
            (dressed ? missingFromDungeon(finding) : missingFromLayout(finding)).ifPresent(lines::add);
        } else if (dressed) {
            inTheDungeon(finding, source).ifPresent(lines::add);
        }
        switch (finding.rule()) {
            case SOFTLOCK, UNWINNABLE, LOCKED_AWAY ->
                misspeltItem(source.temple(), finding.rooms()).ifPresent(lines::add);
            default -> {}
        }
        return lines;
    }

    private static Optional<String> missingFromLayout(Finding finding) {
        return Optional.ofNullable(
                switch (finding.rule()) {
                    case ENTRANCE -> "Put a room of \"type\": \"entrance\" in the maze.";
                    case BOSS_ROOM -> "Put a room of \"type\": \"boss\" in the maze.";
                    case MASTER_ROOM -> "Put a room of \"type\": \"master\" in the maze, behind the boss.";
                    case BOSS_KEY ->
                        "Add \"boss-key\" to a loot room's content.items, or a fight's content.drops.items.";
                    default -> null;
                });
    }

    private static Optional<String> missingFromDungeon(Finding finding) {
        String where = " to a cell, in this file or by an edit in its plan.";
        return Optional.ofNullable(
                switch (finding.rule()) {
                    case ENTRANCE -> "Add \"entrance\": true" + where;
                    case BOSS_ROOM -> "Add \"boss\": true" + where;
                    case MASTER_ROOM -> "Dressing adds it once a cell has the boss.";
                    case BOSS_KEY -> "Add \"chest\": \"big-key\"" + where;
                    case MAP -> "Add \"chest\": \"map\"" + where;
                    case COMPASS -> "Add \"chest\": \"compass\"" + where;
                    default -> null;
                });
    }

    /** Dressing moves rooms, and a plan's edit that copied a message's coordinates would change the wrong cell. */
    private static Optional<String> inTheDungeon(Finding finding, SourcedTemple source) {
        Position room = finding.rooms().get(0);
        RoomOrigin origin = source.origins().get(room);
        if (origin == null) {
            return Optional.empty();
        }
        String cell = Spelling.quote(origin.cell().toString());
        return switch (finding.rule()) {
            case SOFTLOCK, UNWINNABLE -> Optional.empty(); // Their repairs name the dungeon's cells.
            case UNGUARDED_BOSS_KEY ->
                Optional.of("An edit in the plan can place one: {\"change\": " + cell
                        + ", \"miniboss\": true, \"reason\": \"It guards the Boss Key.\"}");
            default ->
                origin.cell().equals(room)
                        ? Optional.empty()
                        : Optional.of(
                                source.temple().room(room).label() + " comes from the dungeon's cell " + cell + ".");
        };
    }

    /** An item that a door of these rooms needs and nothing hands out, while one of nearly its name is handed out. */
    private static Optional<String> misspeltItem(Temple temple, List<Position> rooms) {
        Map<String, Room> handedOut = new LinkedHashMap<>();
        Map<Item, Room> needed = new LinkedHashMap<>();
        for (Room room : temple.rooms()) {
            for (Item item : room.loot().items()) {
                if (!item.isSpent()) {
                    handedOut.putIfAbsent(item.name(), room);
                }
            }
            for (Passage passage : temple.exits(room.position())) {
                for (Item item : passage.needs()) {
                    if (rooms.contains(passage.from()) || rooms.contains(passage.to())) {
                        needed.putIfAbsent(item, room);
                    }
                }
            }
        }
        for (Map.Entry<Item, Room> need : needed.entrySet()) {
            String name = need.getKey().name();
            Optional<String> near = Spelling.nearest(name, handedOut.keySet());
            if (near.isPresent() && temple.count(need.getKey()) == 0) {
                return Optional.of(need.getValue().label() + " needs " + Spelling.quote(name) + ", and "
                        + Objects.requireNonNull(handedOut.get(near.get())).label() + " hands out "
                        + Spelling.quote(near.get())
                        + ". If they are one item, spell them alike.");
            }
        }
        return Optional.empty();
    }
}
