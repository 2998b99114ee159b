package dev.temples.compiler.json;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The file that a tree came from, and where its faults go. */
final class FileFaults {
    final Path file;
    final Diagnostics problems;
    private final Set<String> shadowed = new HashSet<>();
    /** For each mechanic with a fault, the mark before its first. A game may have used the key for its own data. */
    private final Map<String, Integer> misfits = new LinkedHashMap<>();

    private int count;
    private int uncheckedValues;

    FileFaults(Path file, Diagnostics problems) {
        this.file = file;
        this.problems = problems;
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

    void unchecked(Location location, String message) {
        if (uncheckedValues++ < Diagnostics.MOST_LISTED) {
            problems.add(Diagnostic.of(new Finding(Rule.UNCHECKED_KEY, message, List.of()), location));
        }
    }

    /** Takes the next fault for one of this mechanic, which is listed after any other that it holds. */
    void blame(String key, boolean holdsAnother) {
        if (count <= Diagnostics.MOST_LISTED) {
            Integer earlier = holdsAnother ? misfits.remove(key) : null;
            misfits.putIfAbsent(key, earlier != null ? earlier : problems.mark());
        }
    }

    /** Gives the first fault of each key the one command that moves them all, for Maven and for any other build. */
    void offerToMoveMisfits() {
        String path = PathText.of(file);
        String typed = path.matches("[\\w./-]+") ? path : '"' + path + '"';
        String keys = String.join(",", misfits.keySet());
        misfits.forEach((key, mark) -> {
            problems.explainFirstFaultSince(
                    mark,
                    "If \"" + key + "\" is the game's own data, move it under \"properties\": mvn temples:fix"
                            + " -Dtemples.file=" + typed + " -Dtemples.moveKeys=" + keys);
            problems.explainFirstFaultSince(
                    mark, "Without Maven: java -jar temples.jar fix " + typed + " --move-keys " + keys);
        });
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
