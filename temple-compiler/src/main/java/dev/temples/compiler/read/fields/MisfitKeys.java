package dev.temples.compiler.read.fields;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonValue;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The keys of mechanics whose values have faults. A game may have used such a name for its own data. */
public final class MisfitKeys {
    private final Diagnostics problems;
    private final Map<String, Integer> firstFaults = new LinkedHashMap<>();

    /** For one file, whose faults go to these diagnostics. */
    public MisfitKeys(Diagnostics problems) {
        this.problems = problems;
    }

    /** Reads a member, and notes its key if that finds a fault. */
    public <T> T read(JsonValue member, Function<JsonValue, T> reader) {
        int errors = problems.errorCount();
        int mark = problems.mark();
        T value = reader.apply(member);
        if (problems.errorCount() > errors) {
            firstFaults.putIfAbsent(member.key(), mark);
        }
        return value;
    }

    /** Gives the first fault of each key the one command that moves them all, for Maven and for any other build. */
    public void offerToMove(Path file) {
        String path = PathText.of(file);
        String typed = path.matches("[\\w./-]+") ? path : '"' + path + '"';
        String keys = String.join(",", firstFaults.keySet());
        for (Map.Entry<String, Integer> key : firstFaults.entrySet()) {
            problems.explainFirstFaultSince(
                    key.getValue(),
                    "If \"" + key.getKey() + "\" is the game's own data, move it under \"properties\": mvn temples:fix"
                            + " -Dtemples.file=" + typed + " -Dtemples.moveKeys=" + keys);
            problems.explainFirstFaultSince(
                    key.getValue(), "Without Maven: java -jar temples.jar fix " + typed + " --move-keys " + keys);
        }
    }
}
