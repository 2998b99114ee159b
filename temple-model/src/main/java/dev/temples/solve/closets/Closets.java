package dev.temples.solve.closets;

import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import dev.temples.solve.method.Reduction;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walls up the closets of a basic graph. A closet is a zone with one neighbour, its host. It holds no goal and no start,
 * nothing in it or on its ways changes what is read, its locks can all be opened from the host too, and each way in has
 * a way back that asks no more. A zone whose other neighbours are closets may be one too.
 *
 * <p>A hero who goes in can therefore come out again, the same in all that is read but for locks that the host opens as
 * well. So a state in a closet can win exactly if the same state in its host can, and a play can skip each visit. The
 * locks stay, to waste keys on. Everything keeps its number, so a play of the smaller graph is one of the original.
 */
public final class Closets implements Reduction {
    private static final int NONE = -1;

    private final LogicGraph graph;
    private final Zones zones;
    private final Reads reads;
    /** By zone, the ways between it and another. */
    private final List<List<Way>> ways;
    /** By zone, the locks that can be opened from it. */
    private final List<List<WayLock>> locks;
    /** The zones that are no closet, whatever their ways. */
    private final BitSet kept = new BitSet();
    /** By closet, a place in its host. */
    private final int[] host;

    private final Question smaller;

    private Closets(Question question) {
        graph = question.graph;
        zones = Zones.of(graph);
        reads = new Reads(graph);
        ways = zones.lists();
        locks = zones.lists();
        host = new int[zones.count];
        Arrays.fill(host, NONE);
        kept.set(zones.of(question.start.place()));
        keepWhatMatters();
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int zone = 0; zone < zones.count; zone++) {
            waiting.add(zone);
        }
        while (!waiting.isEmpty()) {
            int zone = waiting.remove();
            if (!kept.get(zone) && host[zone] == NONE) {
                host[zone] = hostOf(zone);
                if (host[zone] != NONE) {
                    waiting.add(zones.of(host[zone]));
                }
            }
        }
        boolean gated = false;
        for (Way way : graph.ways) {
            gated |= way.needs != Requirement.ALWAYS && (isInCloset(way.from) || isInCloset(way.to));
        }
        smaller = gated ? new Question(moved(question.start, walledUp()), question.optional, null) : question;
    }

    /** Null unless it leaves fewer switches to be read, which is what makes it worth its while. */
    public static @Nullable Closets of(Question question, Budget budget) {
        budget.spend(4L * (question.graph.places + question.graph.ways.length));
        Closets closets = new Closets(question);
        boolean same = closets.smaller == question
                || Arrays.equals(closets.reads.switches, new Reads(closets.smaller.graph).switches);
        return same ? null : closets;
    }

    @Override
    public Question smaller() {
        return smaller;
    }

    @Override
    public State smaller(State state) {
        return moved(state, smaller.graph);
    }

    @Override
    public GraphPlay original(GraphPlay play) {
        return play;
    }

    private void keepWhatMatters() {
        kept.set(zones.of(graph.start.place));
        for (WayLock lock : graph.locks) {
            for (int place : lock.places) {
                locks.get(zones.of(place)).add(lock);
            }
        }
        for (Way way : graph.ways) {
            if (matter(way.effects)) {
                keep(way.from, way.to);
            }
            if (zones.of(way.from) != zones.of(way.to) && way.needs != Requirement.NEVER) {
                ways.get(zones.of(way.from)).add(way);
                ways.get(zones.of(way.to)).add(way);
            }
        }
        for (Goal goal : graph.goals) {
            keep(goal.place());
        }
        for (Pickup pickup : graph.pickups) {
            keep(matters(pickup) ? pickup.places : LogicGraph.NONE);
        }
        for (Trigger trigger : graph.triggers) {
            keep(matter(trigger.effects) ? trigger.places : LogicGraph.NONE);
        }
    }

    private void keep(int... places) {
        for (int place : places) {
            kept.set(zones.of(place));
        }
    }

    private boolean matter(Effect[] effects) {
        for (Effect effect : effects) {
            if (effect.isTake() ? matters(graph.pickups[effect.subject]) : reads.switches[effect.subject]) {
                return true;
            }
        }
        return false;
    }

    private boolean matters(Pickup pickup) {
        boolean matters = pickup.cost != LogicGraph.FREE || pickup.unlimited.length > 0 || matter(pickup.effects);
        for (int item : pickup.kept) {
            matters |= reads.kept[item] > 0;
        }
        for (int item : pickup.spent) {
            matters |= reads.spent[item];
        }
        return matters;
    }

    /** A place in the zone's host, if it is a closet. */
    private int hostOf(int zone) {
        int beside = NONE;
        for (Way way : ways.get(zone)) {
            int other = zones.of(way.from) == zone ? way.to : way.from;
            if (!isInCloset(other)) {
                if ((beside != NONE && zones.of(beside) != zones.of(other))
                        || (other == way.from && !hasWayBack(way))) {
                    return NONE;
                }
                beside = other;
            }
        }
        for (WayLock lock : locks.get(zone)) {
            if (beside != NONE && !opensFrom(lock, zones.of(beside))) {
                return NONE;
            }
        }
        return beside;
    }

    private boolean hasWayBack(Way in) {
        for (Way back : ways.get(zones.of(in.to))) {
            if (zones.of(back.to) == zones.of(in.from)
                    && (back.needs == Requirement.ALWAYS || back.needs.isSameAs(in.needs))
                    && (back.locks.length == 0 || Arrays.equals(back.locks, in.locks))) {
                return true;
            }
        }
        return false;
    }

    private boolean opensFrom(WayLock lock, int zone) {
        for (int place : lock.places) {
            if (zones.of(place) == zone) {
                return true;
            }
        }
        return false;
    }

    private boolean isInCloset(int place) {
        return host[zones.of(place)] != NONE;
    }

    private LogicGraph walledUp() {
        GraphParts parts = new GraphParts(graph);
        parts.ways.replaceAll(way -> (isInCloset(way.from) || isInCloset(way.to)) && !zones.isInside(way)
                ? new Way(way.from, way.to, LogicGraph.NONE, Requirement.NEVER, Effect.NONE)
                : way);
        return parts.build();
    }

    private State moved(State state, LogicGraph to) {
        int place = state.place();
        while (isInCloset(place)) {
            place = host[zones.of(place)];
        }
        return state.at(place).on(to, state.opened(), state.switches());
    }
}
