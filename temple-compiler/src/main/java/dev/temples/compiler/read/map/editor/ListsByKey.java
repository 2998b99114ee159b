package dev.temples.compiler.read.map.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values gathered under their keys. Both stay in the order in which they came. */
public final class ListsByKey<K, V> {
    private final Map<K, List<V>> lists = new LinkedHashMap<>();

    public void add(K key, V value) {
        List<V> list = lists.get(key);
        if (list == null) {
            list = new ArrayList<>(2);
            lists.put(key, list);
        }
        list.add(value);
    }

    /** Empty if nothing was added under the key. */
    public List<V> get(K key) {
        return lists.getOrDefault(key, List.of());
    }

    public Set<K> keys() {
        return lists.keySet();
    }
}
