package dev.temples.solve.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.counts.BasicGraph;
import dev.temples.solve.counts.FreeItems;
import dev.temples.solve.counts.Guesses;
import dev.temples.solve.counts.TwinPickups;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import dev.temples.solve.method.Wanted;
import dev.temples.solve.missable.Finales;
import dev.temples.solve.missable.Missable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds all that is asked of a whole game to a search of every state. */
class WholeGamesTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);
    private static final int MOST_STATES = 1_500;
    private static final int MOST_STATES_ALONE = 200;

    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void gamesOneChangeAwayFromSafeGetExactAnswers() {
        checkChanges(RandomGame::of, 24, 130);
        assertSeen("FINISHABLE", "SOFTLOCK", "UNWINNABLE", "open finale", "closed finale");
        assertSeen("early and safe", "early and missed", "late and safe", "late and missed");
        assertSeen(
                "endless made basic", "restarts made basic", "negation made basic", "loot made basic", "guessed loss");
    }

    @Test
    void itemsAreLeftOutOnlyWhereTheyCanBeFetched() {
        checkChanges(RandomErrands::of, 16, 100);
        assertSeen(
                "FINISHABLE",
                "SOFTLOCK",
                "early and missed",
                "refilled",
                "enough purses",
                "door keys",
                "idle max",
                "twins");
    }

    /** Changes one part's seed at a time, and goes on from each game that passes. */
    private void checkChanges(Function<long[], LogicGraph> games, int parts, int count) {
        for (int seed = 0; seed < count * ROUNDS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            long[] safe = random.longs(parts + 8).toArray();
            boolean isSafe = false;
            for (int change = 0; change < 10; change++) {
                long[] changed = safe.clone();
                changed[1 + random.nextInt(parts - 1)] = random.nextLong();
                boolean passes = check(games.apply(changed), random, "game " + seed + ", change " + change);
                if (passes || !isSafe) {
                    safe = changed;
                    isSafe = passes;
                }
            }
        }
    }

    private void assertSeen(String... cases) {
        for (String what : cases) {
            assertThat(seen.get(what)).as("%s among %s", what, seen).isGreaterThan(5);
        }
    }

    private boolean check(LogicGraph graph, Random random, String name) {
        Question question = Question.of(graph);
        EveryState truth = EveryState.within(MOST_STATES, question).orElse(null);
        if (truth == null) {
            return false;
        }
        note(truth.verdict().name(), true);
        checkVerdict(new GraphSolver(question, Budget.unlimited()), question, truth, name);
        Budget budget = Budget.unlimited();
        checkVerdict(
                new GraphSolver(question, budget, Engine.DIAGRAMS.method(question, budget)), question, truth, name);
        Question later = Question.from(truth.states.get(random.nextInt(truth.states.size())));
        checkVerdict(
                new GraphSolver(later, Budget.unlimited()),
                later,
                new EveryState(later),
                name + " from " + later.start);
        if (truth.states.size() <= MOST_STATES_ALONE) {
            checkEachShortcut(question, later, name);
        }
        noteReductions(question);
        checkFinales(graph, truth, name);
        return checkMissable(graph, truth, name) && truth.verdict() == Verdict.FINISHABLE;
    }

    private static void checkEachShortcut(Question question, Question later, String name) {
        Random random = new Random(name.hashCode());
        new EachShortcutAlone(random.nextBoolean() ? question : later, name).check(random);
        int[] unmissable = question.graph.aims.unmissable;
        if (unmissable.length > 0) {
            Wanted one = new Wanted(new int[] {unmissable[random.nextInt(unmissable.length)]}, random.nextBoolean());
            new EachShortcutAlone(new Question(question.start, question.optional, one), name).check(random);
        }
    }

    private static void checkVerdict(GraphSolver solver, Question question, EveryState truth, String name) {
        assertThat(solver.canWin(question.start)).as(name).isEqualTo(truth.verdict() != Verdict.UNWINNABLE);
        if (truth.verdict() != Verdict.UNWINNABLE) {
            assertThat(truth.end(solver.win()).hasWon()).as(name).isTrue();
            assertThat(solver.canLose()).as(name).isEqualTo(truth.verdict() == Verdict.SOFTLOCK);
        }
        if (truth.verdict() == Verdict.SOFTLOCK) {
            checkLoss(truth, solver.loss(), state -> !truth.canWin(state), name);
        }
    }

    private boolean checkMissable(LogicGraph graph, EveryState truth, String name) {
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
            if (pickup == graph.aims.unmissable[0]) {
                Question loot = new Question(
                        State.start(graph), graph.start.optional, new Wanted(new int[] {pickup}, !early.isEmpty()));
                assertThat(Engine.DIAGRAMS.method(loot, Budget.unlimited()).canLose())
                        .as(name)
                        .isEqualTo(truth.states.stream().anyMatch(isLost));
            }
            assertThat(miss != null)
                    .as(name + ", pickup " + pickup)
                    .isEqualTo(truth.states.stream().anyMatch(isLost));
            note(
                    (early.isEmpty() ? "late" : "early") + (miss == null ? " and safe" : " and missed"),
                    !inReach.isEmpty());
            if (miss != null) {
                assertThat(miss.beforeClosing()).as(name).isEqualTo(!early.isEmpty());
                checkLoss(truth, miss.play(), isLost, name + ", pickup " + pickup);
            }
        }
        note(
                "twins",
                found.values().stream()
                        .anyMatch(one -> !one.play().actions().isEmpty()
                                && found.values().stream()
                                        .anyMatch(other -> other.pickup() != one.pickup()
                                                && other.play().equals(one.play())
                                                && new TwinPickups(graph).are(one.pickup(), other.pickup()))));
        return found.isEmpty();
    }

    private void checkFinales(LogicGraph graph, EveryState truth, String name) {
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
        Question rest = free == null ? question : free.smaller();
        LogicGraph graph = question.graph;
        boolean[] asked = new Reads(graph).spent;
        boolean[] stillAsked = new Reads(rest.graph).spent;
        boolean madeBasic = !BasicGraph.reductions(rest, Budget.unlimited()).isEmpty();
        for (int item = 0; item < graph.spentItems; item++) {
            note(supply(graph, item), asked[item] && !stillAsked[item]);
            note("idle max", madeBasic && stillAsked[item] && graph.isCounted(item));
        }
        note("endless made basic", madeBasic && graph.aims.endless);
        note("restarts made basic", madeBasic && graph.start.restarts.length > 1);
        note("negation made basic", madeBasic && Arrays.stream(rest.graph.ways).anyMatch(way -> way.needs.fewer));
        Method exact = Engine.DIAGRAMS.method(question, Budget.unlimited());
        Method guesses = new Guesses(question, exact, Budget.unlimited());
        note(
                "guessed loss",
                guesses.canLose() && exact.canLose() && !guesses.loss().equals(exact.loss()));
        if (rest.graph.aims.unmissable.length > 0) {
            Wanted wanted = new Wanted(rest.graph.aims.unmissable, true);
            Question loot = new Question(rest.start, rest.optional, wanted);
            note(
                    "loot made basic",
                    !BasicGraph.reductions(loot, Budget.unlimited()).isEmpty());
        }
    }

    private static String supply(LogicGraph graph, int item) {
        if (!graph.isCounted(item)) {
            return Arrays.stream(graph.locks).filter(lock -> lock.cost == item).count() > 1 ? "door keys" : "one key";
        }
        return Arrays.stream(graph.pickups).anyMatch(pickup -> pickup.refills && pickup.spentAmount(item) > 0)
                ? "refilled"
                : "enough purses";
    }

    private void note(String what, boolean happened) {
        seen.merge(what, happened ? 1 : 0, Integer::sum);
    }

    private static void checkLoss(EveryState truth, GraphPlay loss, Predicate<State> isLost, String name) {
        assertThat(loss.isCutDown()).as(name).isTrue();
        assertThat(truth.end(loss)).as(name).matches(isLost);
        if (!loss.actions().isEmpty()) {
            List<Action> before = loss.actions().subList(0, loss.actions().size() - 1);
            assertThat(truth.end(new GraphPlay(loss.brought(), before)))
                    .as(name)
                    .matches(isLost.negate());
        }
    }
}
