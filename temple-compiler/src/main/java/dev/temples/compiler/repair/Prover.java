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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Does all the costly work of a search for repairs, and charges it to a budget of steps. */
final class Prover {
    /** The steps of the search for small repairs. */
    static final long BUDGET = 40_000_000L;

    /** So that one change which the solver cannot decide leaves most of the budget to the others. */
    private static final long LEAST_STEPS_A_SOLVE = 5_000_000L;

    /** Reading or auditing a room takes about as long as this many of the solver's steps. */
    private static final int STEPS_A_ROOM = 200;

    private final Workbench bench;
    private final long searchBudget;
    private long stepsASolve;
    private final Set<List<String>> tried = new HashSet<>();

    /** A loss is mostly found at once, so a change that takes longer is likely to have left none. */
    final List<List<Tweak>> undecided = new ArrayList<>();

    private final List<Rule> brokenBefore;
    private final boolean mendsMissable;

    private long left;

    Prover(Workbench bench, SourcedTemple source, Solution solution, long searchBudget) {
        this.bench = bench;
        this.searchBudget = searchBudget;
        mendsMissable = !solution.missable().isEmpty();
        // Where one try takes most of the budget, it is kept for the last resort.
        left = solution.steps() > BUDGET / 2 ? 0 : BUDGET;
        stepsASolve = Math.min(searchBudget, Math.max(LEAST_STEPS_A_SOLVE, solution.steps() * 5 / 4));
        brokenBefore = broken(source, Verdict.UNDECIDED, List.of());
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

    /** Empty if the file cannot say these tweaks, or they have been tried. A play costs more than a verdict. */
    Optional<Attempt> attempt(List<Tweak> tweaks, boolean withPlay) {
        Optional<Workbench.Draft> draft = bench.draft(tweaks);
        if (draft.isEmpty() || !tried.add(draft.get().identity())) {
            return Optional.empty();
        }
        long steps = Math.min(stepsASolve, Math.max(left, LEAST_STEPS_A_SOLVE));
        left -= bench.overhead();
        return draft.get().temple().get().map(source -> {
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
            return new Attempt(tweaks, draft.get(), source, solution, mends);
        });
    }

    /** How an attempt that fell short is still lost; empty if the solver cannot tell. */
    Optional<Loss> loss(Attempt attempt) {
        Solution solution = attempt.solution();
        boolean hasPlay = !solution.play().isEmpty()
                || solution.missable().stream()
                        .anyMatch(missed -> !missed.play().isEmpty());
        if (solution.verdict() != Verdict.UNWINNABLE && !hasPlay) {
            solution = Solver.solve(attempt.source().temple(), stepsASolve);
            charge(attempt.source(), solution.steps());
        }
        if (!LostPlay.isIn(solution)) {
            return Optional.empty();
        }
        Loss loss = new Loss(bench, attempt.source(), solution);
        charge(attempt.source(), loss.lost.impasse.steps());
        return Optional.of(loss);
    }

    /** Audits a finishable attempt. */
    Proof audit(Attempt attempt) {
        List<Rule> broken =
                broken(attempt.source(), Verdict.FINISHABLE, attempt.solution().openFinales());
        if (!attempt.solution().missable().isEmpty()) {
            broken.add(Rule.MISSABLE);
        }
        int findings = broken.size();
        long errors = broken.stream()
                .filter(rule -> rule.severity() == Severity.ERROR)
                .count();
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
