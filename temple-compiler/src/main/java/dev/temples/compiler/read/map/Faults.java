package dev.temples.compiler.read.map;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Gathers a map's faults. One slip in a rule can show on thousands of things, so each kind is told once. */
final class Faults {
    private static final int MOST_OTHERS_SHOWN = 4;

    private static final class Alike {
        /** Faults that differ only in these are of one kind: other things with their places, hints, texts and numbers. */
        static final Pattern PARTICULARS = Pattern.compile(
                "(?<= ).*tile -?\\d+,-?\\d+ of [^,;]*|; did you mean .*|\"(?:[^\"\\\\]|\\\\.)*+\"|-?\\d+");

        final Diagnostic first;
        final List<String> others = new ArrayList<>();
        int more;

        Alike(Diagnostic first) {
            this.first = first;
        }

        static String of(String complaint) {
            return PARTICULARS.matcher(complaint).replaceAll("");
        }
    }

    private final Map<String, Alike> kinds;
    private boolean any;

    Faults() {
        this(new LinkedHashMap<>());
    }

    private Faults(Map<String, Alike> kinds) {
        this.kinds = kinds;
    }

    /** For a later stage that runs whatever was found so far. It starts empty, and is reported with these. */
    Faults forNextStage() {
        return new Faults(kinds);
    }

    /** A fault that no rule is to blame for. */
    void add(Location location, String subject, String complaint) {
        any = true;
        list(Alike.of(complaint), () -> Diagnostic.error(location, subject + " " + complaint));
    }

    /** The complaint follows the subject in one sentence. */
    void add(MapPiece piece, String complaint) {
        add(piece.culprit(), complaint);
    }

    /** For a complaint that names other things, and so cannot serve as its own kind. */
    void add(MapPiece piece, String kind, String complaint) {
        add(piece.culprit(), kind, () -> complaint);
    }

    void add(Culprit culprit, String complaint) {
        add(culprit, Alike.of(complaint), () -> complaint);
    }

    void add(Culprit culprit, String kind, Supplier<String> complaint, String... details) {
        any = true;
        list(
                kind,
                () -> Diagnostic.error(culprit.location(), culprit.subject().get() + " " + complaint.get())
                        .plusDetails(List.of(details))
                        .plusDetails(culprit.blame()));
    }

    /**
     * A broken rule, such as {@code ambiguous-map}. It is no fault: the temple still opens and gets its verdict.
     *
     * @param kind findings of one rule and kind are told together
     * @param details such as the line that settles it
     */
    void breaks(Rule rule, String kind, Location location, String message, String... details) {
        breaks(rule, kind, location, () -> message, details);
    }

    /** The same, with a message that is made only if it is told. */
    void breaks(Rule rule, String kind, Location location, Supplier<String> message, String... details) {
        list(
                rule.keyword() + kind,
                () -> Diagnostic.of(new Finding(rule, message.get(), List.of()), location)
                        .plusDetails(List.of(details)));
    }

    void ambiguous(String kind, Location location, String message, String... details) {
        breaks(Rule.AMBIGUOUS_MAP, kind, location, message, details);
    }

    private void list(String key, Supplier<Diagnostic> fault) {
        Alike kind = kinds.get(key);
        if (kind == null) {
            kinds.put(key, new Alike(fault.get()));
        } else if (kind.more++ < MOST_OTHERS_SHOWN) {
            Diagnostic other = fault.get();
            // The advice, which follows a semicolon, has been given.
            int advice = other.message().lastIndexOf("; ");
            boolean repeats =
                    advice > 0 && kind.first.message().endsWith(other.message().substring(advice));
            kind.others.add("- " + PathText.name(other.location().file()) + ":"
                    + other.location().line() + " "
                    + (repeats ? other.message().substring(0, advice) : other.message()));
        }
    }

    /** Whether nothing keeps the temple from opening. */
    boolean isEmpty() {
        return !any;
    }

    void reportTo(Diagnostics problems) {
        int room = Diagnostics.MOST_LISTED;
        for (Alike kind : kinds.values()) {
            List<String> lines = new ArrayList<>(kind.others);
            if (kind.more > 0) {
                lines.add(
                        0,
                        "The same goes for " + Wording.count(kind.more, "more place")
                                + (kind.more > MOST_OTHERS_SHOWN ? ", such as:" : ":"));
            }
            // Past the limit, a fault must still keep the temple from opening.
            if (room-- > 0 || problems.errorCount() == 0) {
                problems.add(kind.first.plusDetails(lines));
            }
        }
    }
}
