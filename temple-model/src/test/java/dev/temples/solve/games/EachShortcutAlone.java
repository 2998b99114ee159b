package dev.temples.solve.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.counts.BasicGraph;
import dev.temples.solve.counts.FreeItems;
import dev.temples.solve.counts.Prospects;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Holds each shortcut by itself to a plain search, in every state of a question. A verdict hides a state that is judged
 * wrongly whenever another is lost too.
 */
final class EachShortcutAlone {
    private static final int PLAYS = 6;
    private static final int ACTIONS = 14;

    private final Question question;
    private final EveryState truth;
    private final Set<State> winnable;
    private final String name;

    EachShortcutAlone(Question question, String name) {
        this.question = question;
        this.name = name;
        truth = new EveryState(question);
        winnable = truth.reaching(question::isWon);
    }

    /** The question must want a win, or a single pickup. */
    void check(Random random) {
        checkDiagrams();
        checkProspects(truth.states.get(random.nextInt(truth.states.size())));
        EachShortcutAlone now = this;
        for (Reduction free; (free = FreeItems.of(now.question, Budget.unlimited())) != null; ) {
            now = now.checkReduction(free, random);
        }
        for (Reduction step : BasicGraph.reductions(now.question, Budget.unlimited())) {
            now = now.checkReduction(step, random);
        }
    }

    private boolean counts(State state) {
        return question.wanted == null || !state.isClosing();
    }

    private void checkDiagrams() {
        Method diagrams = Engine.DIAGRAMS.method(question, Budget.unlimited());
        assertThat(diagrams.canLose())
                .as(name)
                .isEqualTo(truth.states.stream().anyMatch(state -> counts(state) && !winnable.contains(state)));
        assertThat(truth.states).as(name).allMatch(state -> diagrams.canWin(state) == winnable.contains(state));
    }

    private void checkProspects(State from) {
        boolean beforeClosing = question.wanted != null && question.wanted.beforeClosing;
        Prospects prospects = new Prospects(from, LogicGraph.NONE, beforeClosing, Budget.unlimited());
        assertThat(new EveryState(Question.from(from)).states)
                .as(name)
                .allMatch(state -> (beforeClosing && state.isClosing())
                        || (prospects.places.get(state.place())
                                && state.taken().stream().allMatch(prospects.pickups::get)));
    }

    private EachShortcutAlone checkReduction(Reduction reduction, Random random) {
        EachShortcutAlone smaller = new EachShortcutAlone(reduction.smaller(), name);
        Set<State> reached = new HashSet<>(smaller.truth.states);
        assertThat(truth.states.stream().filter(this::counts)).as(name).allMatch(state -> {
            State image = reduction.smaller(state);
            return reached.contains(image) && smaller.winnable.contains(image) == winnable.contains(state);
        });
        for (int i = 0; i < PLAYS; i++) {
            GraphPlay play = smaller.anyPlay(random);
            State image = smaller.truth.end(play);
            State end = truth.end(reduction.original(play));
            assertThat(winnable.contains(end) || !counts(end))
                    .as("%s, %s", name, play)
                    .isEqualTo(smaller.winnable.contains(image) || !counts(end));
            assertThat(question.isWon(end) || !smaller.question.isWon(image))
                    .as("%s, %s", name, play)
                    .isTrue();
        }
        return smaller;
    }

    private GraphPlay anyPlay(Random random) {
        List<Integer> brought = new ArrayList<>();
        for (int pickup : question.optional) {
            if (random.nextBoolean()) {
                brought.add(pickup);
            }
        }
        List<Action> play = new ArrayList<>();
        State state = question.start.with(brought);
        for (int left = 1 + random.nextInt(ACTIONS);
                left > 0 && !state.actions().isEmpty();
                left--) {
            play.add(state.actions().get(random.nextInt(state.actions().size())));
            state = state.after(play.get(play.size() - 1));
        }
        return new GraphPlay(brought, play);
    }
}
