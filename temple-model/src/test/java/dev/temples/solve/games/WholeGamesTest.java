package dev.temples.solve.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.choice.Plan;
import dev.temples.solve.counts.BasicGraph;
import dev.temples.solve.counts.FreeItems;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import dev.temples.solve.missable.Finales;
import dev.temples.solve.missable.Missable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds all that is asked of a whole game to a search of every state. */
class WholeGamesTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);
    private static final int MOST_STATES = 3_000;

    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void gamesOneChangeAwayFromSafeGetExactAnswers() {
        for (int seed = 0; seed < 250 * ROUNDS; seed++) {
            Random random = new Random(seed);
            RandomGame safe = new RandomGame(seed);
            boolean isSafe = false;
            for (int change = 0; change < 12; change++) {
                RandomGame changed = safe.changed(random);
                boolean passes = check(changed.graph, random, "game " + seed + ", change " + change);
                if (passes || !isSafe) {
                    safe = changed;
                    isSafe = passes;
                }
            }
        }
        assertThat(seen)
                .hasSize(12)
                .allSatisfy((what, count) -> assertThat(count).as(what).isGreaterThan(10));
    }

    private boolean check(LogicGraph graph, Random random, String name) {
        Question question = Question.of(graph);
        AllPlays truth = AllPlays.within(MOST_STATES, question).orElse(null);
        if (truth == null) {
            return false;
        }
        note(truth.verdict().name(), true);
        checkVerdict(new Plan(question, Budget.unlimited()), question, truth, name);
        Budget budget = Budget.unlimited();
        checkVerdict(new Plan(question, budget, Engine.DIAGRAMS.method(question, budget)), question, truth, name);
        Question later = Question.from(truth.states.get(random.nextInt(truth.states.size())));
        checkVerdict(new Plan(later, Budget.unlimited()), later, new AllPlays(later), name + " from " + later.start);
        noteReductions(question);
        checkFinales(graph, truth, name);
        return checkMissable(graph, truth, name) && truth.verdict() == Verdict.FINISHABLE;
    }

    private static void checkVerdict(Plan plan, Question question, AllPlays truth, String name) {
        assertThat(plan.canWin(question.start)).as(name).isEqualTo(truth.verdict() != Verdict.UNWINNABLE);
        if (truth.verdict() != Verdict.UNWINNABLE) {
            assertThat(end(question.start, plan.win(), name).hasWon()).as(name).isTrue();
            assertThat(plan.canLose()).as(name).isEqualTo(truth.verdict() == Verdict.SOFTLOCK);
        }
        if (truth.verdict() == Verdict.SOFTLOCK) {
            checkLoss(question.start, plan.loss(), state -> !truth.canWin(state), name);
        }
    }

    private boolean checkMissable(LogicGraph graph, AllPlays truth, String name) {
        Map<Integer, Missable.Miss> found = new HashMap<>();
        Missable.of(graph, true, Budget.unlimited()).forEach(miss -> found.put(miss.pickup(), miss));
        assertThat(Missable.of(graph, false, Budget.unlimited()).stream().map(Missable.Miss::pickup))
                .as(name)
                .containsExactlyInAnyOrderElementsOf(found.keySet());
        for (int pickup : graph.aims.unmissable) {
            Set<State> early = truth.reaching(state -> state.isTaken(pickup) && !state.isClosing());
            Set<State> inReach = early.isEmpty() ? truth.reaching(state -> state.isTaken(pickup)) : early;
            Predicate<State> isLost = state -> !state.isClosing() && !inReach.contains(state);
            Missable.Miss miss = found.get(pickup);
            assertThat(miss != null)
                    .as(name + ", pickup " + pickup)
                    .isEqualTo(truth.states.stream().anyMatch(isLost));
            note(
                    (early.isEmpty() ? "late" : "early") + (miss == null ? " and safe" : " and missed"),
                    !inReach.isEmpty());
            if (miss != null) {
                assertThat(miss.beforeClosing()).as(name).isEqualTo(!early.isEmpty());
                checkLoss(State.start(graph), miss.play(), isLost, name + ", pickup " + pickup);
            }
        }
        return found.isEmpty();
    }

    private void checkFinales(LogicGraph graph, AllPlays truth, String name) {
        Set<Integer> before = truth.states.stream()
                .filter(state -> !state.isClosing())
                .map(State::place)
                .collect(Collectors.toSet());
        for (int finale : graph.aims.finales) {
            boolean comesBack = truth.states.stream()
                    .anyMatch(state -> state.isTaken(finale) && !state.isOver() && before.contains(state.place()));
            assertThat(Finales.canComeBack(graph, finale, Budget.unlimited()))
                    .as(name)
                    .isEqualTo(comesBack);
            note(comesBack ? "open finale" : "closed finale", true);
        }
    }

    private void noteReductions(Question question) {
        FreeItems free = FreeItems.of(question, Budget.unlimited());
        note("free items", free != null);
        Question rest = free == null ? question : free.smaller();
        note(
                "made basic",
                !rest.isBasic()
                        && !BasicGraph.reductions(rest, Budget.unlimited()).isEmpty());
        if (rest.graph.aims.unmissable.length > 0) {
            Wanted wanted = new Wanted(rest.graph.aims.unmissable, true);
            Question loot = new Question(rest.start, rest.optional, wanted);
            note(
                    "loot made basic",
                    !BasicGraph.reductions(loot, Budget.unlimited()).isEmpty());
        }
    }

    private void note(String what, boolean happened) {
        seen.merge(what, happened ? 1 : 0, Integer::sum);
    }

    private static void checkLoss(State start, Play loss, Predicate<State> isLost, String name) {
        assertThat(loss.isCutDown()).as(name).isTrue();
        assertThat(end(start, loss, name)).as(name).matches(isLost);
        if (!loss.actions().isEmpty()) {
            List<Action> before = loss.actions().subList(0, loss.actions().size() - 1);
            assertThat(new Play(loss.brought(), before).end(start)).as(name).matches(isLost.negate());
        }
    }

    private static State end(State start, Play play, String name) {
        State state = start.with(play.brought());
        for (Action action : play.actions()) {
            assertThat(state.allows(action)).as(name).isTrue();
            state = state.after(action);
        }
        return state;
    }
}
