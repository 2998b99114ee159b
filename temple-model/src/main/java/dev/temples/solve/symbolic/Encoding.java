package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;
import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.Action;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import dev.temples.solve.method.Offer;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A graph's actions as transitions between its zones. It must agree with {@link State}. */
final class Encoding {
    /** Wasting and refilling are also made in runs of each power of this, so that a large count takes few rounds. */
    private static final int RUN = 8;

    /** What changes a zone's set comes before what carries it further. */
    private static final List<Action.Kind> KINDS = List.of(
            Action.Kind.TRIGGER,
            Action.Kind.TAKE,
            Action.Kind.OPEN,
            Action.Kind.GO,
            Action.Kind.RESTART,
            Action.Kind.WASTE);

    final LogicGraph graph;
    final Zones zones;
    final Variables variables;
    final Diagrams sets;
    final Formulas formulas;
    /** For each zone, the states that the question asks to stay in reach. */
    final int[] won;
    /** For each zone, the states that are never lost, though none of those is in reach. */
    final int[] excused;

    final List<List<Transition>> leaving;
    final List<List<Transition>> entering;

    /** The zones that transitions lead to, nearest the start first. */
    final BreadthFirst order;

    private final Updates updates;
    /** For each zone, the states in which a win has ended the play. They allow no transition. */
    private final int[] over;

    Encoding(Question question, Variables variables, Diagrams sets) {
        graph = question.graph;
        this.variables = variables;
        this.sets = sets;
        zones = Zones.of(graph);

        formulas = new Formulas(graph, variables, sets);
        updates = new Updates(graph, variables, sets, formulas);
        won = new int[zones.count];
        excused = new int[zones.count];
        leaving = zones.lists();
        entering = zones.lists();
        for (Goal goal : graph.goals) {
            int zone = zones.of(goal.place());
            won[zone] = sets.or(won[zone], formulas.holds(goal.needs()));
        }
        over = graph.aims.endless ? new int[zones.count] : won.clone();
        if (question.wanted != null) {
            askFor(question.wanted);
        }
        List<List<Offer>> offers = Offer.byZone(graph, zones, sets.budget);
        for (Action.Kind kind : KINDS) {
            for (List<Offer> here : offers) {
                for (Offer offer : here) {
                    if (offer.is(kind)) {
                        add(offer);
                    }
                }
            }
        }
        order = new BreadthFirst(zones.count).start(zones.of(question.start.place()));
        while (order.hasNext()) {
            for (Transition transition : leaving.get(order.next())) {
                order.reach(transition.to());
            }
        }
    }

    /** A set that holds a state with each part of these pickups, and asks nothing of any counter. */
    int starts(State state, List<Integer> pickups) {
        boolean[] bits = variables.of(state);
        int starts = TRUE;
        for (int variable = bits.length - 1; variable >= 0; variable--) {
            starts = sets.and(sets.literal(variable, bits[variable]), starts);
        }
        starts = formulas.withAnyCounts(starts);
        for (int pickup : pickups) {
            starts = sets.or(starts, updates.taking(pickup, 1).after(sets, starts));
        }
        return starts;
    }

    /** Whether a set holds a state with some part of these pickups. */
    boolean holdsWithPartOf(int set, State state, List<Integer> pickups) {
        int before = set;
        for (int pickup : pickups) {
            before = sets.or(before, updates.taking(pickup, 1).before(sets, before));
        }
        return sets.contains(before, variables.of(state));
    }

    /** The states to which a pickup that does not refill would give nothing. */
    int hasHad(int pickup) {
        return variables.pickups[pickup] == NONE ? updates.taking(pickup, 1).values() : formulas.isTaken(pickup);
    }

    /**
     * A state of a basic graph in a zone, like those of a set. It has no open lock that they can do without, and only the
     * pickups that all of them with those locks and switches have. So it may have spent more than it took.
     */
    State leastState(int zone, int set, Random random) {
        boolean[] bits = new boolean[variables.count()];
        int left = set;
        List<Integer> locks = new ArrayList<>();
        for (int variable : variables.locks) {
            locks.add(variable);
        }
        Collections.shuffle(locks, random);
        for (int variable : locks) {
            left = unsetIfAble(left, variable);
        }
        for (int i = 0; i < graph.switches.length; i++) {
            for (int bit = 0; variables.switches[i] != NONE && bit < variables.width(i); bit++) {
                left = unsetIfAble(left, variables.switches[i] + bit);
            }
        }
        for (int variable = 0; variable < bits.length; variable++) {
            bits[variable] = sets.before(left, sets.literal(variable, false)) == FALSE;
        }
        BitSet taken = new BitSet();
        for (int i = 0; i < graph.pickups.length; i++) {
            taken.set(i, sets.contains(hasHad(i), bits));
        }
        BitSet opened = new BitSet();
        for (int i = 0; i < graph.locks.length; i++) {
            opened.set(i, bits[variables.locks[i]]);
        }
        int[] switches = new int[graph.switches.length];
        for (int i = 0; i < switches.length; i++) {
            while (!sets.contains(formulas.switchIs(i, switches[i]), bits)) {
                switches[i]++;
            }
        }
        return State.of(graph, zones.firstPlace(zone), taken, opened, switches);
    }

    private int unsetIfAble(int set, int variable) {
        int unset = sets.and(set, sets.literal(variable, false));
        return unset == FALSE ? set : unset;
    }

    /** Whether an action can be made again and again. */
    boolean isWalk(Offer offer) {
        return offer.is(Action.Kind.TAKE) ? graph.pickups[offer.index()].refills : !offer.is(Action.Kind.OPEN);
    }

    private void askFor(Wanted wanted) {
        int all = TRUE;
        for (int pickup : wanted.pickups) {
            all = sets.and(all, formulas.isTaken(pickup));
        }
        int inFinale = FALSE;
        for (int finale : graph.aims.finales) {
            inFinale = sets.or(inFinale, formulas.isTaken(finale));
        }
        for (int zone = 0; zone < zones.count; zone++) {
            excused[zone] = sets.or(inFinale, over[zone]);
            won[zone] = wanted.beforeClosing ? sets.without(all, excused[zone]) : all;
        }
    }

    /** A run is left out where a win could cut it short. */
    private void add(Offer offer) {
        Action action = offer.action();
        int ifPaid = sets.without(guardOf(offer), over[offer.from()]);
        long longest = over[offer.from()] == FALSE ? longestRun(offer) : 1;
        for (long times = 1; times <= longest && ifPaid != FALSE; times *= RUN) {
            List<Update> changes = updates.of(action, (int) times);
            boolean matters = offer.from() != offer.to();
            for (Update change : changes) {
                matters |= change.values() != TRUE || !change.additions().isEmpty();
            }
            if (matters) {
                int guard =
                        sets.and(ifPaid, formulas.inHand(graph.costOf(action), (int) times * graph.priceOf(action)));
                Transition transition =
                        new Transition(offer, (int) times, guard, ifPaid, formulas.withAnyCounts(ifPaid), changes);
                leaving.get(offer.from()).add(transition);
                entering.get(offer.to()).add(transition);
            }
        }
    }

    /** The states that allow an offer but for its price. */
    private int guardOf(Offer offer) {
        int guard = formulas.holds(offer.needs());
        for (int lock : graph.locksOf(offer.action())) {
            guard = sets.and(guard, sets.variable(variables.locks[lock]));
        }
        if (offer.is(Action.Kind.OPEN)) {
            return sets.literal(variables.locks[offer.index()], false);
        }
        boolean isOnce = offer.is(Action.Kind.TAKE) && variables.pickups[offer.index()] != NONE;
        return isOnce ? sets.without(guard, formulas.isTaken(offer.index())) : guard;
    }

    /** How often in a row it may be worth making an offer whose guard, once met, stays so. */
    private int longestRun(Offer offer) {
        if (offer.is(Action.Kind.WASTE)) {
            return Math.max(1, mostOf(offer.index()));
        }
        int longest = 1;
        if (offer.is(Action.Kind.TAKE)) {
            Pickup pickup = graph.pickups[offer.index()];
            boolean repeats = pickup.refills && pickup.price == 0 && pickup.effects.length == 0;
            for (Requirement test : pickup.needs.tests()) {
                repeats &= test.kind != Requirement.Kind.SPENT;
            }
            for (int item : repeats ? pickup.spent : LogicGraph.NONE) {
                longest = Math.max(longest, mostOf(item) / pickup.spentAmount(item));
            }
        }
        return longest;
    }

    private int mostOf(int item) {
        Counter counter = variables.counters[item];
        return counter == null ? 0 : counter.most;
    }
}
