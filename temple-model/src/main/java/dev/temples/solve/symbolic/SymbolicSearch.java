package dev.temples.solve.symbolic;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches backwards twice: from the wins, and then from all states that this did not find. A start that the second
 * search finds can lose. It assumes nothing about the graph, and its cost grows fast with the number of locks.
 */
public final class SymbolicSearch implements Method {
    /** An operation on diagrams recurses once for each variable. */
    private static final int MOST_VARIABLES = 1_500;

    /** Memory grows with the budget, at 20 bytes a node: the default allows 80 MB. */
    private static final int STEPS_PER_NODE = 50;

    private static final int FEWEST_NODES = 1 << 18;
    private static final int MOST_NODES = 1 << 24;

    private final Question question;
    private final Budget budget;
    private final Encoding encoding;
    private final ZoneOrder order;
    private final int[] possible;
    private final Reaching winning;
    private @Nullable Reaching losing;

    /** Gives up if the graph has too many variables or its diagrams grow too large. */
    public static Method of(Question question, Budget budget) {
        Variables variables = new Variables(question);
        if (variables.count() > MOST_VARIABLES) {
            throw new Budget.Exhausted();
        }
        int nodes = (int) Math.min(MOST_NODES, Math.max(FEWEST_NODES, budget.whole / STEPS_PER_NODE));
        return new SymbolicSearch(question, variables, budget, nodes);
    }

    private SymbolicSearch(Question question, Variables variables, Budget budget, int nodes) {
        this.question = question;
        this.budget = budget;
        encoding = new Encoding(question, variables, new Diagrams(budget, nodes));
        order = new ZoneOrder(encoding, encoding.zones.of(question.start.place()));
        possible = Possible.states(encoding, order, encoding.starts(question.start, optional()));
        winning = new Reaching(encoding, order, possible, encoding.won);
    }

    @Override
    public boolean canWin(State from) {
        budget.spend(encoding.variables.count());
        return winning.find(from);
    }

    @Override
    public boolean canLose() {
        return losing().find(question.start) || canLoseWithPartOf(optional());
    }

    @Override
    public Play loss() {
        List<Integer> brought = losing().has(question.start) ? List.of() : optional();
        for (int i = brought.size() - 1; i >= 0; i--) {
            List<Integer> fewer = new ArrayList<>(brought);
            fewer.remove(i);
            brought = canLoseWithPartOf(fewer) ? fewer : brought;
        }
        return new Play(brought, losing().playFrom(question.start.with(brought)));
    }

    @Override
    public Play win() {
        return new Play(List.of(), winning.playFrom(question.start));
    }

    private Reaching losing() {
        if (losing == null) {
            winning.complete();
            int[] lost = new int[possible.length];
            for (int zone = 0; zone < lost.length; zone++) {
                lost[zone] = encoding.sets.without(
                        possible[zone], encoding.sets.or(winning.in(zone), encoding.excused[zone]));
            }
            losing = new Reaching(encoding, order, possible, lost);
        }
        return losing;
    }

    private boolean canLoseWithPartOf(List<Integer> pickups) {
        return encoding.holdsWithPartOf(losing().in(order.zone(0)), question.start, pickups);
    }

    private List<Integer> optional() {
        List<Integer> pickups = new ArrayList<>();
        for (int pickup : question.optional) {
            pickups.add(pickup);
        }
        return pickups;
    }
}
