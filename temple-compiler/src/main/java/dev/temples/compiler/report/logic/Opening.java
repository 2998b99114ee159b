package dev.temples.compiler.report.logic;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.model.Lock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order in which zones open, in waves. A wave holds all that the loot and the switches of earlier waves open. It is
 * generous: a way may use every key found so far, and a switch is in every state that it can have been put in.
 */
final class Opening {
    /** The zones that are drawn, each after the one that it opens from. */
    final List<Integer> order = new ArrayList<>();

    final int[] waves;

    /** The link by which each zone opens; null for the start, and where no link leads. */
    final @Nullable ZoneLink[] entries;

    /** The zones that not even this generous count opens. */
    final BitSet neverOpen = new BitSet();

    private final ZoneLinks zones;
    private final LogicGraph graph;
    private final Trace route;
    private final BitSet open = new BitSet();
    private final BitSet seen = new BitSet();
    private final long[] kept;
    private final long[] found;
    private final long[] states;

    /** For each zone, what the way to it has used of each spent item. */
    private final int[][] paid;

    private List<ZoneLink> waiting = new ArrayList<>();
    private List<Integer> inSight = new ArrayList<>();
    private int wave;

    /** A zone on the winning route opens only by the link that the route takes, so that the route is drawn unbroken. */
    Opening(ZoneLinks zones, Trace route) {
        this.zones = zones;
        this.route = route;
        graph = zones.graph;
        waves = new int[zones.all.length];
        entries = new ZoneLink[waves.length];
        paid = new int[waves.length][];
        kept = new long[graph.keptItems];
        found = new long[graph.spentItems];
        states = new long[graph.switches.length];
        Arrays.fill(states, 1);

        open(zones.start, null);
        spread(false);
        for (int pickup : graph.start.optional) {
            see(pickup);
        }
        spread(false);
        for (Restart restart : graph.start.restarts) {
            // A restart may be the only way to its landing.
            if (restart.to != Restart.STAY
                    && restart.needs == Requirement.ALWAYS
                    && !open.get(zones.of(restart.to))
                    && open.stream().anyMatch(zone -> restart.isMadeFrom(zones.all[zone].places.get(0)))) {
                wave++;
                open(zones.of(restart.to), null);
                spread(false);
            }
        }
        int opened = order.size();
        spread(true);
        for (int zone = 0; zone < waves.length; zone++) {
            if (!open.get(zone) && holdsMore(zones.all[zone])) {
                wave++;
                open(zone, null);
                spread(true);
            }
        }
        for (int zone : order.subList(opened, order.size())) {
            neverOpen.set(zone);
        }
    }

    /** A thing on a wall is in the zones on both sides of it, and one of them may be floor that nothing leads to. */
    private boolean holdsMore(Zone zone) {
        boolean more = zone.hasGoal;
        for (int pickup : zone.pickups) {
            more |= !seen.get(pickup);
        }
        return more;
    }

    private void spread(boolean ignoringBars) {
        while (true) {
            takeAll();
            List<ZoneLink> passable = new ArrayList<>();
            List<ZoneLink> shut = new ArrayList<>();
            for (ZoneLink link : waiting) {
                ZoneLink wanted = route.entries[link.to];
                if (!open.get(link.to) && (wanted == null || wanted.equals(link))) {
                    (ignoringBars || canPass(link) ? passable : shut).add(link);
                }
            }
            waiting = shut;
            if (passable.isEmpty()) {
                return;
            }
            wave++;
            for (ZoneLink link : passable) {
                if (!open.get(link.to)) {
                    open(link.to, link);
                }
            }
        }
    }

    private void open(int zone, @Nullable ZoneLink entry) {
        open.set(zone);
        order.add(zone);
        waves[zone] = wave;
        entries[zone] = entry;
        paid[zone] = entry == null ? new int[found.length] : paidAfter(entry);
        waiting.addAll(zones.all[zone].exits);
        for (int pickup : zones.all[zone].pickups) {
            see(pickup);
        }
        for (Effect setting : zones.all[zone].settings) {
            states[setting.subject] |= 1L << setting.state;
        }
    }

    private void see(int pickup) {
        if (!seen.get(pickup)) {
            seen.set(pickup);
            inSight.add(pickup);
        }
    }

    private int[] paidAfter(ZoneLink link) {
        int[] after = paid[link.from].clone();
        for (Lock lock : link.locks) {
            int cost = graph.locks[lock.index()].cost;
            if (cost != LogicGraph.FREE) {
                after[cost] += lock.price();
            }
        }
        return after;
    }

    private boolean canPass(ZoneLink link) {
        for (Lock lock : link.locks) {
            if (lock.isShortcut() && !open.get(zones.of(zones.place(lock.near())))) {
                return false;
            }
        }
        int[] after = paidAfter(link);
        for (int item = 0; item < after.length; item++) {
            int before = paid[link.from][item];
            if (!canPay(item, after[item] - before, before)) {
                return false;
            }
        }
        return canHold(link.needs);
    }

    private boolean canPay(int item, int price, int paidBefore) {
        return price <= graph.stocks[item].max && (long) price + paidBefore <= found[item];
    }

    private boolean canHold(Requirement needs) {
        if (needs.kind == Requirement.Kind.SWITCH) {
            return (states[needs.subject] & needs.states) != 0;
        }
        if (needs.kind != Requirement.Kind.AT_LEAST) {
            return needs.fewer || (needs.kind == Requirement.Kind.ITEM ? kept : found)[needs.subject] >= needs.count;
        }
        int missing = needs.count;
        for (Requirement part : needs.parts) {
            missing -= canHold(part) ? 1 : 0;
        }
        return missing <= 0;
    }

    private void takeAll() {
        for (int before = -1; before != inSight.size(); ) {
            before = inSight.size();
            List<Integer> left = new ArrayList<>();
            for (int number : inSight) {
                Pickup pickup = graph.pickups[number];
                if (!canHold(pickup.needs)
                        || (pickup.cost != LogicGraph.FREE && !canPay(pickup.cost, pickup.price, 0))) {
                    left.add(number);
                } else {
                    take(pickup);
                }
            }
            inSight = left;
        }
    }

    private void take(Pickup pickup) {
        for (int i = 0; i < pickup.spent.length; i++) {
            found[pickup.spent[i]] += pickup.refills ? Integer.MAX_VALUE : pickup.spentAmounts[i];
        }
        for (int item : pickup.unlimited) {
            found[item] += Integer.MAX_VALUE;
        }
        for (int i = 0; i < pickup.kept.length; i++) {
            kept[pickup.kept[i]] += pickup.keptAmounts[i];
        }
        for (Effect setting : pickup.effects) {
            states[setting.subject] |= 1L << setting.state;
        }
    }
}
