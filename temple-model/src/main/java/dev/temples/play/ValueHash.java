package dev.temples.play;

import dev.temples.model.Item;
import java.util.List;
import java.util.Optional;

/** Feeds nested values of the model into a {@link Digest}. Games store the result, so the order must never change. */
abstract class ValueHash {
    final Digest digest;

    ValueHash(Digest digest) {
        this.digest = digest;
    }

    /** Adds a value that is no list, no optional and no item. */
    abstract void addPart(Object value);

    final void addAll(Object... values) {
        for (Object value : values) {
            if (value instanceof Optional<?> optional) {
                addAll(optional.isPresent() ? List.of(optional.get()) : List.of());
            } else if (value instanceof List<?> list) {
                digest.add(list.size());
                addAll(list.toArray());
            } else if (value instanceof Item item) {
                digest.add(Fingerprint.of(item));
            } else {
                addPart(value);
            }
        }
    }
}
