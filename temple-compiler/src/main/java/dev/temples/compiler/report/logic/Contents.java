package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.internal.Wording;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Mechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.TempleGraph;
import dev.temples.world.Totals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a box holds, and the chips that show it. */
final class Contents {
    /** Beginning with the one by which the box is entered. */
    final List<Place> places = new ArrayList<>();

    final List<Chip> chips = new ArrayList<>();

    private final ZoneLinks zones;
    private final Temple temple;
    private final Badges badges;
    private final Set<Integer> pickups = new LinkedHashSet<>();
    private final BitSet kept = new BitSet();

    /** The states to which each switch can be set here, as bits. */
    private final Map<Integer, Long> settings = new TreeMap<>();

    private boolean hasGoal;
    private boolean hasCheckpoint;

    Contents(TreeNode node, Tree tree, ZoneLinks zones, Badges badges) {
        this.zones = zones;
        this.badges = badges;
        temple = zones.temple;
        ZoneLink entry = node.first.entry;
        if (entry != null || node.first == zones.start) {
            places.add(entry == null ? zones.world.start().place() : zones.world.place(entry.arrival.to()));
        }
        for (Zone zone : node.zones) {
            gather(zone);
        }
        if (node.group != TreeNode.OUTSIDE) {
            addOwn(node, tree);
        }
        for (ZoneLink link : node.otherExits) {
            chips.add(exit(link, tree.of(link.to).number));
        }
    }

    private void gather(Zone zone) {
        for (Place place : zone.places) {
            if (places.isEmpty() || place.number() != places.get(0).number()) {
                places.add(place);
            }
        }
        pickups.addAll(zone.pickups);
        hasGoal |= zone.hasGoal;
        hasCheckpoint |= zone.hasCheckpoint;
        List<Effect> effects = new ArrayList<>(zone.settings);
        for (int pickup : zone.pickups) {
            Collections.addAll(effects, zones.graph.pickups[pickup].effects);
            for (int item : zones.graph.pickups[pickup].kept) {
                kept.set(item);
            }
        }
        for (Effect effect : effects) {
            settings.put(effect.subject, settings.getOrDefault(effect.subject, 0L) | 1L << effect.state);
        }
    }

    /** Whether it hands out a kept item, or sets a switch, that a requirement asks for. */
    boolean helps(Requirement needs) {
        boolean helps = needs.kind == Requirement.Kind.ITEM && kept.get(needs.subject);
        for (Requirement part : needs.parts) {
            helps |= helps(part);
        }
        return helps || (settings.getOrDefault(needs.subject, 0L) & needs.states) != 0;
    }

    private void add(Symbol symbol, String text, String tooltip) {
        add(Badge.of(symbol), text, tooltip);
    }

    private void add(Badge badge, String text, String tooltip) {
        chips.add(new Chip(List.of(badge), text, tooltip, null));
    }

    private void addOwn(TreeNode node, Tree tree) {
        if (node.group != TreeNode.ZONES) {
            add(Symbol.DUNGEON, "", "a dungeon");
        }
        if (node.first == zones.start) {
            addStart(temple.mechanics());
        }
        if (hasGoal && temple.exitType() != RoomType.ENTRANCE && temple.exitType() != RoomType.MASTER) {
            addGoal();
        }
        Map<Item, Integer> loose = new LinkedHashMap<>();
        for (int pickup : pickups) {
            addPickup(pickup, loose);
        }
        for (Map.Entry<Item, Integer> item : loose.entrySet()) {
            Badge badge = badges.item(item.getKey());
            String count = item.getValue() > 1 ? " ×" + item.getValue() : "";
            add(badge, (badge.caption() + count).strip(), item.getKey().title() + count);
        }
        addInnerLocks(node, tree);
        if (hasCheckpoint) {
            add(Symbol.CHECKPOINT, "", "a checkpoint");
        }
        for (Map.Entry<Integer, Long> setting : settings.entrySet()) {
            addLever(temple.mechanics().switches().get(setting.getKey()), setting.getValue());
        }
    }

    private void addStart(Mechanics mechanics) {
        add(Symbol.ENTRANCE, "", "the start");
        if (mechanics.restart()) {
            add(Symbol.RESTART, "", Captions.restart(mechanics));
        }
        if (!mechanics.mayBring().isEmpty()) {
            String items = Captions.items(mechanics.mayBring());
            add(Symbol.BROUGHT, "maybe " + items, "the hero may bring " + items);
        }
    }

    private void addGoal() {
        Condition needs = Condition.always();
        for (Place place : places) {
            for (Thing thing : place.things()) {
                needs = thing.kind() == Thing.Kind.GOAL ? thing.needs() : needs;
            }
        }
        String words = Captions.bars(temple, List.of(), needs);
        add(
                temple.hasGoal() ? Symbol.GOAL : Symbol.GATE,
                words,
                words.isEmpty() ? "the temple is won here" : "winning here " + words);
    }

    /** Loot that nothing bars has no chip of its own, but is added to the loose items. */
    private void addPickup(int number, Map<Item, Integer> loose) {
        Pickup pickup = zones.graph.pickups[number];
        List<Item> items = zones.logic.pickup(number).items();
        Thing thing = zones.logic.pickup(number).thing().orElse(null);
        boolean isBarred = pickup.cost != LogicGraph.FREE || pickup.needs != Requirement.ALWAYS;
        if (number == TempleGraph.ENTERED_BOSS_ROOM) {
            add(Symbol.BOSS, "", "the boss");
        } else if (number == TempleGraph.ENTERED_MASTER_ROOM) {
            add(Symbol.MASTER, "", "the Master Room");
        } else if (pickup.unlimited.length > 0) {
            add(Symbol.BOMB, "×∞", "a shop sells Bombs");
        } else if (thing != null && thing.kind() == Thing.Kind.FINALE) {
            add(Symbol.FINALE, "finale", "a finale");
        } else if (thing != null && (isBarred || thing.availability() == Availability.REFILLS)) {
            addBarredLoot(thing, items.isEmpty() ? thing.name() : Captions.items(items));
        } else if (thing != null && pickup.kept.length > 0 && items.isEmpty()) {
            add(Symbol.BUTTON, thing.name(), thing.name() + " opens doors");
        } else {
            for (Amount amount : Amount.of(items)) {
                loose.put(amount.item(), loose.getOrDefault(amount.item(), 0) + amount.count());
            }
            loose.remove(Item.PEGASUS);
        }
    }

    private void addBarredLoot(Thing thing, String loot) {
        List<Badge> shown = badges.barriers(thing);
        String text = shown.isEmpty() ? loot : "for " + loot;
        String tooltip = shown.isEmpty() ? loot : loot + ": needs " + Captions.needs(temple, thing);
        boolean refills = thing.availability() == Availability.REFILLS;
        if (refills) {
            shown.add(0, Badge.of(Symbol.REFILLS));
        }
        chips.add(new Chip(shown, text, tooltip + (refills ? ", refills" : ""), null));
    }

    private void addLever(Switch declared, long states) {
        List<String> names = new ArrayList<>();
        for (int state = 0; state < declared.states().size(); state++) {
            if ((states >>> state & 1) != 0) {
                names.add(declared.states().get(state));
            }
        }
        String name = declared.name();
        String text = names.equals(declared.states()) ? name : name + ": " + String.join("/", names);
        add(badges.lever(name), text, name + " is set to " + Wording.or(names) + " here");
    }

    /** The locks that a folded box hides, and those that can be walked round, which still eat keys. */
    private void addInnerLocks(TreeNode node, Tree tree) {
        Map<Integer, Item> costs = new TreeMap<>();
        for (Place place : places) {
            for (int way : zones.graph.waysFrom(place.number())) {
                ZoneLink link = zones.linkOf(way);
                boolean staysInZone = zones.at(zones.graph.ways[way].to) == zones.at(place.number());
                if (link == null ? staysInZone : tree.of(link.to) == node) {
                    for (Lock lock : link == null ? zones.logic.passage(way).locks() : link.locks) {
                        if (lock.cost().isPresent()) {
                            costs.put(lock.index(), lock.cost().get());
                        }
                    }
                }
            }
        }
        for (Map.Entry<Item, Integer> count :
                Totals.of(List.copyOf(costs.values())).entrySet()) {
            String tooltip = Wording.count(count.getValue(), "lock") + " within, for "
                    + Wording.plural(count.getKey().title());
            add(badges.lockFor(count.getKey(), 1), count.getValue() + " within", tooltip);
        }
    }

    private Chip exit(ZoneLink link, int target) {
        List<Badge> shown = link.barriers(badges);
        String bars = Captions.bars(temple, link.locks, link.condition);
        String tooltip = "a way to zone " + target + (bars.isEmpty() ? "" : ", " + bars);
        if (link.isPointOfNoReturn(temple)) {
            shown.add(Badge.of(Symbol.NO_RETURN));
            tooltip += "; a point of no return: " + link.label(temple);
        }
        return new Chip(shown, "→ " + target, tooltip, link);
    }
}
