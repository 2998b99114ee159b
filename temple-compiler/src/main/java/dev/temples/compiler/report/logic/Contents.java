package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.explain.Labels;
import dev.temples.internal.Graphs;
import dev.temples.internal.Wording;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.TempleGraph;
import dev.temples.world.Totals;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Says what a box is called and what it holds. */
final class Contents {
    private final Temple temple;
    private final Atlas atlas;
    private final ZoneLinks zones;
    private final Tree tree;
    private final Badges badges;

    /** The boxes that hand out each kept item or set each switch, by their numbers or {@link #subject}. */
    private final Map<Integer, Set<Integer>> sources = new HashMap<>();

    Contents(Temple temple, Atlas atlas, ZoneLinks zones, Tree tree, Badges badges) {
        this.temple = temple;
        this.atlas = atlas;
        this.zones = zones;
        this.tree = tree;
        this.badges = badges;
        for (TreeNode node : tree.nodes) {
            for (int zone : node.zones) {
                for (int pickup : zones.all[zone].pickups) {
                    for (int item : zones.graph.pickups[pickup].kept) {
                        addSource(item, node);
                    }
                    addSources(Arrays.asList(zones.graph.pickups[pickup].effects), node);
                }
                addSources(zones.all[zone].settings, node);
            }
        }
    }

    private void addSources(List<Effect> settings, TreeNode node) {
        for (Effect setting : settings) {
            addSource(subject(setting.subject, setting.state), node);
        }
    }

    private void addSource(int subject, TreeNode node) {
        Set<Integer> numbers = sources.getOrDefault(subject, new TreeSet<>());
        numbers.add(node.number);
        sources.put(subject, numbers);
    }

    /** Kept items count up from 0, and the states of switches down from -1. */
    private static int subject(int switchNumber, int state) {
        return ~(switchNumber * Switch.MAX_STATES + state);
    }

    /** The numbers of the boxes that hold what a requirement asks for. */
    Set<Integer> sourcesOf(Requirement needs) {
        Set<Integer> numbers = new TreeSet<>();
        if (needs.kind == Requirement.Kind.ITEM) {
            numbers.addAll(sources.getOrDefault(needs.subject, Set.of()));
        }
        for (long states = needs.states; states != 0; states &= states - 1) {
            numbers.addAll(sources.getOrDefault(subject(needs.subject, Long.numberOfTrailingZeros(states)), Set.of()));
        }
        for (Requirement part : needs.parts) {
            numbers.addAll(sourcesOf(part));
        }
        return numbers;
    }

    /** The numbers of a box's rooms, beginning with the one by which it is entered. */
    Set<Integer> places(TreeNode node) {
        Set<Integer> places = new LinkedHashSet<>();
        if (node.entry != null || node.zones.get(0) == zones.start) {
            places.add(node.entry == null ? zones.graph.start.place : zones.graph.ways[node.entry.arrival].to);
        }
        for (int zone : node.zones) {
            places.addAll(zones.all[zone].places);
        }
        return places;
    }

    /** A box's title, and the words beside it. */
    List<String> name(Set<Integer> places, TreeNode node) {
        if (node.group != TreeNode.ZONES) {
            return node.group == TreeNode.OUTSIDE
                    ? List.of("Outside", "close ›")
                    : List.of(
                            temple.mechanics().dungeons().get(node.group).name(),
                            Wording.count(node.zones.size(), "zone") + ", open ›");
        }
        List<String> name = atlas.nameOf(
                places.stream().map(World.of(temple).places()::get).toList(),
                Optional.ofNullable(node.entry).map(link -> zones.logic.passage(link.arrival)));
        return node.zones.size() == 1
                ? name
                : List.of(
                        atlas.isLayout() ? name.get(0) : String.join(", ", name),
                        Wording.count(node.zones.size(), "zone"));
    }

    List<Chip> chips(TreeNode node) {
        List<Chip> chips = new ArrayList<>();
        Map<Item, Integer> loose = new LinkedHashMap<>();
        Set<Integer> pickups = new LinkedHashSet<>();
        Map<Integer, Long> settings = new TreeMap<>();
        boolean hasGoal = false;
        if (node.group == TreeNode.OUTSIDE) {
            return node.otherExits.stream().map(this::exit).toList();
        }
        if (node.group != TreeNode.ZONES) {
            chips.add(new Chip(Badge.of(Symbol.DUNGEON), "", "a dungeon"));
        }
        for (int zone : node.zones) {
            pickups.addAll(zones.all[zone].pickups);
            addSettings(zones.all[zone].settings, settings);
            hasGoal |= zones.all[zone].hasGoal;
        }
        if (node.zones.get(0) == zones.start) {
            addStart(chips);
        }
        if (hasGoal && temple.exitType() != RoomType.ENTRANCE && temple.exitType() != RoomType.MASTER) {
            chips.add(goal(node));
        }
        for (int pickup : pickups) {
            addPickup(pickup, loose, chips);
            addSettings(Arrays.asList(zones.graph.pickups[pickup].effects), settings);
        }
        for (Map.Entry<Item, Integer> item : loose.entrySet()) {
            Badge badge = badges.item(item.getKey());
            String count = item.getValue() > 1 ? " ×" + item.getValue() : "";
            chips.add(new Chip(
                    badge, (badge.caption() + count).strip(), item.getKey().title() + count));
        }
        addInnerLocks(node, chips);
        if (zones.logic.checkpoints().all().stream()
                .anyMatch(thing -> node.zones.contains(
                        zones.of(World.of(temple).landingAt(thing).place().number())))) {
            chips.add(new Chip(Badge.of(Symbol.CHECKPOINT), "", "a checkpoint"));
        }
        for (Map.Entry<Integer, Long> setting : settings.entrySet()) {
            chips.add(lever(temple.mechanics().switches().get(setting.getKey()), setting.getValue()));
        }
        for (ZoneLink link : node.otherExits) {
            chips.add(exit(link));
        }
        return chips;
    }

    private void addStart(List<Chip> chips) {
        Mechanics mechanics = temple.mechanics();
        chips.add(new Chip(Badge.of(Symbol.ENTRANCE), "", "the start"));
        if (mechanics.restart()) {
            chips.add(new Chip(Badge.of(Symbol.RESTART), "", Captions.restart(mechanics)));
        }
        if (!mechanics.mayBring().isEmpty()) {
            String items = Captions.items(mechanics.mayBring());
            chips.add(new Chip(Badge.of(Symbol.BROUGHT), "maybe " + items, "the hero may bring " + items));
        }
    }

    private Chip goal(TreeNode node) {
        Condition needs = Condition.always();
        for (int place : places(node)) {
            for (Thing thing : World.of(temple).places().get(place).things()) {
                needs = thing.kind() == Thing.Kind.GOAL ? thing.needs() : needs;
            }
        }
        Badge badge = Badge.of(temple.hasGoal() ? Symbol.GOAL : Symbol.GATE);
        String words = Captions.needs(temple, Optional.empty(), 1, needs);
        return words.isEmpty()
                ? new Chip(badge, "", "the temple is won here")
                : new Chip(badge, "needs " + words, "winning here needs " + words);
    }

    private static void addSettings(List<Effect> effects, Map<Integer, Long> settings) {
        for (Effect effect : effects) {
            settings.put(effect.subject, settings.getOrDefault(effect.subject, 0L) | 1L << effect.state);
        }
    }

    private void addPickup(int number, Map<Item, Integer> loose, List<Chip> chips) {
        Pickup pickup = zones.graph.pickups[number];
        TempleGraph.Origin origin = zones.logic.pickup(number);
        Thing thing = origin.thing().orElse(null);
        if (number == TempleGraph.ENTERED_BOSS_ROOM || number == TempleGraph.ENTERED_MASTER_ROOM) {
            boolean boss = number == TempleGraph.ENTERED_BOSS_ROOM;
            chips.add(
                    new Chip(Badge.of(boss ? Symbol.BOSS : Symbol.MASTER), "", boss ? "the boss" : "the Master Room"));
        } else if (pickup.unlimited.length > 0) {
            chips.add(new Chip(Badge.of(Symbol.BOMB), "×∞", "a shop sells Bombs"));
        } else if (thing != null && thing.kind() == Thing.Kind.FINALE) {
            chips.add(new Chip(Badge.of(Symbol.FINALE), "finale", "a finale"));
        } else if (pickup.cost != LogicGraph.FREE
                || pickup.needs != Requirement.ALWAYS
                || (thing != null && thing.availability() == Availability.REFILLS)) {
            chips.add(barredLoot(origin));
        } else if (thing != null && pickup.kept.length > 0 && origin.items().isEmpty()) {
            chips.add(new Chip(Badge.of(Symbol.BUTTON), thing.name(), thing.name() + " opens doors"));
        } else {
            Totals.of(origin.items()).forEach((item, count) -> loose.merge(item, count, Integer::sum));
            loose.remove(Item.PEGASUS);
        }
    }

    private Chip barredLoot(TempleGraph.Origin origin) {
        Thing thing = origin.thing().orElseThrow();
        String loot = origin.items().isEmpty() ? thing.name() : Captions.items(origin.items());
        List<Badge> shown = badges.barriers(thing);
        String text = shown.isEmpty() ? loot : "for " + loot;
        String tooltip = shown.isEmpty() ? loot : loot + ": needs " + Captions.needs(temple, thing);
        boolean refills = thing.availability() == Availability.REFILLS;
        if (refills) {
            shown.add(0, Badge.of(Symbol.REFILLS));
        }
        return new Chip(shown, text, tooltip + (refills ? ", refills" : ""), null);
    }

    private Chip lever(Switch declared, long states) {
        List<String> names = new ArrayList<>();
        for (int state = 0; state < declared.states().size(); state++) {
            if ((states >>> state & 1) != 0) {
                names.add(declared.states().get(state));
            }
        }
        String text =
                declared.name() + (names.size() == declared.states().size() ? "" : ": " + String.join("/", names));
        return new Chip(
                badges.lever(declared.name()), text, declared.name() + " is set to " + Wording.or(names) + " here");
    }

    /** The locks that a folded box hides, and those that can be walked round, which still eat keys. */
    private void addInnerLocks(TreeNode node, List<Chip> chips) {
        BitSet inner = new BitSet();
        for (int place : places(node)) {
            for (int way : zones.graph.waysFrom(place)) {
                ZoneLink link = zones.linkOf(way);
                if (link == null
                        ? zones.of(zones.graph.ways[way].to) == zones.of(place)
                        : tree.of(link.to).equals(node)) {
                    for (Lock lock : link == null ? zones.logic.passage(way).locks() : link.locks) {
                        inner.set(lock.index());
                    }
                }
            }
        }
        Map<Item, Integer> counts = new LinkedHashMap<>();
        for (int lock : Graphs.members(inner)) {
            Optional<Item> cost = temple.locks().get(lock).cost();
            if (cost.isPresent()) {
                counts.put(cost.get(), counts.getOrDefault(cost.get(), 0) + 1);
            }
        }
        for (Map.Entry<Item, Integer> count : counts.entrySet()) {
            String tooltip = Wording.count(count.getValue(), "lock") + " within, for "
                    + Wording.plural(count.getKey().title());
            chips.add(new Chip(badges.lockFor(count.getKey(), 1), count.getValue() + " within", tooltip));
        }
    }

    List<Badge> barriers(ZoneLink link) {
        return badges.barriers(
                link.locks, link.condition, zones.logic.passage(link.departure).from());
    }

    private Chip exit(ZoneLink link) {
        int target = tree.of(link.to).number;
        List<Badge> shown = barriers(link);
        if (isPointOfNoReturn(link)) {
            shown.add(Badge.of(Symbol.NO_RETURN));
        }
        String bars = Captions.bars(temple, link.locks, link.condition);
        return new Chip(
                shown,
                "→ " + target,
                "a way to zone " + target + (bars.isEmpty() ? "" : ", " + bars)
                        + (isPointOfNoReturn(link) ? "; a point of no return: " + wayOf(link) : ""),
                link);
    }

    /** Such as {@code the pit of Hall, 1F (1,1), to Cistern, B1 (3,2)}. */
    String wayOf(ZoneLink link) {
        Passage last = zones.logic.passage(link.arrival);
        return Labels.passage(temple, last.kind() == Passage.Kind.STEP ? zones.logic.passage(link.departure) : last)
                + (last.kind() == Passage.Kind.PASSAGE || last.kind() == Passage.Kind.STEP
                        ? ""
                        : ", to " + Labels.room(temple, last.to()));
    }

    /** Whether nothing leads back once the link is taken, whatever is opened. A restart may. */
    boolean isPointOfNoReturn(ZoneLink link) {
        return zones.all[link.from].region != zones.all[link.to].region
                && (!temple.mechanics().restart() || temple.mechanics().restartsInPlace());
    }
}
