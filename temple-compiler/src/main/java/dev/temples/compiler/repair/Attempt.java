package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.List;

/** Some tweaks, the temple that they give, and its verdict. */
record Attempt(List<Tweak> tweaks, Workbench.Draft draft, SourcedTemple source, Solution solution) {
    boolean is(Verdict verdict) {
        return solution.verdict() == verdict;
    }
}
