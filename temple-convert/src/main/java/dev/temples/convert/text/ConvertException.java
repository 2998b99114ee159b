package dev.temples.convert.text;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import java.util.List;

/** Stops a conversion, with the places to look at. */
public final class ConvertException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Diagnostic> problems;

    /** One problem. */
    public ConvertException(Location location, String message) {
        this(List.of(Diagnostic.error(location, message)));
    }

    private ConvertException(List<Diagnostic> problems) {
        super(problems.get(0).toString());
        this.problems = List.copyOf(problems);
    }

    /** Stops if there is anything to report. */
    public static void throwIfAny(List<Diagnostic> problems) {
        if (!problems.isEmpty()) {
            throw new ConvertException(problems);
        }
    }

    /** What is wrong, and where. */
    public List<Diagnostic> problems() {
        return problems;
    }
}
