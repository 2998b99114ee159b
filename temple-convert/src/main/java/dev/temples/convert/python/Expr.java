package dev.temples.convert.python;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.text.ConvertException;
import java.util.List;
import java.util.Map;

/** A piece of a table. Each accessor stops the conversion at this piece if it has another shape. */
public sealed interface Expr {
    /** Where it starts. */
    Location location();

    /** A name, with any dots in it: {@code DoorKind.Trap}. */
    record Name(String text, Location location) implements Expr {}

    /** A string. */
    record Text(String value, Location location) implements Expr {}

    /** A whole number. */
    record Whole(int value, Location location) implements Expr {}

    /** A list or a tuple. */
    record Items(List<Expr> values, Location location) implements Expr {}

    /** A dictionary. */
    record Dict(List<Map.Entry<Expr, Expr>> values, Location location) implements Expr {}

    /** A value that depends on an {@code if}, which no accessor takes. */
    record Choice(Location location) implements Expr {}

    /** A call, with the calls chained onto it: {@code door(...).pos(1)}. */
    record Chain(Call first, List<Call> rest, Location location) implements Expr {}

    /** This string's value. */
    default String string() {
        if (this instanceof Text text) {
            return text.value();
        }
        throw expected("a string");
    }

    /** This number's value. */
    default int number() {
        if (this instanceof Whole whole) {
            return whole.value();
        }
        throw expected("a whole number");
    }

    /** This number's value, which must lie between 0 and {@code max}. */
    default int numberUpTo(int max) {
        if (number() < 0 || number() > max) {
            throw expected("a number from 0 to 0x" + Integer.toHexString(max));
        }
        return number();
    }

    /** This name. */
    default String name() {
        if (this instanceof Name name) {
            return name.text();
        }
        throw expected("a name");
    }

    /** Whether this is the given name. */
    default boolean is(String text) {
        return this instanceof Name name && name.text().equals(text);
    }

    /** What this name stands for, of the names that the reader knows as a {@code what}. */
    default <T> T oneOf(Map<String, T> known, String what) {
        T value = known.get(name());
        if (value == null) {
            throw new ConvertException(location(), "the reader does not know the " + what + " " + name());
        }
        return value;
    }

    /** The members of this list or tuple; none for {@code None}. */
    default List<Expr> items() {
        if (this instanceof Items items) {
            return items.values();
        }
        if (is("None")) {
            return List.of();
        }
        throw expected("a list");
    }

    /** The members of this tuple, of which there must be {@code size}. */
    default List<Expr> tuple(int size) {
        if (items().size() != size) {
            throw expected("a tuple of " + size);
        }
        return items();
    }

    /** The entries of this dictionary. */
    default List<Map.Entry<Expr, Expr>> entries() {
        if (this instanceof Dict dict) {
            return dict.values();
        }
        throw expected("a dictionary");
    }

    /** This chain of calls, which must start with a call of {@code function}. */
    default Chain chain(String function) {
        if (this instanceof Chain chain && chain.first().name().equals(function)) {
            return chain;
        }
        throw expected("a call of " + function);
    }

    /** This call of {@code function}, with nothing chained onto it. */
    default Call call(String function) {
        Chain chain = chain(function);
        if (!chain.rest().isEmpty()) {
            throw chain.rest().get(0).unknown();
        }
        return chain.first();
    }

    private ConvertException expected(String shape) {
        String found = this instanceof Choice ? "a value that depends on an if" : "something else";
        return new ConvertException(location(), "the reader expects " + shape + " here, and finds " + found);
    }
}
