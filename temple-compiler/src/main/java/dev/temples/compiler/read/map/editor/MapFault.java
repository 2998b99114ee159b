package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;

/** Ends the reading of a file. An editor wrote it, so the first fault is as a rule the only one. */
final class MapFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    MapFault(Location location, String message) {
        super(message, null, false, false);
        this.diagnostic = Diagnostic.error(location, message);
    }

    boolean isPastALimit() {
        return diagnostic.message().contains(MapLimit.PAST);
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
