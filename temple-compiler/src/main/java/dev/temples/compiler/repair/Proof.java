package dev.temples.compiler.repair;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.source.Repair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * An attempt that is finishable.
 *
 * @param newlyBroken the rules that it breaks more often than the author's temple does
 * @param errors how many errors it has, old or new
 * @param findings how many findings it has in all. A repair that is nearer the cause leaves fewer.
 */
record Proof(Attempt attempt, Set<Rule> newlyBroken, int errors, int findings) {
    static final Comparator<Proof> BEST_FIRST = (one, other) -> Arrays.compare(one.flaws(), other.flaws());

    static Set<Tweak.Kind> kinds(List<Tweak> tweaks) {
        Set<Tweak.Kind> kinds = EnumSet.noneOf(Tweak.Kind.class);
        tweaks.forEach(tweak -> kinds.add(tweak.kind()));
        return kinds;
    }

    int size() {
        return attempt.tweaks().size();
    }

    /** What can be missed is not known of a temple that can be lost, so it is no new error. */
    boolean bringsAnError() {
        return newlyBroken.stream().anyMatch(rule -> rule.severity() == Severity.ERROR && rule != Rule.MISSABLE);
    }

    /** What is held against it, the weightiest first. */
    private int[] flaws() {
        return new int[] {
            bringsAnError() ? 1 : 0,
            size(),
            errors,
            newlyBroken.size(),
            findings,
            kinds(attempt.tweaks()).size()
        };
    }

    Repair repair(Workbench bench) {
        List<String> rules = new ArrayList<>();
        newlyBroken.forEach(rule -> rules.add(rule.keyword()));
        String caveat = rules.isEmpty() ? "" : " (the audit will then report " + String.join(", ", rules) + ")";
        bench.makeAll(attempt.tweaks());
        return bench.repair(bench.summary() + caveat, attempt.tweaks());
    }
}
