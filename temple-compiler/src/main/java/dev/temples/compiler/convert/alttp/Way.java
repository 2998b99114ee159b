package dev.temples.compiler.convert.alttp;

import dev.temples.compiler.dungeon.CellSide;
import java.util.List;
import java.util.Optional;

/**
 * One direction of a passage between two areas.
 *
 * @param door the exit, or a made-up warp for a walk outside
 * @param far the door at the other end, where the passage has two
 */
record Way(Area from, Door door, Area to, Optional<Door> far) {
    /** From the side that bars most to the side that bars least. */
    static final List<CellSide> STRICTEST_FIRST = List.of(
            CellSide.BIG_KEY, CellSide.SMALL_KEY, CellSide.BOMB, CellSide.ITEM, CellSide.SHUTTER, CellSide.OPEN);

    static final String BIG_KEY = "the Big Key";

    Door.Type type() {
        return door.type();
    }

    /** A doorway is as strict as its stricter end. The lock of stairs bars only the end that has it. */
    CellSide side() {
        CellSide other = type() == Door.Type.DOORWAY ? far.orElse(door).side() : door.side();
        return STRICTEST_FIRST.indexOf(other) < STRICTEST_FIRST.indexOf(door.side()) ? other : door.side();
    }

    /** A name for what bars it, the same from both ends. All Big Key doors share one, as they open together. */
    Optional<String> lock() {
        String other = far.orElse(door).name();
        return switch (side()) {
            case BIG_KEY -> Optional.of(BIG_KEY);
            case SMALL_KEY ->
                Optional.of("the lock of "
                        + (type() == Door.Type.DOORWAY && other.compareTo(door.name()) < 0 ? other : door.name()));
            default -> Optional.empty();
        };
    }

    /** Whether the two are the same passage, walked in opposite directions. */
    boolean isBackOf(Way other) {
        return far.isPresent()
                ? far.get().name().equals(other.door.name())
                : other.far.isEmpty() && type() == other.type() && from.equals(other.to) && to.equals(other.from);
    }
}
