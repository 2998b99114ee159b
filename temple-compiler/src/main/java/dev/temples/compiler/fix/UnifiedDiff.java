package dev.temples.compiler.fix;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.Optional;

/** Shows an edit as {@code diff -u} would. */
public final class UnifiedDiff {
    private static final int CONTEXT = 3;

    private UnifiedDiff() {}

    /** The lines of the difference between two states of a JSON file; the first is empty if the file is new. */
    public static List<String> of(String name, Optional<byte[]> before, byte[] after) {
        List<String> old = before.map(UnifiedDiff::lines).orElse(List.of());
        return UnifiedDiffUtils.generateUnifiedDiff(
                before.isPresent() ? name : null, name, old, DiffUtils.diff(old, lines(after)), CONTEXT);
    }

    private static List<String> lines(byte[] file) {
        return new JsonText(file).text.toString().lines().toList();
    }
}
