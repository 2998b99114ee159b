package dev.temples.compiler.source;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import java.util.List;

/**
 * A temple with all that checking found.
 *
 * @param source the temple and its origins
 * @param solution the verdict and the losing play
 * @param solveMillis the time that those two took
 * @param winningRoute one way to win a finishable temple; otherwise empty
 * @param findings what stands after waivers and the project's severities
 * @param waivers the plan's waivers, used or not
 * @param waived the findings that they set aside
 * @param repairs up to three ways to mend a softlock or an unwinnable temple
 */
public record CheckedTemple(
        SourcedTemple source,
        Solution solution,
        double solveMillis,
        List<Move> winningRoute,
        List<Diagnostic> findings,
        List<Waiver> waivers,
        List<Diagnostic> waived,
        List<Repair> repairs) {

    /** Copies the lists. */
    public CheckedTemple {
        winningRoute = List.copyOf(winningRoute);
        findings = List.copyOf(findings);
        waivers = List.copyOf(waivers);
        waived = List.copyOf(waived);
        repairs = List.copyOf(repairs);
    }

    /** The temple itself. */
    public Temple temple() {
        return source.temple();
    }
}
