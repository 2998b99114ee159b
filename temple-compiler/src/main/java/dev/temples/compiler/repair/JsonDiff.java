package dev.temples.compiler.repair;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.JsonEdit.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The edits that turn one JSON object into another, each as deep in as it can be, so that comments round it survive. */
final class JsonDiff {
    private final List<JsonEdit> edits = new ArrayList<>();
    private final List<String> path = new ArrayList<>();
    private final boolean intoLists;

    private JsonDiff(boolean intoLists) {
        this.intoLists = intoLists;
    }

    /** For a program to apply, in order. */
    static List<JsonEdit> edits(JsonTree before, JsonTree after) {
        JsonDiff diff = new JsonDiff(true);
        diff.compareObjects(before, after);
        return diff.edits;
    }

    /** For a person to follow, such as {@code set sides.east to "door"}. A changed list is given whole. */
    static List<String> instructions(JsonTree before, JsonTree after) {
        JsonDiff diff = new JsonDiff(false);
        diff.compareObjects(before, after);
        return diff.edits.stream()
                .map(edit -> (edit.value().isPresent() ? "set " : "remove ")
                        + String.join(".", edit.path())
                        + edit.value().map(value -> " to " + value).orElse(""))
                .toList();
    }

    private void compareObjects(JsonTree before, JsonTree after) {
        for (String key : after.keys()) {
            compare(key, before.get(key).orElse(null), after.get(key).orElseThrow());
        }
        for (String key : before.keys()) {
            if (!after.has(key)) {
                note(Operation.REMOVE, key, null);
            }
        }
    }

    private void compare(String step, @Nullable Object before, Object after) {
        if (before == null) {
            note(Operation.ADD, step, after);
        } else if (before instanceof JsonTree old && after instanceof JsonTree changed) {
            within(step, () -> compareObjects(old, changed));
        } else if (intoLists && before instanceof List<?> old && after instanceof List<?> changed) {
            within(step, () -> compareLists(old, changed));
        } else if (!before.equals(after)) {
            note(Operation.REPLACE, step, after);
        }
    }

    private void within(String step, Runnable comparison) {
        path.add(step);
        comparison.run();
        path.remove(path.size() - 1);
    }

    private void compareLists(List<?> before, List<?> after) {
        List<Object> left = new ArrayList<>(before);
        for (int i = 0; i < left.size() || i < after.size(); i++) {
            while (left.size() > after.size()
                    && i < left.size()
                    && (i == after.size() || !left.get(i).equals(after.get(i)))) {
                note(Operation.REMOVE, Integer.toString(i), null);
                left.remove(i);
            }
            if (i < left.size()) {
                compare(Integer.toString(i), left.get(i), after.get(i));
            } else if (i < after.size()) {
                note(Operation.ADD, JsonEdit.END, after.get(i));
            }
        }
    }

    private void note(Operation operation, String step, @Nullable Object value) {
        List<String> where = new ArrayList<>(path);
        where.add(step);
        edits.add(new JsonEdit(operation, where, Optional.ofNullable(value).map(JsonTree::inline)));
    }
}
