package dev.temples.compiler.repair;

import dev.temples.audit.Audit;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.LostPlay;
import dev.temples.model.Thing;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Does all the costly work of a search for repairs, and charges it to a budget of steps. */
final class Prover {
    /** The steps of the search for small repairs. */
    static final long BUDGET = 40_000_000L;

    /** So that one change which the solver cannot decide leaves most of the budget to the others. */
    private static final long LEAST_STEPS_A_SOLVE = 5_000_000L;

    /** Reading or auditing a room takes about as long as this many of the solver's steps. */
    private static final int STEPS_A_ROOM = 200;

    final Workbench bench;
    private final long searchBudget;
    private long stepsASolve;
    private final Set<List<String>> tried = new HashSet<>();

    /** A loss is mostly found at once, so a change that takes longer is likely to have left none. */
    final List<List<Tweak>> undecided = new ArrayList<>();

    private final List<Rule> brokenBefore;
    private final boolean mendsMissable;

    private long left;

    Prover(Workbench bench, Solution solution, long searchBudget) {
        this.bench = bench;
        this.searchBudget = searchBudget;
        mendsMissable = !solution.missable().isEmpty();
        // Where one try takes most of the budget, it is kept for the last resort.
        left = solution.steps() > BUDGET / 2 ? 0 : BUDGET;
        stepsASolve = Math.min(searchBudget, Math.max(LEAST_STEPS_A_SOLVE, solution.steps() * 5 / 4));
        brokenBefore = broken(bench.source, Verdict.UNDECIDED, List.of());
    }

    /** Starts afresh with so many steps, all of which one change may take. */
    void renew(long budget) {
        left = budget;
        stepsASolve = Math.min(searchBudget, budget);
        tried.clear();
    }

    long left() {
        return left;
    }

    /** Null if the file cannot say these tweaks, or they have been tried. A play costs more than a verdict. */
    @Nullable
    Attempt attempt(List<Tweak> tweaks, boolean withPlay) {
        List<String> changes = new ArrayList<>(bench.makeAll(tweaks) ? bench.changes() : List.of());
        Collections.sort(changes);
        if (changes.isEmpty() || !tried.add(changes)) {
            return null;
        }
        long steps = Math.min(stepsASolve, Math.max(left, LEAST_STEPS_A_SOLVE));
        left -= bench.overhead();
        SourcedTemple source = bench.read().orElse(null);
        if (source == null) {
            return null;
        }
        // Only a whole solution tells of a finale that the hero can come back from.
        Solution solution = withPlay || Proof.kinds(tweaks).contains(Tweak.Kind.FINALE)
                ? Solver.solve(source.temple(), steps)
                : Solver.decide(source.temple(), steps);
        charge(source, solution.steps());
        if (solution.verdict() == Verdict.UNDECIDED) {
            undecided.add(tweaks);
        }
        boolean mends = solution.verdict() == Verdict.FINISHABLE
                && (!mendsMissable || solution.missable().isEmpty());
        return new Attempt(tweaks, source, solution, mends);
    }

    /** The attempt, if these tweaks are new and mend the fault. */
    @Nullable
    Attempt mending(List<Tweak> tweaks) {
        Attempt attempt = attempt(tweaks, false);
        return attempt != null && attempt.mends() ? attempt : null;
    }

    /** How an attempt that fell short is still lost; null if the solver cannot tell. */
    @Nullable
    Loss loss(Attempt attempt) {
        Solution solution = attempt.solution();
        boolean hasPlay = !solution.play().isEmpty()
                || solution.missable().stream()
                        .anyMatch(missed -> !missed.play().isEmpty());
        if (solution.verdict() != Verdict.UNWINNABLE && !hasPlay) {
            solution = Solver.solve(attempt.source().temple(), stepsASolve);
            charge(attempt.source(), solution.steps());
        }
        if (!LostPlay.isIn(solution)) {
            return null;
        }
        Loss loss = new Loss(bench, attempt.source(), solution);
        charge(attempt.source(), loss.lost.steps);
        return loss;
    }

    /** Audits a finishable attempt. */
    Proof audit(Attempt attempt) {
        List<Rule> broken =
                broken(attempt.source(), Verdict.FINISHABLE, attempt.solution().openFinales());
        if (!attempt.solution().missable().isEmpty()) {
            broken.add(Rule.MISSABLE);
        }
        int findings = broken.size();
        int errors = 0;
        for (Rule rule : broken) {
            errors += rule.severity() == Severity.ERROR ? 1 : 0;
        }
        brokenBefore.forEach(broken::remove);
        return new Proof(attempt, new TreeSet<>(broken), errors, findings);
    }

    /** The audit is given no loss to explain, which is of no use here and the costly part. */
    private List<Rule> broken(SourcedTemple source, Verdict verdict, List<Thing> openFinales) {
        Solution solution = new Solution(verdict, List.of(), List.of(), false, 0, List.of(), openFinales);
        charge(source, 0);
        List<Rule> broken = new ArrayList<>();
        Audit.findings(source.temple(), solution, stepsASolve).forEach(finding -> broken.add(finding.rule()));
        source.findings().forEach(finding -> finding.rule().ifPresent(broken::add));
        return broken;
    }

    private void charge(SourcedTemple source, long solverSteps) {
        left -= solverSteps + (long) STEPS_A_ROOM * source.temple().rooms().size();
    }
}
