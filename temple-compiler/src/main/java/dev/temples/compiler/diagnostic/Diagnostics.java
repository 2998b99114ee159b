package dev.temples.compiler.diagnostic;

import dev.temples.audit.Severity;
import java.util.ArrayList;
import java.util.List;

/** Gathers problems, so that one of them does not hide the next. Not thread-safe. */
public final class Diagnostics {
    private final List<Diagnostic> found = new ArrayList<>();
    private int errors;

    /** Notes a fault in a file. */
    public void error(Location location, String message) {
        add(Diagnostic.error(location, message));
    }

    /** Notes a problem. */
    public void add(Diagnostic diagnostic) {
        found.add(diagnostic);
        errors += diagnostic.severity() == Severity.ERROR ? 1 : 0;
    }

    /** How many errors there are so far. A stage compares two counts to learn whether it failed. */
    public int errorCount() {
        return errors;
    }

    /** Everything noted, in order. */
    public List<Diagnostic> all() {
        return List.copyOf(found);
    }
}
