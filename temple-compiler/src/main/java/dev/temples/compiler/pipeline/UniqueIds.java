package dev.temples.compiler.pipeline;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import java.util.HashMap;
import java.util.Map;

/** Reports and saves tell temples apart by id, so no two may share one. */
public final class UniqueIds {
    private final Map<String, Location> taken = new HashMap<>();

    /** Notes the temple's id, and adds an error if an earlier temple has it. */
    public FileOutcome claim(FileOutcome outcome) {
        if (outcome.checked().isEmpty()) {
            return outcome;
        }
        Location location = outcome.checked().get().source().location();
        Location first = taken.putIfAbsent(outcome.id(), location);
        if (first == null || hasClassNameClash(outcome, location)) {
            return outcome;
        }
        return outcome.plus(Diagnostic.error(
                location,
                "the id \"" + outcome.id() + "\" is also that of " + first + ". Give each temple its own \"id\""));
    }

    /** That error already asks for another id. */
    private static boolean hasClassNameClash(FileOutcome outcome, Location id) {
        return outcome.diagnostics().stream()
                .anyMatch(told -> told.rule().isEmpty() && told.location().equals(id));
    }
}
