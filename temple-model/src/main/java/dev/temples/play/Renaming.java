package dev.temples.play;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Says which switches or items a patch has renamed. */
final class Renaming {
    private Renaming() {}

    /**
     * The name that each earlier one has now. A name that has gone is the new one that alone is like it. If as many of
     * the rest have gone as have come, they are the same, in order.
     */
    static Map<String, String> of(
            Collection<String> before, Collection<String> after, BiPredicate<String, String> alike) {
        Map<String, String> names = new HashMap<>();
        before.stream().filter(after::contains).forEach(name -> names.put(name, name));
        List<String> lost = new ArrayList<>(before);
        List<String> added = new ArrayList<>(after);
        added.removeIf(lost::remove);
        for (String old : lost) {
            List<String> heirs =
                    added.stream().filter(now -> alike.test(old, now)).collect(Collectors.toList());
            if (heirs.size() == 1
                    && lost.stream().filter(it -> alike.test(it, heirs.get(0))).count() == 1) {
                names.put(old, heirs.get(0));
            }
        }
        lost.removeIf(names::containsKey);
        added.removeIf(names::containsValue);
        for (int i = 0; i < lost.size() && lost.size() == added.size(); i++) {
            names.put(lost.get(i), added.get(i));
        }
        return names;
    }
}
