package dev.temples.compiler.repair;

import dev.temples.audit.Audit;
import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Does all the costly work of a search for repairs, and charges it to a budget of steps. */
final class Prover {
    private static final long LEAST_BUDGET = 60_000_000L;
    /** A temple that is hard to solve still gets about this many tries, as far as the search budget goes. */
    private static final int LEAST_TRIES = 12;
    /** So that one change which the solver cannot decide leaves most of the budget to the others. */
    private static final long LEAST_STEPS_A_SOLVE = 5_000_000L;
    /** Reading or auditing a room takes about as long as this many of the solver's steps. */
    private static final int STEPS_A_ROOM = 200;

    private final Workbench bench;
    private final long stepsASolve;
    private final Set<List<String>> tried = new HashSet<>();
    private final List<Rule> brokenBefore;
    private long left;

    Prover(Workbench bench, SourcedTemple source, Solution solution, long searchBudget) {
        this.bench = bench;
        left = Math.max(LEAST_BUDGET, Math.min(searchBudget, solution.steps() * LEAST_TRIES));
        stepsASolve = Math.min(Math.min(searchBudget, left / 2), Math.max(LEAST_STEPS_A_SOLVE, 2 * solution.steps()));
        // The verdict's own finding is of no use here, and is the costly one.
        brokenBefore = broken(source, new Solution(Verdict.UNDECIDED, List.of(), false, 0));
    }

    long left() {
        return left;
    }

    /** Empty if the file cannot say these tweaks, or they have been tried. */
    Optional<Attempt> attempt(List<Tweak> tweaks) {
        Optional<Workbench.Draft> draft = bench.draft(tweaks);
        if (draft.isEmpty() || !tried.add(draft.get().identity())) {
            return Optional.empty();
        }
        left -= bench.overhead();
        return draft.get().temple().get().map(source -> {
            Solution solution = Solver.decide(source.temple(), stepsASolve);
            charge(source, solution.steps());
            return new Attempt(tweaks, draft.get(), source, solution);
        });
    }

    /** How an attempt that fell short is still lost; empty if the solver cannot tell. */
    Optional<Loss> loss(Attempt attempt) {
        Solution solution = attempt.is(Verdict.SOFTLOCK)
                ? Solver.solve(attempt.source().temple(), stepsASolve)
                : attempt.solution();
        charge(attempt.source(), solution.steps());
        if (!Repairs.isLost(solution)) {
            return Optional.empty();
        }
        Loss loss = new Loss(attempt.source(), solution);
        left -= loss.impasse.steps();
        return Optional.of(loss);
    }

    /** Audits a finishable attempt. */
    Proof audit(Attempt attempt) {
        List<Rule> broken = broken(attempt.source(), attempt.solution());
        long errors = broken.stream()
                .filter(rule -> rule.severity() == Severity.ERROR)
                .count();
        brokenBefore.forEach(broken::remove);
        return new Proof(attempt, new TreeSet<>(broken), errors);
    }

    private List<Rule> broken(SourcedTemple source, Solution solution) {
        charge(source, solution.steps());
        List<Rule> broken = new ArrayList<>();
        for (Finding finding : Audit.findings(source.temple(), solution, stepsASolve)) {
            broken.add(finding.rule());
        }
        for (Diagnostic finding : source.findings()) {
            finding.rule().ifPresent(broken::add);
        }
        return broken;
    }

    private void charge(SourcedTemple source, long solverSteps) {
        left -= solverSteps + (long) STEPS_A_ROOM * source.temple().rooms().size();
    }
}
