package dev.temples.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** Keeps the order, so that one save always gives one text. */
    static Map<String, String> whole(@Nullable Map<String, String> values, String name) {
        Map<String, String> map = new LinkedHashMap<>(present(values, name));
        whole(new ArrayList<>(map.values()), name);
        return Collections.unmodifiableMap(map);
    }
}
