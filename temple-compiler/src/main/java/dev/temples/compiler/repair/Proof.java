package dev.temples.compiler.repair;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.source.Repair;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An attempt that is finishable.
 *
 * @param newlyBroken the rules that it breaks more often than the author's temple does
 *  @param errors how many errors it has, old or new
 * @param findings how many findings it has in all. A repair that is nearer the cause leaves fewer.
 */
record Proof(Attempt attempt, Set<Rule> newlyBroken, long errors, int findings) {
    static final Comparator<Proof> BEST_FIRST = Comparator.comparing(Proof::bringsAnError)
            .thenComparingInt(Proof::size)
            .thenComparingLong(Proof::errors)
            .thenComparingInt(proof -> proof.newlyBroken.size())
            .thenComparingInt(Proof::findings)
            .thenComparingInt(proof -> kinds(proof.attempt.tweaks()).size());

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

    Repair repair() {
        Workbench.Draft draft = attempt.draft();
        String caveat = newlyBroken.isEmpty()
                ? ""
                : newlyBroken.stream()
                        .map(Rule::keyword)
                        .collect(Collectors.joining(", ", " (the audit will then report ", ")"));
        String how = draft.pasteInto().map(place -> "paste this " + place).orElse(String.join("; ", draft.edits()));
        return new Repair(
                draft.summary() + caveat + ".",
                draft.summary() + caveat + (how.isEmpty() ? "" : ": " + how) + ".",
                draft.pasteInto().map(place -> String.join(", ", draft.edits())),
                draft.marks().get(),
                draft.patch().get());
    }
}
