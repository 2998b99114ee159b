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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order in which zones open, in waves. A wave holds all that the loot and the switches of earlier waves open. It is
 * generous: a way may use every key found so far, and a switch is in every state that it can have been put in.
 */
final class Opening {
    private final List<Zone> order = new ArrayList<>();
    private final ZoneLinks zones;
    private final LogicGraph graph;
    private final Trace route;
    private final BitSet seen = new BitSet();
    private final long[] kept;
    private final long[] found;
    private final long[] states;

    /** For each open zone, what the way to it has used of each spent item. */
    private final Map<Zone, int[]> paid = new HashMap<>();

    private List<ZoneLink> waiting = new ArrayList<>();
    private final List<Integer> inSight = new ArrayList<>();
    private int wave;

    /** A zone on the winning route opens only by the link that the route takes, so that the route is drawn unbroken. */
    Opening(ZoneLinks zones, Trace route) {
        this.zones = zones;
        this.route = route;
        graph = zones.graph;
        kept = new long[graph.keptItems];
        found = new long[graph.spentItems];
        states = new long[graph.switches.length];
        Arrays.fill(states, 1);
    }

    /** Tells each zone how it opens, and returns those that are drawn, each after the one that it opens from. */
    List<Zone> order() {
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
                    && !isOpen(zones.at(restart.to))
                    && order.stream()
                            .anyMatch(zone ->
                                    restart.isMadeFrom(zone.places.get(0).number()))) {
                beginAt(zones.at(restart.to), false);
            }
        }
        int opened = order.size();
        spread(true);
        for (Zone zone : zones.all) {
            if (!isOpen(zone) && holdsMore(zone)) {
                beginAt(zone, true);
            }
        }
        for (Zone zone : order.subList(opened, order.size())) {
            zone.neverOpens = true;
        }
        return order;
    }

    private boolean isOpen(Zone zone) {
        return paid.containsKey(zone);
    }

    private void beginAt(Zone zone, boolean ignoringBars) {
        wave++;
        open(zone, null);
        spread(ignoringBars);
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
                ZoneLink wanted = route.entries.get(link.to);
                if (!isOpen(link.to) && (wanted == null || wanted == link)) {
                    (ignoringBars || canPass(link) ? passable : shut).add(link);
                }
            }
            waiting = shut;
            if (passable.isEmpty()) {
                return;
            }
            wave++;
            for (ZoneLink link : passable) {
                if (!isOpen(link.to)) {
                    open(link.to, link);
                }
            }
        }
    }

    private void open(Zone zone, @Nullable ZoneLink entry) {
        order.add(zone);
        zone.wave = wave;
        zone.entry = entry;
        paid.put(zone, entry == null ? new int[found.length] : paidAfter(entry));
        waiting.addAll(zone.exits);
        for (int pickup : zone.pickups) {
            see(pickup);
        }
        set(zone.settings);
    }

    private void set(List<Effect> settings) {
        for (Effect setting : settings) {
            states[setting.subject] |= 1L << setting.state;
        }
    }

    private void see(int pickup) {
        if (!seen.get(pickup)) {
            seen.set(pickup);
            inSight.add(pickup);
        }
    }

    private int[] paidBefore(ZoneLink link) {
        return Objects.requireNonNull(paid.get(link.from));
    }

    private int[] paidAfter(ZoneLink link) {
        int[] after = paidBefore(link).clone();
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
            if (lock.isShortcut() && !isOpen(zones.at(lock.near()))) {
                return false;
            }
        }
        int[] before = paidBefore(link);
        int[] after = paidAfter(link);
        for (int item = 0; item < after.length; item++) {
            if (!canPay(item, after[item] - before[item], before[item])) {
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
            inSight.removeIf(pickup -> take(graph.pickups[pickup]));
        }
    }

    /** Takes it if it can be had yet, and says whether it could. */
    private boolean take(Pickup pickup) {
        if (!canHold(pickup.needs) || (pickup.cost != LogicGraph.FREE && !canPay(pickup.cost, pickup.price, 0))) {
            return false;
        }
        for (int i = 0; i < pickup.spent.length; i++) {
            found[pickup.spent[i]] += pickup.refills ? Integer.MAX_VALUE : pickup.spentAmounts[i];
        }
        for (int item : pickup.unlimited) {
            found[item] += Integer.MAX_VALUE;
        }
        for (int i = 0; i < pickup.kept.length; i++) {
            kept[pickup.kept[i]] += pickup.keptAmounts[i];
        }
        set(Arrays.asList(pickup.effects));
        return true;
    }
}
