package dev.temples.solve.symbolic;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Searches backwards from the wins, and from the {@link DeadEnds}. A start that the second search finds can lose. It
 * assumes nothing about the graph, and its cost grows fast with the number of locks.
 */
public final class SymbolicSearch implements Method {
    /** Plays towards a dead end, which is cheaper than searching backwards through every order of locks. */
    public interface Guesser {
        /** A lost play that ends much as a state is; null if it finds none. */
        @Nullable
        GraphPlay lossLike(State deadEnd);
    }

    /** The steps for searching backwards before any guess, and for all guesses. */
    private static final long GLANCE = 300_000;

    private static final long GUESSING = 10_000_000;
    private static final int MOST_GUESSES = 40;

    private final Question question;
    private final Budget budget;
    private final Guesser guesser;
    private final Encoding encoding;

    private final Possible possible;
    private @Nullable Reaching winning;
    private @Nullable DeadEnds deadEnds;
    private int @Nullable [] lost;
    private @Nullable Reaching losing;
    private @Nullable GraphPlay guessed;
    private final Random random = new Random(0);
    private long guessingSteps;
    private int guesses;

    /** Gives up if the graph has too many variables or its diagrams grow too large. */
    public SymbolicSearch(Question question, Budget budget, Guesser guesser) {
        this.question = question;
        this.budget = budget;
        this.guesser = guesser;
        Variables variables = new Variables(question);
        if (variables.count() > Diagrams.MOST_VARIABLES) {
            throw new Budget.Exhausted();
        }
        encoding = new Encoding(question, variables, new Diagrams(budget));

        possible = new Possible(encoding, question.start, encoding.starts(question.start, optional()));
    }

    @Override
    public boolean canWin(State from) {
        budget.spend(encoding.variables.count());
        return winning().find(from);
    }

    @Override
    public boolean canLose() {
        if (isEmpty(lost())) {
            return false;
        }
        if (question.isBasic()
                && guessed == null
                && budget.attempt(GLANCE, () -> losing().find(question.start)) == null) {
            guess(lost());
        }
        return guessed != null || losing().find(question.start) || canLoseWithPartOf(optional());
    }

    @Override
    public GraphPlay loss() {
        if (guessed != null) {
            return guessed;
        }
        List<Integer> brought = losing().has(question.start) ? List.of() : optional();
        for (int i = brought.size() - 1; i >= 0; i--) {
            List<Integer> fewer = new ArrayList<>(brought);
            fewer.remove(i);
            brought = canLoseWithPartOf(fewer) ? fewer : brought;
        }
        return new GraphPlay(brought, losing().playFrom(question.start.with(brought)));
    }

    @Override
    public GraphPlay win() {
        return new GraphPlay(List.of(), winning().playFrom(question.start));
    }

    /** It aims at each zone with dead ends in turn, nearest first. */
    private void guess(int[] lostIn) {
        for (int rank = 0; guessed == null && guesses < MOST_GUESSES && guessingSteps < GUESSING; rank++) {
            int zone = encoding.order.node(rank % encoding.order.count());
            if (lostIn[zone] != Diagrams.FALSE) {
                budget.spend(1);
                long before = budget.spent();
                guessed = budget.attempt(
                        GUESSING / 4, () -> guesser.lossLike(encoding.leastState(zone, lostIn[zone], random)));
                guesses++;
                guessingSteps += budget.spent() - before;
            }
        }
    }

    private Reaching winning() {
        if (winning == null) {
            winning = new Reaching(encoding, possible.paid(), encoding.won);
        }
        return winning;
    }

    private Reaching losing() {
        if (losing == null) {
            losing = new Reaching(encoding, possible.paid(), lost());
        }
        return losing;
    }

    private int[] lost() {
        if (lost == null) {
            deadEnds = deadEnds != null ? deadEnds : new DeadEnds(encoding, possible, question);
            lost = deadEnds.find();
        }
        return lost;
    }

    private static boolean isEmpty(int[] sets) {
        for (int set : sets) {
            if (set != Diagrams.FALSE) {
                return false;
            }
        }
        return true;
    }

    private boolean canLoseWithPartOf(List<Integer> pickups) {
        return encoding.holdsWithPartOf(losing().in(encoding.order.node(0)), question.start, pickups);
    }

    private List<Integer> optional() {
        List<Integer> pickups = new ArrayList<>();
        for (int pickup : question.optional) {
            pickups.add(pickup);
        }
        return pickups;
    }
}
