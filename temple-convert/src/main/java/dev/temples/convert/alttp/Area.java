package dev.temples.convert.alttp;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.python.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the randomizer's regions: a room, or a part of one such as a ledge. */
record Area(String name, List<Door> exits, List<Expr> locations, Location location) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Area that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
