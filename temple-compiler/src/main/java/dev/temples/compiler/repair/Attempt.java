package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.LostPlay;
import dev.temples.solve.Solution;
import java.util.List;

/**
 * Some tweaks, the temple that they give, and its verdict.
 *
 * @param mends whether that temple is rid of the fault
 */
record Attempt(List<Tweak> tweaks, SourcedTemple source, Solution solution, boolean mends) {
    /** Whether it is still known to be lost, and so can be built upon. */
    boolean fallsShort() {
        return !mends && LostPlay.isIn(solution);
    }
}
