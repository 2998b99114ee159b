package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;

import dev.temples.solve.method.GraphPlay;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether some play reaches a {@link PlayTarget}, depth first over the order of facts.
 *
 * <p>Its shortcuts rest on one argument. If two stages have the same risky facts, and the first {@linkplain Stage#covers
 * covers} the second, then its heroes can copy any play of the second's: they pass every test that those pass, and what
 * they have besides changes no setting and counts towards no limit. So a choice that leads to such a stage is made with
 * no other tried, a stage that a failed one covers fails, and one that covers a successful one succeeds.
 */
final class PlaySearch {
    /** What is remembered is forgotten when its stages hold this many numbers. */
    private static final long MOST_CELLS = 4_000_000;

    private static final class StageBranch {
        final Stage stage;
        final List<StageArc> choices;
        int tried;

        StageBranch(Stage stage, List<StageArc> choices) {
            this.stage = stage;
            this.choices = choices;
        }
    }

    /** The counters whose limits have barred a choice. */
    final BitSet stoppedBy = new BitSet();

    private final StageGraph graph;
    private final PlayTarget target;
    /** By their risky facts. */
    private final Map<BitSet, List<Stage>> failed = new HashMap<>();

    private final Map<BitSet, List<Stage>> succeeded = new HashMap<>();
    private long cells;

    PlaySearch(StageGraph graph, PlayTarget target) {
        this.graph = graph;
        this.target = target;
    }

    boolean canReach(Stage start) {
        return remembered(search(start, true)) != null;
    }

    /** A stage in whose reach the target lies; null if no play gets there. */
    @Nullable
    Stage find(Stage start) {
        return remembered(search(start, false));
    }

    /** The play to a stage that {@link #find} gave. */
    GraphPlay playTo(Stage end) {
        return new Tracing(graph, target.risky, target.risky).play(end, Objects.requireNonNull(spotIn(end)));
    }

    private @Nullable Stage search(Stage start, boolean trustsSuccesses) {
        Deque<StageBranch> branches = new ArrayDeque<>();
        Stage stage = start;
        while (stage != null) {
            Stage next = null;
            int exceeded = target.exceeded(stage.counts);
            if (exceeded != Facts.NONE) {
                stoppedBy.set(exceeded);
            } else if (!isKnownToFail(stage)) {
                stage.explore(target.risky);
                if (spotIn(stage) != null || (trustsSuccesses && isKnownToSucceed(stage))) {
                    return stage;
                }
                next = sureChoice(stage, branches);
            }
            stage = next != null ? next : nextChoice(branches);
        }
        return null;
    }

    /** If there is none, it leaves all the choices on the stack, those that risk nothing first. */
    private @Nullable Stage sureChoice(Stage stage, Deque<StageBranch> branches) {
        List<StageArc> choices = new ArrayList<>();
        List<StageArc> risky = new ArrayList<>();
        for (StageArc arc : stage.choices) {
            if (arc.bringsAny(target.risky, stage.counts)) {
                risky.add(arc);
                continue;
            }
            Stage next = stage.after(arc).exploreAfter(stage, target.risky);
            if (next.covers(stage)) {
                graph.fired.add(StageShortcut.SURE_CHOICE);
                return next;
            }
            choices.add(arc);
        }
        choices.addAll(risky);
        branches.push(new StageBranch(stage, choices));
        return null;
    }

    /** Hope costs more than a choice, so it is asked only once a first choice has failed. */
    private @Nullable Stage nextChoice(Deque<StageBranch> branches) {
        while (!branches.isEmpty()) {
            StageBranch branch = branches.element();
            Stage stage = branch.stage;
            if (branch.tried < branch.choices.size()) {
                if (branch.tried != 1 || new Hope(stage, target.most, stage.counts).mayReach(target)) {
                    StageArc choice = branch.choices.get(branch.tried++);
                    graph.workOn(choice);
                    return stage.after(choice);
                }
                graph.fired.add(StageShortcut.NO_HOPE);
            }
            add(branches.pop().stage, failed);
        }
        return null;
    }

    private PlayTarget.@Nullable Spot spotIn(Stage stage) {
        for (PlayTarget.Spot spot : target.spots) {
            if (stage.meeting(spot) != FALSE) {
                return spot;
            }
        }
        return null;
    }

    private boolean isKnownToFail(Stage stage) {
        for (Stage known : like(stage, failed)) {
            if (known.covers(stage)) {
                graph.fired.add(StageShortcut.KNOWN_TO_FAIL);
                return true;
            }
        }
        return false;
    }

    private boolean isKnownToSucceed(Stage stage) {
        for (Stage known : like(stage, succeeded)) {
            if (stage.covers(known)) {
                graph.fired.add(StageShortcut.KNOWN_TO_SUCCEED);
                return true;
            }
        }
        return false;
    }

    private List<Stage> like(Stage stage, Map<BitSet, List<Stage>> known) {
        List<Stage> stages = known.getOrDefault(key(stage), List.of());
        graph.budget.spend(4 + 2L * stages.size());
        return stages;
    }

    private @Nullable Stage remembered(@Nullable Stage end) {
        for (Stage stage = end; stage != null; stage = stage.origin == null ? null : stage.origin.stage()) {
            add(stage, succeeded);
        }
        return end;
    }

    private void add(Stage stage, Map<BitSet, List<Stage>> known) {
        cells += 64 + graph.size + graph.facts.counters;
        if (cells > MOST_CELLS) {
            cells = 0;
            failed.clear();
            succeeded.clear();
        }
        known.computeIfAbsent(key(stage), unused -> new ArrayList<>(1)).add(stage);
    }

    private BitSet key(Stage stage) {
        BitSet key = (BitSet) stage.facts.clone();
        key.and(target.risky);
        return key;
    }
}
