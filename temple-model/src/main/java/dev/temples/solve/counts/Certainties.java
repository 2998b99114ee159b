package dev.temples.solve.counts;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For each place, the facts that are true whenever a play stands there: that a lock is open, or that a requirement holds
 * which asks only for kept items.
 *
 * <p>Such a fact stays true, so a place has those that every way into it has, each with those of its own start. A switch
 * in a state has the facts of every place in which it can be put there, and lends them to a restart that needs that
 * state: that is how a checkpoint keeps its facts. Starting from "all facts" and only taking away finds the largest
 * sets that agree, and each play keeps to them by induction on its moves.
 */
final class Certainties {
    private final LogicGraph graph;
    private final Budget budget;
    /** Fact {@code i} is lock {@code i}, and these follow. */
    private final List<Requirement> lasting = new ArrayList<>();
    /** Null where no play stands. */
    private final @Nullable BitSet[] ofPlace;

    private final @Nullable BitSet[][] ofSwitch;
    private boolean changed;

    Certainties(State start, Budget budget) {
        graph = start.graph;
        this.budget = budget;
        ofPlace = new BitSet[graph.places];
        ofSwitch = new BitSet[graph.switches.length][];
        BitSet[] ofWay = new BitSet[graph.ways.length];
        for (int i = 0; i < ofWay.length; i++) {
            ofWay[i] = new BitSet(0);
            for (int lock : graph.ways[i].locks) {
                ofWay[i].set(lock);
            }
            addImplied(graph.ways[i].needs, ofWay[i]);
        }
        BitSet atStart = start.opened();
        for (int i = 0; i < lasting.size(); i++) {
            atStart.set(graph.locks.length + i, start.holds(lasting.get(i)));
        }
        for (int i = 0; i < ofSwitch.length; i++) {
            ofSwitch[i] = new BitSet[graph.switches[i]];
            narrow(ofSwitch[i], start.stateOf(i), atStart);
        }
        narrow(ofPlace, start.place(), atStart);
        // Nearest first, so that a round carries a change all the way.
        int[] order = nearestFirst(start.place());
        while (changed) {
            changed = false;
            for (int place : order) {
                BitSet facts = ofPlace[place];
                if (facts != null) {
                    leave(place, facts, ofWay);
                }
            }
        }
    }

    /** False only if no play stands there. */
    boolean mayStandIn(int place) {
        return ofPlace[place] != null;
    }

    boolean isOpen(int lock, int place) {
        BitSet facts = ofPlace[place];
        return facts == null || facts.get(lock);
    }

    /** Whether the requirement holds for good for a hero who has stood in the place. */
    boolean holds(Requirement needs, int place) {
        BitSet facts = ofPlace[place];
        if (needs == Requirement.ALWAYS || facts == null) {
            return true;
        }
        int held = 0;
        for (Requirement part : needs.parts) {
            held += holds(part, place) ? 1 : 0;
        }
        if (needs.kind == Requirement.Kind.AT_LEAST && held >= needs.count) {
            return true;
        }
        int number = isLasting(needs) ? find(needs) : -1;
        return number >= 0 && facts.get(graph.locks.length + number);
    }

    private int[] nearestFirst(int start) {
        BreadthFirst search = new BreadthFirst(graph.places).start(start);
        for (int place = 0; place < graph.places || search.hasNext(); ) {
            if (search.hasNext()) {
                for (int way : graph.waysFrom(search.next())) {
                    search.reach(graph.ways[way].to);
                }
            } else {
                search.start(place++);
            }
        }
        return search.nodes();
    }

    private void leave(int place, BitSet facts, BitSet[] ofWay) {
        for (int index : graph.waysFrom(place)) {
            Way way = graph.ways[index];
            BitSet after = union(facts, ofWay[index]);
            narrow(ofPlace, way.to, after);
            apply(way.effects, after);
        }
        for (Restart restart : graph.start.restarts) {
            Requirement needs = restart.needs;
            BitSet lent = needs.kind == Requirement.Kind.SWITCH && Long.bitCount(needs.states) == 1
                    ? ofSwitch[needs.subject][Long.numberOfTrailingZeros(needs.states)]
                    : facts;
            if (restart.isMadeFrom(place) && lent != null) {
                BitSet after = union(facts, lent);
                narrow(ofPlace, restart.placeAfter(place), after);
                apply(restart.effects, after);
            }
        }
        for (int pickup : graph.pickupsAt(place)) {
            apply(graph.pickups[pickup].effects, facts);
        }
        for (int trigger : graph.triggersAt(place)) {
            apply(graph.triggers[trigger].effects, facts);
        }
    }

    private void apply(Effect[] effects, BitSet facts) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                apply(graph.pickups[effect.subject].effects, facts);
            } else {
                narrow(ofSwitch[effect.subject], effect.state, facts);
            }
        }
    }

    private void narrow(@Nullable BitSet[] sets, int index, BitSet facts) {
        budget.spend(1 + facts.length() / Long.SIZE);
        BitSet known = sets[index];
        if (known == null) {
            sets[index] = (BitSet) facts.clone();
            changed = true;
        } else {
            int before = known.cardinality();
            known.and(facts);
            changed |= known.cardinality() < before;
        }
    }

    private static BitSet union(BitSet facts, BitSet more) {
        if (more.isEmpty()) {
            return facts;
        }
        BitSet both = (BitSet) facts.clone();
        both.or(more);
        return both;
    }

    private void addImplied(Requirement needs, BitSet facts) {
        if (needs.kind == Requirement.Kind.AT_LEAST && needs.count == needs.parts.length) {
            for (Requirement part : needs.parts) {
                addImplied(part, facts);
            }
        } else if (isLasting(needs)) {
            int number = find(needs);
            if (number < 0) {
                number = lasting.size();
                lasting.add(needs);
            }
            facts.set(graph.locks.length + number);
        }
    }

    private int find(Requirement needs) {
        budget.spend(lasting.size());
        for (int i = 0; i < lasting.size(); i++) {
            if (lasting.get(i).isSameAs(needs)) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isLasting(Requirement needs) {
        boolean lasts =
                needs.kind == Requirement.Kind.AT_LEAST || (needs.kind == Requirement.Kind.ITEM && !needs.fewer);
        for (Requirement part : needs.parts) {
            lasts &= isLasting(part);
        }
        return lasts;
    }
}
