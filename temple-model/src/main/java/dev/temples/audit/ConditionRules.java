package dev.temples.audit;

import dev.temples.explain.Reach;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What conditions ask for fits what the temple gives: {@code unset-switch}, {@code unread-switch}, {@code missing-item} and
 * {@code duplicate-item}.
 */
final class ConditionRules {
    /** Where a condition, a lever or loot is: on a passage, on a thing, or else in a room. */
    private record Spot(
            Position room,
            @Nullable Passage passage,
            @Nullable Thing thing) {}

    private record Need(int count, Spot reader) {}

    private final Temple temple;
    private final Reach reach;
    private final Map<String, Spot> readers = new HashMap<>();
    /** For each item, the condition that asks for the most; of several, one that the hero can walk up to. */
    private final Map<Item, Need> needs = new LinkedHashMap<>();

    /** For each item, where it is handed out, once for each. */
    private final Map<Item, List<Spot>> holders = new HashMap<>();

    private ConditionRules(Temple temple, Reach reach) {
        this.temple = temple;
        this.reach = reach;
    }

    /** For a temple with exactly one entrance, and the reach of a hero who brings all that may be brought. */
    static void check(Temple temple, Reach reach, List<Finding> findings) {
        ConditionRules rules = new ConditionRules(temple, reach);
        for (Thing thing : temple.things()) {
            Spot spot = new Spot(thing.tile(), null, thing);
            rules.read(thing.needs(), thing.lock(), spot);
            rules.hold(thing.loot(), spot);
        }
        for (Room room : temple.rooms()) {
            for (Passage passage : temple.exits(room.position())) {
                if (!passage.condition().isAlways()) {
                    rules.read(passage.condition(), Optional.empty(), new Spot(room.position(), passage, null));
                }
            }
            Spot spot = new Spot(room.position(), null, null);
            rules.hold(room.loot(), spot);
            if (!room.mechanics().isEmpty()) {
                rules.read(room.mechanics().needs(), room.lock(), spot);
            }
        }
        if (!temple.mechanics().switches().isEmpty()) {
            rules.checkSwitches(findings);
        }
        rules.checkItems(findings);
    }

    private void hold(Loot loot, Spot spot) {
        for (Item item : loot.items()) {
            holders.putIfAbsent(item, new ArrayList<>());
            Objects.requireNonNull(holders.get(item)).add(spot);
        }
    }

    private void read(Condition condition, Optional<Item> lock, Spot reader) {
        boolean bossKey = lock.isPresent() && lock.get().equals(Item.BOSS_KEY);
        for (Condition leaf : (bossKey ? condition.and(Condition.has(Item.BOSS_KEY)) : condition).leaves()) {
            if (leaf instanceof Condition.SwitchIs is) {
                readers.putIfAbsent(is.switchName(), reader);
            } else if (leaf instanceof Condition.Has has) {
                Need most = needs.get(has.item());
                if (most == null
                        || has.count() > most.count
                        || (has.count() == most.count && !isInReach(most.reader) && isInReach(reader))) {
                    needs.put(has.item(), new Need(has.count(), reader));
                }
            }
        }
    }

    private void checkSwitches(List<Finding> findings) {
        Map<String, Spot> setters = new HashMap<>();
        for (Room room : temple.rooms()) {
            Spot here = new Spot(room.position(), null, null);
            for (Lever lever : room.mechanics().levers()) {
                setters.putIfAbsent(lever.switchName(), here);
            }
            note(room.mechanics().onEnter(), here, setters);
            note(room.mechanics().onTake(), here, setters);
        }
        for (Thing thing : temple.things()) {
            note(thing.sets(), new Spot(thing.tile(), null, thing), setters);
        }
        for (Switch declared : temple.mechanics().switches()) {
            String name = declared.name();
            if (!setters.containsKey(name)) {
                String message = "nothing sets the switch " + name + ", so it is always "
                        + declared.states().get(0) + ": add a lever for it, or delete it";
                findings.add(finding(Rule.UNSET_SWITCH, message, readers.get(name)));
            }
            if (!readers.containsKey(name)) {
                String message = "no condition reads the switch " + name
                        + ", so it changes nothing: let a door need it, or delete it";
                findings.add(finding(Rule.UNREAD_SWITCH, message, setters.get(name)));
            }
        }
    }

    private static void note(List<Setting> settings, Spot where, Map<String, Spot> setters) {
        for (Setting setting : settings) {
            setters.putIfAbsent(setting.switchName(), where);
        }
    }

    private void checkItems(List<Finding> findings) {
        for (Map.Entry<Item, Need> entry : needs.entrySet()) {
            Item item = entry.getKey();
            // The classic rules count these two, and dressing bars a door for good by asking for the Pegasus.
            if (!temple.hasGoal() && (item.equals(Item.BOSS_KEY) || item.equals(Item.PEGASUS))) {
                continue;
            }
            Need need = entry.getValue();
            int most = reach.most(item);
            List<Spot> spots = holders.getOrDefault(item, List.of());
            int all = spots.size()
                    + Collections.frequency(temple.mechanics().brings(), item)
                    + Collections.frequency(temple.mechanics().mayBring(), item);
            // What lies beyond an earlier obstacle is for locked-away to report.
            if (all < need.count || (most < need.count && isInReach(need.reader))) {
                findings.add(missing(item, need, all, most));
            } else if (most > 1 && need.count == 1 && spots.size() > 1) {
                findings.add(duplicate(item, spots));
            }
        }
    }

    private boolean isInReach(Spot spot) {
        return spot.thing != null ? reach.hasAny(spot.thing.rooms()) : reach.has(spot.room);
    }

    private Finding missing(Item item, Need need, int all, int most) {
        String cause = all < need.count
                ? "the temple hands out " + (all == 0 ? "none" : "only " + all)
                        + ": put one in a chest, or list it under brings or mayBring"
                : "no play can get " + (most == 0 ? "one" : "more than " + most);
        String asked = Narration.condition(temple, Condition.has(item, need.count));
        return finding(Rule.MISSING_ITEM, label(need.reader) + " asks for " + asked + ", but " + cause, need.reader);
    }

    private Finding duplicate(Item item, List<Spot> spots) {
        List<Room> rooms = new ArrayList<>();
        List<Thing> things = new ArrayList<>();
        for (Spot spot : new LinkedHashSet<>(spots)) {
            if (spot.thing != null) {
                things.add(spot.thing);
            } else {
                rooms.add(temple.room(spot.room));
            }
        }
        String message = "the " + item.title() + " is handed out " + spots.size() + " times, in "
                + (things.isEmpty() ? Labels.rooms(rooms) : Labels.things(temple, things))
                + ", yet one opens all that needs it: if each use takes one, list it under spent and lock with it; if"
                + " they add up, give the condition a count";
        return things.isEmpty()
                ? Finding.onRooms(Rule.DUPLICATE_ITEM, message, rooms)
                : Finding.onThings(Rule.DUPLICATE_ITEM, message, temple, things);
    }

    private String label(Spot reader) {
        if (reader.thing != null) {
            return Labels.thing(temple, reader.thing);
        }
        return reader.passage != null ? Labels.passage(temple, reader.passage) : Labels.room(temple, reader.room);
    }

    private Finding finding(Rule rule, String message, @Nullable Spot where) {
        if (where != null && where.thing != null) {
            return Finding.onThings(rule, message, temple, List.of(where.thing));
        }
        return new Finding(rule, message, where == null ? List.of() : List.of(where.room));
    }
}
