package dev.temples.compiler;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * What {@link TempleFiles} made of a file.
 *
 * @param checked the temple with its losing play or winning route and its repairs, unless the file gave none
 * @param problems the faults in its files and the broken rules that no waiver covers, each with its line and column
 */
public record LoadedTemple(Optional<CheckedTemple> checked, List<Diagnostic> problems) {
    /** Copies the list. */
    public LoadedTemple {
        problems = List.copyOf(problems);
    }

    /** The temple, sound or not; empty if a fault in its files hides it. */
    public Optional<Temple> temple() {
        return checked.map(CheckedTemple::temple);
    }

    /** The solver's verdict; {@code invalid} without a temple. */
    public Verdict verdict() {
        return checked.map(temple -> temple.solution().verdict()).orElse(Verdict.INVALID);
    }

    /** Whether no problem is an error. Such a temple is finishable. */
    public boolean passes() {
        return problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR);
    }
}
