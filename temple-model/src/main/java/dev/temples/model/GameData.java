package dev.temples.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's own properties on a temple or a room. A value is a {@link String}, a {@link Boolean}, a {@link BigDecimal},
 * a nested {@code GameData}, or a {@link List} of values in which {@link Gap#NULL} stands for JSON's null.
 *
 * <p>A getter is empty when the key is absent, and throws {@link IllegalStateException} when it holds another type.
 */
public final class GameData {
    /** No properties. */
    public static final GameData EMPTY = new GameData(new TreeMap<>());

    /** A null in a list. */
    public enum Gap {
        NULL
    }

    private final Map<String, Object> values;

    private GameData(SortedMap<String, Object> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /** These properties. Any {@link Number} is accepted for a {@link BigDecimal}. */
    public static GameData of(Map<String, ?> values) {
        SortedMap<String, Object> copy = new TreeMap<>();
        for (Map.Entry<String, ?> entry : values.entrySet()) {
            copy.put(entry.getKey(), immutable(entry.getValue()));
        }
        return new GameData(copy);
    }

    /** These properties with one added or replaced. */
    public GameData with(String key, Object value) {
        SortedMap<String, Object> copy = new TreeMap<>(values);
        copy.put(key, immutable(value));
        return new GameData(copy);
    }

    private static Object immutable(Object value) {
        if (value instanceof String || value instanceof Boolean || value instanceof GameData || value instanceof Gap) {
            return value;
        }
        if (value instanceof Number number) {
            return new BigDecimal(number.toString());
        }
        if (value instanceof List<?> list) {
            List<Object> copy = new ArrayList<>();
            for (Object element : list) {
                copy.add(immutable(element));
            }
            return List.copyOf(copy);
        }
        throw new IllegalArgumentException(
                "A property cannot be a " + value.getClass().getName());
    }

    /** Every property, sorted by key. */
    public Map<String, Object> asMap() {
        return values;
    }

    /** Whether there are no properties. */
    public boolean isEmpty() {
        return values.isEmpty();
    }

    /** The text under this key. */
    public Optional<String> getString(String key) {
        return get(key, String.class);
    }

    /** The truth value under this key. */
    public Optional<Boolean> getBoolean(String key) {
        return get(key, Boolean.class);
    }

    /** The number under this key, exactly as written. */
    public Optional<BigDecimal> getNumber(String key) {
        return get(key, BigDecimal.class);
    }

    /** The whole number under this key. */
    public OptionalInt getInt(String key) {
        Optional<BigDecimal> number = getNumber(key);
        try {
            return number.isPresent() ? OptionalInt.of(number.get().intValueExact()) : OptionalInt.empty();
        } catch (ArithmeticException e) {
            throw new IllegalStateException("Property " + key + " is not an int: " + values.get(key), e);
        }
    }

    /** The number under this key, rounded to a double. */
    public OptionalDouble getDouble(String key) {
        Optional<BigDecimal> number = getNumber(key);
        return number.isPresent() ? OptionalDouble.of(number.get().doubleValue()) : OptionalDouble.empty();
    }

    /** The object under this key. */
    public Optional<GameData> getObject(String key) {
        return get(key, GameData.class);
    }

    /** The list under this key, whose elements are all of this type; an empty list when the key is absent. */
    public <T> List<T> getList(String key, Class<T> elementType) {
        Object value = values.getOrDefault(key, List.of());
        if (!(value instanceof List<?> list)) {
            throw new IllegalStateException("Property " + key + " is not a list: " + value);
        }
        List<T> elements = new ArrayList<>();
        for (Object element : list) {
            elements.add(cast(key, element, elementType));
        }
        return List.copyOf(elements);
    }

    private <T> Optional<T> get(String key, Class<T> type) {
        Object value = values.get(key);
        return value == null ? Optional.empty() : Optional.of(cast(key, value, type));
    }

    private static <T> T cast(String key, Object value, Class<T> type) {
        if (!type.isInstance(value)) {
            throw new IllegalStateException("Property " + key + " is not a " + type.getSimpleName() + ": " + value);
        }
        return type.cast(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameData that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
