package dev.temples.compiler;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What {@link TempleFix} is to do. With neither a repair nor a key, it lists the repairs.
 *
 * @param file a temple's file, or its plan
 * @param repair the repair to apply, by its number in that list, from 1
 * @param moveKeys the keys to move under {@code properties}
 * @param dryRun whether to show the change, and write nothing
 */
public record FixOrder(Path file, OptionalInt repair, List<String> moveKeys, boolean dryRun) {
    /** Copies the list. */
    public FixOrder {
        moveKeys = List.copyOf(moveKeys);
    }

    /** Reads the repair's number, and the keys with commas between them, as this tool's user typed them. */
    public static FixOrder parse(
            Path file, Optional<String> repair, Optional<String> moveKeys, boolean dryRun, Tool tool)
            throws SetupException {
        List<String> keys = Stream.of(moveKeys.orElse("").split(",", -1))
                .map(String::strip)
                .filter(key -> !key.isEmpty())
                .distinct()
                .toList();
        if (moveKeys.isPresent() && keys.isEmpty()) {
            throw new SetupException(tool.nameOf("moveKeys") + " needs the names of keys, with commas between them.");
        } else if (repair.isEmpty()) {
            return new FixOrder(file, OptionalInt.empty(), keys, dryRun);
        } else if (!repair.get().strip().matches("[0-9]{1,9}")) {
            throw new SetupException(
                    tool.nameOf("repair") + " must be the number of a repair, not \"" + repair.get() + "\".");
        }
        return new FixOrder(file, OptionalInt.of(Integer.parseInt(repair.get().strip())), keys, dryRun);
    }
}
