package dev.temples.compiler.json;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The file that a tree came from, and where its faults go. */
final class FileFaults {
    private final Path file;
    private final Diagnostics problems;
    private final Set<String> shadowed = new HashSet<>();
    private int count;
    private int uncheckedValues;

    FileFaults(Path file, Diagnostics problems) {
        this.file = file;
        this.problems = problems;
    }

    Path file() {
        return file;
    }

    void declare(String ownKey) {
        problems.declare(ownKey);
    }

    boolean isDeclared(String key) {
        return problems.isDeclared(key);
    }

    /** Warns, once for each name, of a key of the format that is read as the game's own. */
    void shadowed(JsonValue member) {
        if (shadowed.add(member.key())) {
            String message = member.subject()
                    + " is under \"ownKeys\", so it is the game's own and the proof ignores it, but the"
                    + " format has a key of that name too; move yours under \"properties\", and take the name out of \"ownKeys\"";
            problems.add(Diagnostic.of(new Finding(Rule.SHADOWED_KEY, message, List.of()), member.keyLocation()));
        }
    }

    void unknownKey(JsonValue member, String place, JsonObject holder) {
        problems.unknownKey(
                member.key(),
                place,
                member.keyLocation(),
                () -> "the proof ignores " + member.subject() + " in " + place + holder.hint(member));
    }

    void withdraw(JsonValue member, String place) {
        problems.withdrawUnknownKey(member.key(), place, member.keyLocation());
    }

    void unchecked(Location location, String message) {
        if (uncheckedValues++ < Diagnostics.MOST_LISTED) {
            problems.add(Diagnostic.of(new Finding(Rule.UNCHECKED_KEY, message, List.of()), location));
        }
    }

    void error(Location location, String message) {
        if (count <= Diagnostics.MOST_LISTED) {
            problems.error(
                    location,
                    count++ < Diagnostics.MOST_LISTED
                            ? message
                            : "there are more faults; only a file's first 1,000 are listed");
        }
    }
}
