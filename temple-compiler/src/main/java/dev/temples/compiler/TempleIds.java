package dev.temples.compiler;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.source.SourcedTemple;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An id names report files, so it must be a file name on every system, and no other temple's. */
final class TempleIds {
    private static final int MAX_BYTES = 120;
    private static final String FORBIDDEN = "/\\:*?\"<>|";
    private static final Set<String> DEVICES = Set.of("con", "prn", "aux", "nul");

    private final Map<String, SourcedTemple> taken = new HashMap<>();

    /** Gives the temple its id, or refuses it and says why. */
    Outcome claim(Outcome outcome) {
        Optional<Diagnostic> objection =
                outcome.checked().isPresent() ? take(outcome.checked().get().source()) : Optional.empty();
        return objection.isPresent() ? outcome.refused(objection.get()) : outcome;
    }

    private Optional<Diagnostic> take(SourcedTemple source) {
        String id = source.temple().id();
        Location location = source.location();
        Optional<String> fault = faultAsFileName(id);
        if (fault.isPresent()) {
            return Optional.of(Diagnostic.error(
                    location,
                    "the id \"" + id + "\" names this temple's report files, so it " + fault.get()
                            + ". Use an id such as \"old-crypt\", and \"name\" for what players see"));
        }
        SourcedTemple first = taken.putIfAbsent(id.toLowerCase(Locale.ROOT), source);
        if (first == null) {
            return Optional.empty();
        }
        String other = first.temple().id();
        String clash =
                other.equals(id) ? "is also the id of " : "differs only in letter case from \"" + other + "\" in ";
        return Optional.of(Diagnostic.error(
                location, "the id \"" + id + "\" " + clash + first.location() + ". Give each temple its own \"id\""));
    }

    private static Optional<String> faultAsFileName(String id) {
        if (id.isBlank()) {
            return Optional.of("cannot be empty");
        }
        for (int i = 0; i < id.length(); i++) {
            char letter = id.charAt(i);
            if (Character.isISOControl(letter)) {
                return Optional.of("cannot hold a control character");
            }
            if (FORBIDDEN.indexOf(letter) >= 0) {
                return Optional.of("cannot hold " + letter);
            }
        }
        if (id.startsWith(".") || id.endsWith(".") || !id.strip().equals(id)) {
            return Optional.of("cannot start or end with a dot or a space");
        }
        if (id.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            return Optional.of("cannot be longer than " + MAX_BYTES + " bytes");
        }
        return isDevice(id) ? Optional.of("cannot be a name that Windows keeps for a device") : Optional.empty();
    }

    private static boolean isDevice(String id) {
        String name = (id.contains(".") ? id.substring(0, id.indexOf('.')) : id).toLowerCase(Locale.ROOT);
        boolean port = name.startsWith("com") || name.startsWith("lpt");
        return DEVICES.contains(name) || (port && name.length() == 4 && Character.isDigit(name.charAt(3)));
    }
}
