package dev.temples.audit;

import dev.temples.explain.Blame;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Reach;
import dev.temples.explain.Sources;
import dev.temples.explain.Story;
import dev.temples.internal.Wording;
import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.ScopedItem;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What conditions ask for fits what the temple gives: {@code unset-switch}, {@code unread-switch}, {@code missing-item} and
 * {@code duplicate-item}.
 */
final class ConditionRules {
    private static final int MOST_ITEMS_TOLD = 5;

    private record Need(ScopedItem item, Condition.Has test, Site reader) {}

    private final Temple temple;
    private final Reach reach;
    private final Sources sources;
    private final Findings found;
    private final Map<String, Site> switchReaders = new HashMap<>();

    /** For each item, the condition that asks for the most; of several, one that the hero can walk up to. */
    private final Map<ScopedItem, Need> needs = new LinkedHashMap<>();

    /** The items of which some condition tells one from several. */
    private final Set<ScopedItem> counted = new HashSet<>();

    private ConditionRules(Reach reach, Findings found) {
        this.reach = reach;
        this.found = found;
        temple = found.temple;
        sources = Sources.of(temple);
    }

    static void check(Reach reach, Findings found) {
        ConditionRules rules = new ConditionRules(reach, found);
        World world = World.of(found.temple);
        for (Thing thing : world.things()) {
            if (!thing.condition().isAlways()) {
                rules.read(thing.condition(), Site.of(thing, rules.sources));
            }
        }
        for (Place place : world.places()) {
            for (Passage way : place.ways()) {
                if (!way.condition().isAlways()) {
                    rules.read(way.condition(), new Site(List.of(way.from()), null, way));
                }
            }
        }
        rules.checkSwitches();
        rules.checkItems();
    }

    private void read(Condition condition, Site reader) {
        for (Condition test : ConditionParts.tests(temple, condition)) {
            if (test instanceof Condition.SwitchIs is) {
                switchReaders.putIfAbsent(is.switchName(), reader);
            } else if (test.leaves().get(0) instanceof Condition.Has has) {
                ScopedItem item = ScopedItem.at(temple, reader.where(), has.item());
                if (has.count() > 1) {
                    counted.add(item);
                }
                Need most = needs.get(item);
                boolean asksMore = most == null
                        || has.count() > most.test.count()
                        || (has.equals(most.test)
                                && !reach.hasAny(most.reader.rooms())
                                && reach.hasAny(reader.rooms()));
                if (asksMore && !(test instanceof Condition.Not)) {
                    needs.put(item, new Need(item, has, reader));
                }
            }
        }
    }

    private void checkSwitches() {
        Map<String, Thing> setters = new HashMap<>();
        for (Thing thing : sources.all) {
            for (Setting setting : thing.sets()) {
                setters.putIfAbsent(setting.switchName(), thing);
            }
        }
        for (Switch declared : temple.mechanics().switches()) {
            String name = declared.name();
            Site reader = switchReaders.get(name);
            Thing setter = setters.get(name);
            if (setter == null) {
                String message = "nothing sets the switch " + name + ", so it is always "
                        + declared.states().get(0) + ": add a lever for it, or delete it";
                Findings.Entry entry = found.add(Rule.UNSET_SWITCH, message);
                if (reader != null) {
                    entry.on(reader);
                }
            }
            if (reader == null) {
                String message = "no condition reads the switch " + name
                        + ", so it changes nothing: let a door need it, or delete it";
                found.add(Rule.UNREAD_SWITCH, message).on(setter == null ? List.of() : List.of(setter));
            }
        }
    }

    private void checkItems() {
        List<Need> duplicates = new ArrayList<>();
        for (Need need : needs.values()) {
            Item item = need.test.item();
            // The classic rules count these two, and dressing bars a door for good by asking for the Pegasus.
            if (!temple.hasGoal() && (item.equals(Item.BOSS_KEY) || item.equals(Item.PEGASUS))) {
                continue;
            }
            int count = need.test.count();
            int all =
                    sources.supply(item, need.reader.where(), temple.mechanics().mayBring());
            int max = temple.mechanics().holding(item).max().orElse(State.UNLIMITED);
            int most = reach.most(item, need.reader.where());
            if (max < count) {
                missing(need, "the hero holds at most " + max).on(need.reader);
            } else if (all < count) {
                Optional<String> owner = need.item.dungeon();
                String cause = owner.map(name -> name + " owns that item, and").orElse("the temple") + " hands out "
                        + (all == 0 ? "none" : "only " + all);
                String cure = ": put " + (count - all > 1 ? "more" : "one") + " in a chest"
                        + (owner.isPresent() ? " there" : ", or list it under brings or mayBring");
                missing(need, cause + cure).on(need.reader);
            } else if (most < count) {
                // What lies beyond an earlier obstacle is for locked-away to report.
                need.reader.rooms().stream()
                        .filter(reach::has)
                        .findFirst()
                        .ifPresent(room -> outOfReach(need, room, most));
            } else if (most > 1 && !counted.contains(need.item) && !temple.spends(item) && handedOut(need) > 1) {
                duplicates.add(need);
            }
        }
        if (!duplicates.isEmpty()) {
            duplicates(duplicates);
        }
    }

    private List<Thing> holders(Need need) {
        return sources.helping(need.test, need.reader.where());
    }

    private long handedOut(Need need) {
        long count = 0;
        for (Thing thing : holders(need)) {
            count += sources.count(thing, need.test.item(), need.reader.where());
        }
        return count;
    }

    /** It points at what lies behind its own door, if the lack comes down to that. */
    private void outOfReach(Need need, Position room, int most) {
        Blame blame = new Blame(reach);
        Obstacle root = blame.root(blame.obstacle(need.test, room));
        Findings.Entry entry = missing(need, "no play can get " + (most == 0 ? "one" : "more than " + most));
        if (root.isBehindItsOwnDoor()) {
            entry.on(root).details.addAll(Story.of(reach, root));
        }
        entry.on(need.reader);
    }

    private Findings.Entry missing(Need need, String cause) {
        return found.add(
                Rule.MISSING_ITEM,
                need.reader.label(temple) + " asks for " + Narration.condition(temple, need.test) + ", but " + cause);
    }

    private void duplicates(List<Need> all) {
        String subject = all.size() == 1
                ? "the " + duplicate(all.get(0))
                : all.size() + " items are each handed out several times";
        Findings.Entry entry = found.add(
                Rule.DUPLICATE_ITEM,
                subject + ", yet one opens all that needs it: if each use takes one, list it under spent"
                        + " and lock with it; if they add up, give the condition a count");
        List<String> rest = new ArrayList<>();
        for (Need need : all) {
            entry.on(holders(need));
            if (entry.details.size() == MOST_ITEMS_TOLD) {
                rest.add(need.test.item().title());
            } else if (all.size() > 1) {
                entry.details.add("The " + duplicate(need) + ".");
            }
        }
        if (!rest.isEmpty()) {
            entry.details.add("The rest: " + Wording.and(rest) + ".");
        }
    }

    private String duplicate(Need need) {
        return need.test.item().title() + " is handed out " + handedOut(need) + " times, in "
                + Labels.things(temple, holders(need));
    }
}
