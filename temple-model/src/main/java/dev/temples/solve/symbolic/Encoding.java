package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;
import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.Action;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.logic.Zones;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import dev.temples.solve.method.Walker;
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

    final LogicGraph graph;
    final Zones zones;
    final Walker walker;
    final Variables variables;
    final Diagrams sets;
    final Formulas formulas;
    /** For each zone, the states that the question asks to stay in reach. */
    final int[] won;
    /** For each zone, the states that are never lost, though none of those is in reach. */
    final int[] excused;

    final List<List<Transition>> leaving = new ArrayList<>();
    final List<List<Transition>> entering = new ArrayList<>();

    private final Updates updates;
    /** For each zone, the states in which a win has ended the play. They allow no transition. */
    private final int[] over;

    Encoding(Question question, Variables variables, Diagrams sets) {
        graph = question.graph;
        this.variables = variables;
        this.sets = sets;
        zones = Zones.of(graph);
        walker = new Walker(graph, zones);
        formulas = new Formulas(graph, variables, sets);
        updates = new Updates(graph, variables, sets, formulas);
        won = new int[zones.count];
        excused = new int[zones.count];
        for (int zone = 0; zone < zones.count; zone++) {
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        for (Goal goal : graph.goals) {
            int zone = zones.of(goal.place());
            won[zone] = sets.or(won[zone], formulas.holds(goal.needs()));
        }
        over = graph.aims.endless ? new int[zones.count] : won.clone();
        if (question.wanted != null) {
            askFor(question.wanted);
        }
        addTriggers();
        addPickups();
        addLocks();
        addWays();
        addRestarts();
        addWasting();
    }

    /** A set that holds a state with each part of these pickups, and asks nothing of any counter. */
    int starts(State state, List<Integer> pickups) {
        boolean[] bits = variables.of(state);
        int starts = TRUE;
        for (int variable = bits.length - 1; variable >= 0; variable--) {
            starts = bits[variable] ? sets.node(variable, FALSE, starts) : sets.node(variable, starts, FALSE);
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

    void workOn(Transition transition) {
        if (sets.budget.keepsCosts()) {
            sets.budget.workOn(transition.place, Reads.switchesOf(graph, transition.action));
        }
    }

    /** Whether an action can be made again and again. */
    boolean isWalk(Action action) {
        return action.kind() == Action.Kind.TAKE
                ? graph.pickups[action.index()].refills
                : action.kind() != Action.Kind.OPEN;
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

    private void addTriggers() {
        for (int i = 0; i < graph.triggers.length; i++) {
            Trigger trigger = graph.triggers[i];
            addAt(trigger.places, Action.trigger(i), formulas.holds(trigger.needs), TRUE, updates.of(trigger.effects));
        }
    }

    private void addPickups() {
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            int guard = formulas.holds(pickup.needs);
            guard = variables.pickups[i] == NONE ? guard : sets.without(guard, formulas.isTaken(i));
            addAt(
                    pickup.places,
                    Action.take(i),
                    guard,
                    formulas.inHand(pickup.cost, pickup.price),
                    updates.taking(i, 1));
            int longestRun = 0;
            if (pickup.refills && pickup.price == 0 && pickup.effects.length == 0 && !testsCounts(pickup.needs)) {
                for (int item : pickup.spent) {
                    Counter counter = variables.counters[item];
                    longestRun = Math.max(longestRun, counter == null ? 0 : counter.most / pickup.spentAmount(item));
                }
            }
            for (long times = RUN; times <= longestRun; times *= RUN) {
                for (int place : pickup.places) {
                    int zone = zones.of(place);
                    add(Action.take(i), (int) times, place, zone, zone, guard, TRUE, updates.taking(i, (int) times));
                }
            }
        }
    }

    private static boolean testsCounts(Requirement needs) {
        boolean tests = needs.kind == Requirement.Kind.SPENT;
        for (Requirement part : needs.parts) {
            tests |= testsCounts(part);
        }
        return tests;
    }

    private void addLocks() {
        for (int i = 0; i < graph.locks.length; i++) {
            WayLock lock = graph.locks[i];
            addAt(
                    lock.places,
                    Action.open(i),
                    sets.literal(variables.locks[i], false),
                    formulas.inHand(lock.cost, lock.price),
                    updates.paying(sets.variable(variables.locks[i]), lock.cost, lock.price));
        }
    }

    private void addWays() {
        for (int i = 0; i < graph.ways.length; i++) {
            Way way = graph.ways[i];
            if (!zones.isInside(way)) {
                int guard = formulas.holds(way.needs);
                for (int lock : way.locks) {
                    guard = sets.and(guard, sets.variable(variables.locks[lock]));
                }
                add(
                        Action.go(i),
                        1,
                        way.from,
                        zones.of(way.from),
                        zones.of(way.to),
                        guard,
                        TRUE,
                        updates.of(way.effects));
            }
        }
    }

    private void addRestarts() {
        for (int i = 0; i < graph.start.restarts.length; i++) {
            Restart restart = graph.start.restarts[i];
            int guard = formulas.holds(restart.needs);
            Update[] effects = updates.of(restart.effects);
            sets.spend(graph.places);
            for (int place : zones.placeInEach(restart.from)) {
                int to = zones.of(restart.placeAfter(place));
                add(
                        Action.restart(i),
                        1,
                        restart.from == null ? NONE : place,
                        zones.of(place),
                        to,
                        guard,
                        TRUE,
                        effects);
            }
        }
    }

    private void addWasting() {
        for (int item : variables.counted) {
            Counter counter = variables.counters[item];
            int[] places = zones.placeInEach(graph.stocks[item].wastedIn);
            for (long times = 1; counter != null && times <= counter.most; times *= RUN) {
                int inHand = counter.atLeast(sets, (int) times);
                Update wasting = updates.paying(TRUE, item, (int) times);
                for (int place : places) {
                    add(
                            Action.waste(item),
                            (int) times,
                            place,
                            zones.of(place),
                            zones.of(place),
                            TRUE,
                            inHand,
                            wasting);
                }
            }
        }
    }

    private void addAt(int[] places, Action action, int guard, int canPay, Update... changes) {
        for (int place : places) {
            add(action, 1, place, zones.of(place), zones.of(place), guard, canPay, changes);
        }
    }

    /** A run is left out where a win could cut it short. */
    private void add(Action action, int times, int place, int from, int to, int guard, int canPay, Update... changes) {
        boolean matters = from != to;
        for (Update change : changes) {
            matters |= change.values() != TRUE || !change.additions().isEmpty();
        }
        int ifFree = sets.without(guard, over[from]);
        if (matters && ifFree != FALSE && (times == 1 || over[from] == FALSE)) {
            Transition transition = new Transition(
                    action,
                    times,
                    place,
                    from,
                    to,
                    sets.and(ifFree, canPay),
                    ifFree,
                    formulas.withAnyCounts(ifFree),
                    changes);
            leaving.get(from).add(transition);
            entering.get(to).add(transition);
        }
    }
}
