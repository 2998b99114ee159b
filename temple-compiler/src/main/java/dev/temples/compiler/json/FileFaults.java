package dev.temples.compiler.json;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import java.nio.file.Path;
import java.util.List;

/** The file that a tree came from, and where its faults go. */
final class FileFaults {
    private final Path file;
    private final Diagnostics problems;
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
