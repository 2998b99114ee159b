package dev.temples.compiler.repair;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.JsonEdit.Operation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The edits that turn one JSON object into another, each as deep in as it can be, so that comments round it survive. */
final class JsonDiff {
    private final List<JsonEdit> edits = new ArrayList<>();

    private final boolean intoLists;

    private JsonDiff(JsonTree before, JsonTree after, boolean intoLists) {
        this.intoLists = intoLists;
        compare(List.of(), before, after);
    }

    /** For a program to apply, in order. */
    static List<JsonEdit> edits(JsonTree before, JsonTree after) {
        return new JsonDiff(before, after, true).edits;
    }

    /** For a person to follow, such as {@code set sides.east to "door"}. A changed list is given whole. Empty if they are alike. */
    static String instructions(JsonTree before, JsonTree after) {
        StringJoiner all = new StringJoiner(" and ");
        for (JsonEdit edit : new JsonDiff(before, after, false).edits) {
            String key = String.join(".", edit.path());
            all.add(
                    edit.value().isPresent()
                            ? "set " + key + " to " + edit.value().get()
                            : "remove " + key);
        }
        return all.toString();
    }

    /** What is absent is null. */
    private void compare(List<String> path, @Nullable Object before, @Nullable Object after) {
        if (before instanceof JsonTree old && after instanceof JsonTree changed) {
            Set<String> keys = new LinkedHashSet<>(changed.keys());
            keys.addAll(old.keys());
            for (String key : keys) {
                compare(
                        within(path, key),
                        old.get(key).orElse(null),
                        changed.get(key).orElse(null));
            }
        } else if (intoLists && before instanceof List<?> old && after instanceof List<?> changed) {
            compareLists(path, new ArrayList<>(old), changed);
        } else if (after == null) {
            edits.add(new JsonEdit(Operation.REMOVE, path, Optional.empty()));
        } else if (!after.equals(before)) {
            Operation operation = before == null ? Operation.ADD : Operation.REPLACE;
            edits.add(new JsonEdit(operation, path, Optional.of(JsonTree.inline(after))));
        }
    }

    private void compareLists(List<String> path, List<Object> left, List<?> after) {
        for (int i = 0; i < left.size() || i < after.size(); i++) {
            List<String> entry = within(path, i < left.size() ? Integer.toString(i) : JsonEdit.END);
            while (left.size() > after.size()
                    && (i == after.size() || !left.get(i).equals(after.get(i)))) {
                compare(entry, left.remove(i), null);
            }
            if (i < after.size()) {
                compare(entry, i < left.size() ? left.get(i) : null, after.get(i));
            }
        }
    }

    private static List<String> within(List<String> path, String step) {
        List<String> longer = new ArrayList<>(path);
        longer.add(step);
        return longer;
    }
}
