package dev.temples.compiler.check;

import dev.temples.audit.Audit;
import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.source.Waiver;
import dev.temples.explain.Labels;
import dev.temples.explain.LostPlay;
import dev.temples.explain.Story;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Solves and audits one temple, then applies its plan's waivers and the project's severities. */
public final class TempleChecker {
    private TempleChecker() {}

    /** Checks a temple, in whose files the earlier stages found these problems. */
    public static CheckedTemple check(
            SourcedTemple source,
            List<Waiver> waivers,
            Function<Solution, List<Repair>> findRepairs,
            List<Diagnostic> problems,
            CheckOptions options) {
        Temple temple = source.temple();
        long budget = options.searchBudget();
        long start = System.nanoTime();
        Solution solution = Solver.solve(temple, budget);
        double solveMillis = (System.nanoTime() - start) / 1e6;

        List<Diagnostic> found = new ArrayList<>(problems);
        found.addAll(source.findings());
        found.addAll(audit(source, solution, budget));

        Set<Rule> waivedRules = EnumSet.noneOf(Rule.class);
        for (Waiver waiver : waivers) {
            waivedRules.add(waiver.rule());
        }

        List<Diagnostic> standing = new ArrayList<>();
        List<Diagnostic> waived = new ArrayList<>();
        for (Diagnostic diagnostic : found) {
            if (diagnostic.rule().isEmpty() || isBinding(diagnostic.rule().get(), solution)) {
                standing.add(diagnostic);
            } else if (waivedRules.contains(diagnostic.rule().get())) {
                waived.add(diagnostic);
            } else {
                options.atProjectSeverity(diagnostic).ifPresent(standing::add);
            }
        }

        List<Move> route = List.of();
        List<Repair> repairs = List.of();
        boolean finishable = solution.verdict() == Verdict.FINISHABLE;
        try {
            if (finishable) {
                route = Solver.winningRoute(temple, budget).orElse(List.of());
            }
            if (options.findsRepairs()
                    && LostPlay.isIn(solution)
                    && standing.stream().anyMatch(VerdictAdvice::tellsOfALoss)) {
                repairs = findRepairs.apply(solution);
            }
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            String work = "the search for " + (finishable && route.isEmpty() ? "a winning route" : "repairs");
            standing.add(unfinished(source, work, fault).withSeverity(Severity.WARNING));
        }
        return new CheckedTemple(source, solution, solveMillis, route, standing, waivers, waived, repairs);
    }

    /** If the audit fails, the verdict is still told, beside an error for the rules that went unchecked. */
    static List<Diagnostic> audit(SourcedTemple source, Solution solution, long budget) {
        List<Diagnostic> found = new ArrayList<>();
        try {
            for (Finding finding : Audit.findings(source.temple(), solution, budget)) {
                found.add(Diagnostic.of(withTilesFirst(finding), locate(finding, source))
                        .plusDetails(FindingHints.of(finding, source)));
            }
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            found.clear();
            Rule.withId(solution.verdict().keyword())
                    .ifPresent(rule -> found.add(Diagnostic.of(
                            new Finding(rule, Story.verdict(source.temple().name(), solution), List.of()),
                            source.location())));
            found.add(unfinished(source, "the audit", fault));
        }
        return found;
    }

    /** Tells of work after the verdict that could not be done. */
    static Diagnostic unfinished(SourcedTemple source, String work, Throwable fault) {
        String cause = fault instanceof OutOfMemoryError
                ? "Java ran out of memory. Raise -Xmx"
                : "of a bug in Temples: " + fault;
        return Diagnostic.error(source.location(), "the verdict stands, but " + work + " stopped because " + cause);
    }

    /** Without one entrance nothing was proved, so that finding is as binding as a verdict. */
    private static boolean isBinding(Rule rule, Solution solution) {
        return rule.isVerdict() || (rule == Rule.ENTRANCE && solution.verdict() == Verdict.INVALID);
    }

    /** On a map, a report marks the very objects, and then the areas. */
    private static Finding withTilesFirst(Finding finding) {
        Set<Position> places = new LinkedHashSet<>();
        for (Thing thing : finding.things()) {
            places.add(thing.tile());
        }
        places.addAll(finding.rooms());
        return new Finding(finding.rule(), finding.message(), List.copyOf(places), finding.details());
    }

    /** A ledge is no thing, yet it may be what to look at first. */
    private static Location locate(Finding finding, SourcedTemple source) {
        boolean isLedge = !finding.rooms().isEmpty()
                && Labels.isLedge(source.temple(), finding.rooms().get(0));
        for (Thing thing : isLedge ? List.<Thing>of() : finding.things()) {
            Location object = source.things().get(thing.id());
            if (object != null) {
                return object;
            }
        }
        for (Position room : finding.rooms()) {
            RoomOrigin origin = source.origins().get(room);
            if (origin != null) {
                return origin.location();
            }
        }
        return source.location();
    }
}
