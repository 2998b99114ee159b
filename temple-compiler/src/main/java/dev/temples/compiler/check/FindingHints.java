package dev.temples.compiler.check;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lines that put a finding in the terms of the author's file, of which the audit knows nothing. */
final class FindingHints {
    private static final String TO_A_CELL = " to a cell, in this file or by an edit in its plan.";
    private static final Map<Rule, String> MISSING_FROM_LAYOUT = Map.of(
            Rule.ENTRANCE, "Put a room of \"type\": \"entrance\" in the maze.",
            Rule.BOSS_ROOM,
                    "Put a room of \"type\": \"boss\" in the maze, or one of \"type\": \"goal\" to win without a boss.",
            Rule.MASTER_ROOM, "Put a room of \"type\": \"master\" in the maze, behind the boss.",
            Rule.BOSS_KEY, "Add \"boss-key\" to a loot room's content.items, or a fight's content.drops.items.");
    private static final Map<Rule, String> MISSING_FROM_DUNGEON = Map.of(
            Rule.ENTRANCE, "Add \"entrance\": true" + TO_A_CELL,
            Rule.BOSS_ROOM, "Add \"boss\": true" + TO_A_CELL,
            Rule.MASTER_ROOM, "Dressing adds it once a cell has the boss.",
            Rule.BOSS_KEY, "Add \"chest\": \"big-key\"" + TO_A_CELL,
            Rule.MAP, "Add \"chest\": \"map\"" + TO_A_CELL,
            Rule.COMPASS, "Add \"chest\": \"compass\"" + TO_A_CELL);

    private static final Set<Rule> OF_A_LACK =
            Set.of(Rule.SOFTLOCK, Rule.UNWINNABLE, Rule.MISSABLE, Rule.LOCKED_AWAY, Rule.MISSING_ITEM);

    private FindingHints() {}

    static List<String> of(Finding finding, SourcedTemple source) {
        boolean dressed = source.kind() == SourcedTemple.Kind.DUNGEON;
        List<String> lines = new ArrayList<>();
        String hint = (dressed ? MISSING_FROM_DUNGEON : MISSING_FROM_LAYOUT).get(finding.rule());
        if (!finding.rooms().isEmpty()) {
            hint = dressed ? inTheDungeon(finding, source) : null;
        }
        if (hint != null) {
            lines.add(hint);
        }
        if (OF_A_LACK.contains(finding.rule())) {
            misspeltItem(source.temple(), finding).ifPresent(lines::add);
        }
        return lines;
    }

    /** Dressing moves rooms, and a plan's edit that copied a message's coordinates would change the wrong cell. */
    private static @Nullable String inTheDungeon(Finding finding, SourcedTemple source) {
        Position room = finding.rooms().get(0);
        RoomOrigin origin = source.origins().get(room);
        // The repairs of a lost temple name the dungeon's cells.
        if (origin == null || finding.rule() == Rule.SOFTLOCK || finding.rule() == Rule.UNWINNABLE) {
            return null;
        }
        String cell = Spelling.quote(origin.cell().toString());
        if (finding.rule() == Rule.UNGUARDED_BOSS_KEY) {
            return "An edit in the plan can place one: {\"change\": " + cell
                    + ", \"miniboss\": true, \"reason\": \"It guards the Boss Key.\"}";
        }
        return origin.cell().equals(room)
                ? null
                : source.temple().room(room).label() + " comes from the dungeon's cell " + cell + ".";
    }

    /** An item that is needed at a finding's rooms and that nothing hands out, while one of nearly its name is handed out. */
    private static Optional<String> misspeltItem(Temple temple, Finding finding) {
        Set<Position> rooms = new HashSet<>(finding.rooms());
        Map<String, String> handedOut = new LinkedHashMap<>();
        Set<Item> supplied = new HashSet<>(temple.mechanics().brings());
        supplied.addAll(temple.mechanics().mayBring());
        Map<Item, String> needed = new LinkedHashMap<>();
        for (Thing thing : World.of(temple).things()) {
            for (Amount amount : thing.loot().amounts()) {
                if (supplied.add(amount.item()) && !amount.item().isSpent()) {
                    handedOut.put(amount.item().name(), Labels.thing(temple, thing));
                }
            }
            if (!Collections.disjoint(rooms, thing.rooms()) || finding.things().contains(thing)) {
                note(thing.needs(), Labels.thing(temple, thing), needed);
            }
        }
        for (Room room : temple.rooms()) {
            for (Passage passage : temple.exits(room.position())) {
                if (!passage.isFree() && (rooms.contains(passage.from()) || rooms.contains(passage.to()))) {
                    note(passage.condition(), Labels.room(temple, room.position()), needed);
                }
            }
        }
        for (Map.Entry<Item, String> need : needed.entrySet()) {
            String name = need.getKey().name();
            Optional<String> near =
                    supplied.contains(need.getKey()) ? Optional.empty() : Spelling.nearest(name, handedOut.keySet());
            if (near.isPresent()) {
                return Optional.of(need.getValue() + " needs " + Spelling.quote(name) + ", and "
                        + handedOut.get(near.get()) + " hands out " + Spelling.quote(near.get())
                        + ". If they are one item, spell them alike.");
            }
        }
        return Optional.empty();
    }

    private static void note(Condition condition, String where, Map<Item, String> needed) {
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.Has has) {
                needed.putIfAbsent(has.item(), where);
            }
        }
    }
}
