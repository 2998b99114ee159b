package dev.temples.convert.draft;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Link;
import java.util.List;
import java.util.Optional;

/** How a converter compares and carries over what bars a passage. */
public final class Barriers {
    private static final List<CellSide> STRICTEST_FIRST = List.of(
            CellSide.BIG_KEY, CellSide.SMALL_KEY, CellSide.BOMB, CellSide.ITEM, CellSide.SHUTTER, CellSide.OPEN);

    private Barriers() {}

    /** The one that bars more. A wall, which is no passage at all, loses. */
    public static CellSide stricter(CellSide a, CellSide b) {
        return STRICTEST_FIRST.stream()
                .filter(side -> side == a || side == b)
                .findFirst()
                .orElse(CellSide.WALL);
    }

    /** The one that bars less. A wall loses here too. */
    public static CellSide looser(CellSide a, CellSide b) {
        return STRICTEST_FIRST.indexOf(a) > STRICTEST_FIRST.indexOf(b) ? a : b;
    }

    /** The key that a side needs, as a link's lock. */
    public static Optional<Link.Lock> lockOf(CellSide side) {
        return switch (side) {
            case SMALL_KEY -> Optional.of(Link.Lock.SMALL_KEY);
            case BIG_KEY -> Optional.of(Link.Lock.BIG_KEY);
            default -> Optional.empty();
        };
    }
}
