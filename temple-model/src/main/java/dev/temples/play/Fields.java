package dev.temples.play;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the fields of a save, where a JSON library passes null for whatever a damaged file lacks. */
final class Fields {
    private Fields() {}

    static <T> T present(@Nullable T value, String name) {
        if (value == null) {
            throw SaveException.damaged("\"" + name + "\" is missing");
        }
        return value;
    }

    static <T> List<T> whole(@Nullable List<T> values, String name) {
        List<T> list = present(values, name);
        for (T value : list) {
            if (value == null) {
                throw SaveException.damaged("\"" + name + "\" has a gap");
            }
        }
        return List.copyOf(list);
    }
}
