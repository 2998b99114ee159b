package dev.temples.solve.stages;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.logic.WayLock;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import dev.temples.solve.method.Writes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers a basic question by stages: wins by {@link PlaySearch}, and losses by {@link DeadEndCases} or at random. */
public final class StageSearch implements Method {
    final StageGraph graph;
    private final PlaySearch wins;
    private final @Nullable DeadEndCases cases;
    private final RandomLosses random;
    private @Nullable Stage won;
    private @Nullable GraphPlay loss;

    /** It gives up if it is to go by cases and the counters do not {@linkplain #onlyRises only rise}. */
    public StageSearch(Question question, Budget budget, boolean byCases) {
        if (byCases && !onlyRises(question)) {
            throw new Budget.Exhausted();
        }
        graph = new StageGraph(question, budget);
        wins = new PlaySearch(graph, PlayTarget.win(graph));
        cases = byCases ? new DeadEndCases(graph) : null;
        random = new RandomLosses(graph);
    }

    /** Whether nothing is paid, and every switch that is read is one-way. */
    public static boolean onlyRises(Question question) {
        LogicGraph graph = question.graph;
        for (WayLock lock : graph.locks) {
            if (lock.cost != LogicGraph.FREE) {
                return false;
            }
        }
        Reads reads = new Reads(graph);
        Writes writes = new Writes(question.start);
        boolean rises = true;
        for (boolean isPaid : reads.spent) {
            rises &= !isPaid;
        }
        for (int i = 0; i < graph.switches.length; i++) {
            rises &= !reads.switches[i] || writes.isOneWay(i);
        }
        return rises;
    }

    @Override
    public boolean canWin(State from) {
        Stage stage = new Stage(graph, from, graph.zones.of(from.place()));
        if (!from.equals(graph.question.start)) {
            return wins.canReach(stage);
        }
        won = won != null ? won : wins.find(stage);
        return won != null;
    }

    @Override
    public boolean canLose() {
        loss = cases != null ? cases.find() : random.find();
        return loss != null;
    }

    @Override
    public GraphPlay win() {
        return wins.playTo(Objects.requireNonNull(won));
    }

    @Override
    public GraphPlay loss() {
        return Objects.requireNonNull(loss);
    }

    /**
     * A guess at a lost play that ends where a state stands, with its switches and its facts, and with no kept
     * item or open lock that it lacks. It is returned only if it is really lost.
     */
    public @Nullable GraphPlay lossLike(State state) {
        Facts facts = graph.facts;
        LogicGraph logic = state.graph;
        int[] counts = facts.countsOf(state);
        int[] most = PlayTarget.noLimits(graph);
        for (int counter = 0; counter < most.length; counter++) {
            boolean isLimited = counter < logic.keptItems || counter >= facts.ofLock(0) || graph.risky.get(counter);
            most[counter] = isLimited && counts[counter] == 0 ? 0 : PlayTarget.NO_LIMIT;
        }
        PlaySearch search = new PlaySearch(
                graph,
                PlayTarget.within(graph, graph.zones.of(state.place()), facts.settingOf(state), counts, most, true));
        Stage end = search.find(graph.first());
        if (end == null) {
            return null;
        }
        GraphPlay play = search.playTo(end);
        return canWin(play.end(graph.question.start)) ? null : play;
    }
}
