package dev.temples.compiler.read;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.json.JsonTree;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The one line to paste that declares every undeclared key of a run. */
public final class OwnKeysLine {
    private final SortedSet<String> names = new TreeSet<>();

    /** Takes in the keys that these diagnostics report. */
    public OwnKeysLine gather(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.unknownKey().isPresent()) {
                names.add(diagnostic.unknownKey().get());
            }
        }
        return this;
    }

    /** The names gathered, sorted. */
    public List<String> names() {
        return List.copyOf(names);
    }

    /** One file's diagnostics, with the line beneath the last unknown key. */
    public List<Diagnostic> addTo(List<Diagnostic> diagnostics) {
        List<Diagnostic> told = new ArrayList<>(diagnostics);
        for (int i = told.size() - 1; i >= 0; i--) {
            if (told.get(i).unknownKey().isPresent()) {
                told.set(i, told.get(i).plusDetails(lines()));
                break;
            }
        }
        return told;
    }

    private List<String> lines() {
        return List.of(
                "If a key bars or opens a way, say that in the format's own words. Declare those that are only the"
                        + " game's own data, at the top of the file or once for the whole project:",
                "\"ownKeys\": " + JsonTree.inline(names()) + ",");
    }
}
