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

    /** What has a condition: a thing, or else a way. */
    private record Reader(List<Position> rooms, List<Thing> thing, Optional<Passage> way) {
        Position where() {
            return thing.isEmpty() ? rooms.get(0) : thing.get(0).tile();
        }
    }

    private record Need(Condition.Has test, Reader reader) {}

    private final Temple temple;
    private final Reach reach;
    private final Blame blame;
    private final Sources sources;
    private final Findings found;
    private final Map<String, Reader> switchReaders = new HashMap<>();

    /** For each item, the condition that asks for the most; of several, one that the hero can walk up to. */
    private final Map<ScopedItem, Need> needs = new LinkedHashMap<>();

    /** The items of which some condition tells one from several. */
    private final Set<ScopedItem> counted = new HashSet<>();

    private ConditionRules(Reach reach, Findings found) {
        this.reach = reach;
        blame = new Blame(reach);
        this.found = found;
        temple = found.temple;
        sources = Sources.of(temple);
    }

    static void check(Reach reach, Findings found) {
        ConditionRules rules = new ConditionRules(reach, found);
        World world = World.of(found.temple);
        for (Thing thing : world.things()) {
            rules.read(
                    thing.condition(), new Reader(rules.sources.approaches(thing), List.of(thing), Optional.empty()));
        }
        for (Place place : world.places()) {
            for (Passage way : place.ways()) {
                if (!way.condition().isAlways()) {
                    rules.read(way.condition(), new Reader(List.of(way.from()), List.of(), Optional.of(way)));
                }
            }
        }
        rules.checkSwitches();
        rules.checkItems();
    }

    private void read(Condition condition, Reader reader) {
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
                        || (has.equals(most.test) && !reach.hasAny(most.reader.rooms) && reach.hasAny(reader.rooms));
                if (asksMore && !(test instanceof Condition.Not)) {
                    needs.put(item, new Need(has, reader));
                }
            }
        }
    }

    private void checkSwitches() {
        Map<String, Thing> setters = new HashMap<>();
        for (Thing thing : sources.that(thing -> !thing.sets().isEmpty())) {
            thing.sets().forEach(setting -> setters.putIfAbsent(setting.switchName(), thing));
        }
        for (Switch declared : temple.mechanics().switches()) {
            String name = declared.name();
            Reader reader = switchReaders.get(name);
            Thing setter = setters.get(name);
            if (setter == null) {
                String message = "nothing sets the switch " + name + ", so it is always "
                        + declared.states().get(0) + ": add a lever for it, or delete it";
                (reader == null ? found.subject() : add(reader, found.subject()))
                        .report(Rule.UNSET_SWITCH, message, List.of());
            }
            if (reader == null) {
                String message = "no condition reads the switch " + name
                        + ", so it changes nothing: let a door need it, or delete it";
                found.add(Rule.UNREAD_SWITCH, message, setter == null ? List.of() : List.of(setter));
            }
        }
    }

    private void checkItems() {
        Map<Need, List<Thing>> duplicates = new LinkedHashMap<>();
        needs.forEach((scoped, need) -> {
            Item item = scoped.item();
            // The classic rules count these two, and dressing bars a door for good by asking for the Pegasus.
            if (!temple.hasGoal() && (item.equals(Item.BOSS_KEY) || item.equals(Item.PEGASUS))) {
                return;
            }
            Position where = need.reader.where();
            int count = need.test.count();
            int all = sources.supply(item, where, temple.mechanics().mayBring());
            int max = temple.mechanics().holding(item).max().orElse(State.UNLIMITED);
            int most = reach.most(item, where);
            if (max < count) {
                missing(need, "the hero holds at most " + max, found.subject(), List.of());
            } else if (all < count) {
                String cause = scoped.dungeon()
                                .map(name -> name + " owns that item, and")
                                .orElse("the temple") + " hands out " + (all == 0 ? "none" : "only " + all);
                String cure = ": put " + (count - all > 1 ? "more" : "one") + " in a chest"
                        + (scoped.dungeon().isPresent() ? " there" : ", or list it under brings or mayBring");
                missing(need, cause + cure, found.subject(), List.of());
            } else if (most < count) {
                // What lies beyond an earlier obstacle is for locked-away to report.
                need.reader.rooms.stream()
                        .filter(reach::has)
                        .findFirst()
                        .ifPresent(room -> outOfReach(need, room, most));
            } else if (most > 1 && !counted.contains(scoped) && !temple.spends(item) && handedOut(need) > 1) {
                duplicates.put(need, sources.helping(need.test, where));
            }
        });
        if (!duplicates.isEmpty()) {
            duplicates(duplicates);
        }
    }

    private int handedOut(Need need) {
        Position where = need.reader.where();
        return (int) Math.min(
                Integer.MAX_VALUE,
                sources.helping(need.test, where).stream()
                        .mapToLong(thing -> sources.count(thing, need.test.item(), where))
                        .sum());
    }

    /** It points at what lies behind its own door, if the lack comes down to that. */
    private void outOfReach(Need need, Position room, int most) {
        Obstacle asked = new Obstacle(
                Optional.empty(),
                List.of(),
                Optional.empty(),
                false,
                room,
                need.test,
                Optional.empty(),
                Optional.empty());
        Obstacle root = blame.root(blame.chain(asked));
        boolean isCircular = root.isBehindItsOwnDoor(reach);
        missing(
                need,
                "no play can get " + (most == 0 ? "one" : "more than " + most),
                isCircular ? found.subject().on(root, reach) : found.subject(),
                isCircular ? Story.reasons(reach, List.of(asked, root)) : List.of());
    }

    private void missing(Need need, String cause, Findings.Subject subject, List<String> details) {
        String label = need.reader
                .way
                .map(way -> Labels.passage(temple, way))
                .orElseGet(() -> Labels.thing(temple, need.reader.thing.get(0)));
        add(need.reader, subject)
                .report(
                        Rule.MISSING_ITEM,
                        label + " asks for " + Narration.condition(temple, need.test) + ", but " + cause,
                        details);
    }

    private void duplicates(Map<Need, List<Thing>> holders) {
        Findings.Subject subject = found.subject();
        List<String> lines = new ArrayList<>();
        holders.forEach((need, things) -> {
            subject.on(things);
            lines.add(need.test.item().title() + " is handed out " + handedOut(need) + " times, in "
                    + Labels.things(temple, things));
        });
        String cure =
                ": if each use takes one, list it under spent and lock with it; if they add up, give the condition a count";
        if (lines.size() == 1) {
            subject.report(
                    Rule.DUPLICATE_ITEM, "the " + lines.get(0) + ", yet one opens all that needs it" + cure, List.of());
            return;
        }
        List<String> details = new ArrayList<>();
        lines.subList(0, Math.min(MOST_ITEMS_TOLD, lines.size())).forEach(line -> details.add("The " + line + "."));
        if (lines.size() > MOST_ITEMS_TOLD) {
            List<String> rest = new ArrayList<>();
            holders.keySet().stream()
                    .skip(MOST_ITEMS_TOLD)
                    .forEach(need -> rest.add(need.test.item().title()));
            details.add("The rest: " + Wording.and(rest) + ".");
        }
        subject.report(
                Rule.DUPLICATE_ITEM,
                lines.size() + " items are each handed out several times, yet one opens all that needs it" + cure,
                details);
    }

    private static Findings.Subject add(Reader reader, Findings.Subject subject) {
        return reader.way.map(subject::on).orElse(subject).on(reader.thing);
    }
}
