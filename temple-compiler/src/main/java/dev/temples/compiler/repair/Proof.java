package dev.temples.compiler.repair;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.read.map.MapEdit;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An attempt that is finishable.
 *
 * @param newlyBroken the rules that it breaks more often than the author's temple does
 * @param errors how many errors it has, old or new
 */
record Proof(Attempt attempt, Set<Rule> newlyBroken, long errors) {
    static final Comparator<Proof> BEST_FIRST = Comparator.comparing(Proof::bringsAnError)
            .thenComparingInt(Proof::size)
            .thenComparingLong(Proof::errors)
            .thenComparingInt(proof -> proof.newlyBroken.size())
            .thenComparingInt(proof -> kinds(proof.attempt.tweaks()).size());

    static Set<Tweak.Kind> kinds(List<Tweak> tweaks) {
        Set<Tweak.Kind> kinds = EnumSet.noneOf(Tweak.Kind.class);
        tweaks.forEach(tweak -> kinds.add(tweak.kind()));
        return kinds;
    }

    int size() {
        return attempt.tweaks().size();
    }

    boolean bringsAnError() {
        return newlyBroken.stream().anyMatch(rule -> rule.severity() == Severity.ERROR);
    }

    Repair repair(SourcedTemple original) {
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
                rooms(original),
                draft.patch().get());
    }

    /** The tweaked rooms as the author's temple has them, with both ends of what is moved. */
    private List<Position> rooms(SourcedTemple original) {
        Set<Position> rooms = new LinkedHashSet<>();
        for (Tweak tweak : attempt.tweaks()) {
            if (tweak instanceof Tweak.OnMap onMap) {
                for (MapEdit edit : onMap.edits()) {
                    if (edit instanceof MapEdit.MoveTo moved) {
                        original.temple().thing(moved.thing()).ifPresent(thing -> rooms.add(thing.tile()));
                    }
                }
                rooms.add(onMap.tile());
            }
            Tweak whole =
                    tweak instanceof Tweak.Automate automate && automate.first().isPresent()
                            ? automate.first().get()
                            : tweak;
            for (Spot spot : whole.spots()) {
                spot.in(original).ifPresent(rooms::add);
            }
        }
        return List.copyOf(rooms);
    }
}
