package dev.temples.compiler.diagnostic;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Gathers the problems of one temple's files, so that one of them does not hide the next. Not thread-safe. */
public final class Diagnostics {
    /** A generated file can hold millions of one slip, which would fill the memory and then the log. */
    public static final int MOST_LISTED = 1_000;

    /** One name in one kind of object, however often it stands there. */
    private static final class UnknownKey {
        final String name;
        final Location first;
        final Supplier<String> message;
        int count;

        UnknownKey(String name, Location first, Supplier<String> message) {
            this.name = name;
            this.first = first;
            this.message = message;
        }
    }

    private final List<Diagnostic> found = new ArrayList<>();
    private final Map<List<Object>, UnknownKey> unknownKeys = new LinkedHashMap<>();
    private final Set<String> ownKeys;
    private int errors;

    /** For a project that declares no keys. */
    public Diagnostics() {
        this(List.of());
    }

    /** For a project that declares these keys as the game's own. */
    public Diagnostics(Collection<String> ownKeys) {
        this.ownKeys = new HashSet<>(ownKeys);
    }

    /** Notes a fault in a file. */
    public void error(Location location, String message) {
        add(Diagnostic.error(location, message));
    }

    /** Notes a problem. */
    public void add(Diagnostic diagnostic) {
        found.add(diagnostic);
        Rule rule = diagnostic.rule().orElse(null);
        boolean opensAnyway = rule == Rule.UNCHECKED_KEY || rule == Rule.AMBIGUOUS_MAP;
        errors += diagnostic.severity() == Severity.ERROR && !opensAnyway ? 1 : 0;
    }

    /** A mark for {@link #explainFirstFaultSince}. */
    public int mark() {
        return found.size();
    }

    /** Puts a line beneath the first fault in a file that was noted after the mark. */
    public void explainFirstFaultSince(int mark, String line) {
        for (int i = mark; i < found.size(); i++) {
            if (found.get(i).rule().isEmpty()) {
                found.set(i, found.get(i).plusDetails(List.of(line)));
                return;
            }
        }
    }

    /** Takes this key for the game's own, wherever it was or will be met. */
    public void declare(String ownKey) {
        ownKeys.add(ownKey);
    }

    /** Whether the key has been declared so far. */
    public boolean isDeclared(String key) {
        return ownKeys.contains(key);
    }

    /**
     * Notes a key that the format does not define. It is judged last, since a plan read later may still declare it.
     *
     * @param place the kind of object that holds it
     */
    public void unknownKey(String name, String place, Location location, Supplier<String> message) {
        List<Object> kind = List.of(location.file(), place, name);
        unknownKeys.computeIfAbsent(kind, absent -> new UnknownKey(name, location, message)).count++;
    }

    /** Takes back one {@link #unknownKey}, of which a fault now tells. */
    public void withdrawUnknownKey(String name, String place, Location location) {
        List<Object> kind = List.of(location.file(), place, name);
        UnknownKey key = unknownKeys.get(kind);
        if (key != null && --key.count == 0) {
            unknownKeys.remove(kind);
        }
    }

    /**
     * How many errors there are so far, but for {@code unchecked-key} and {@code ambiguous-map}, which stop nothing. A
     * stage compares two counts to learn whether it failed.
     */
    public int errorCount() {
        return errors;
    }

    /** Everything noted, in order, and then the unknown keys that nothing declared. */
    public List<Diagnostic> all() {
        List<Diagnostic> all = new ArrayList<>(found);
        for (UnknownKey key : unknownKeys.values()) {
            if (!ownKeys.contains(key.name) && all.size() - found.size() < MOST_LISTED) {
                List<String> details = key.count == 1
                        ? List.of()
                        : List.of("The file has it in " + Wording.count(key.count - 1, "more place") + ".");
                all.add(Diagnostic.of(new Finding(Rule.UNCHECKED_KEY, key.message.get(), List.of()), key.first)
                        .about(key.name)
                        .plusDetails(details));
            }
        }
        return List.copyOf(all);
    }
}
