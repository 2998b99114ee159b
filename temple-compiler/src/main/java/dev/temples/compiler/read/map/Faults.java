package dev.temples.compiler.read.map;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers a map's faults. One slip in a rule can show on thousands of things, so only its first few are listed. */
final class Faults {
    private static final int MOST_OF_A_KIND = 5;

    private static final class Kind {
        final List<Diagnostic> first = new ArrayList<>();
        int more;
    }

    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    private boolean any;

    /** A fault that no rule is to blame for. */
    void add(Location location, String subject, String complaint) {
        add(complaint, Diagnostic.error(location, subject + " " + complaint));
    }

    /** A fault of a thing that took this rule. The complaint follows the subject in one sentence. */
    void add(Location location, String subject, LegendRule rule, String complaint) {
        add(
                rule.index + complaint,
                Diagnostic.error(location, subject + " " + complaint)
                        .plusDetails(List.of("It takes " + rule.place() + ".")));
    }

    void add(Piece piece, String complaint) {
        add(piece.identity.location(), piece.describe(), piece.meaning.rule, complaint);
    }

    /**
     * A broken rule, such as {@code ambiguous-map}. It is no fault: the temple still opens and gets its verdict.
     *
     * @param kind findings of one rule and kind are listed together
     * @param details such as the line that settles it
     */
    void breaks(Rule rule, String kind, Location location, String message, String... details) {
        list(
                rule.keyword() + kind,
                Diagnostic.of(new Finding(rule, message, List.of()), location).plusDetails(List.of(details)));
    }

    private void add(String key, Diagnostic fault) {
        any = true;
        list(key, fault);
    }

    private void list(String key, Diagnostic fault) {
        Kind kind = kinds.computeIfAbsent(key, none -> new Kind());
        if (kind.first.size() < MOST_OF_A_KIND) {
            kind.first.add(fault);
        } else {
            kind.more++;
        }
    }

    /** Whether nothing keeps the temple from opening. */
    boolean isEmpty() {
        return !any;
    }

    void reportTo(Diagnostics problems) {
        int room = Diagnostics.MOST_LISTED;
        for (Kind kind : kinds.values()) {
            for (int i = 0; i < kind.first.size() && room > 0; i++, room--) {
                Diagnostic fault = kind.first.get(i);
                problems.add(
                        kind.more == 0 || i < MOST_OF_A_KIND - 1
                                ? fault
                                : fault.plusDetails(
                                        List.of("The same goes for " + Wording.count(kind.more, "more place") + ".")));
            }
        }
    }
}
