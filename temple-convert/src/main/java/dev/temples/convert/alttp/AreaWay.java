package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.draft.Barriers;
import java.util.Optional;

/**
 * One direction of a passage between two areas.
 *
 * @param door the exit, or a made-up warp for a walk outside
 * @param far the door at the other end, where the passage has two
 */
record AreaWay(Area from, Door door, Area to, Optional<Door> far) {

    Door.Type type() {
        return door.type();
    }

    /** A doorway is as strict as its stricter end. The lock of stairs bars only the end that has it. */
    CellSide side() {
        return type() == Door.Type.DOORWAY
                ? Barriers.stricter(door.side(), far.orElse(door).side())
                : door.side();
    }

    /** A name for what bars it, the same from both ends. All Big Key doors share one, as they open together. */
    Optional<String> lock() {
        String other = far.orElse(door).name();
        return switch (side()) {
            case BIG_KEY -> Optional.of("the Big Key");
            case SMALL_KEY ->
                Optional.of("the lock of "
                        + (type() == Door.Type.DOORWAY && other.compareTo(door.name()) < 0 ? other : door.name()));
            default -> Optional.empty();
        };
    }

    /** Whether the two are the same passage, walked in opposite directions. */
    boolean isBackOf(AreaWay other) {
        return far.isPresent()
                ? far.get().name().equals(other.door.name())
                : other.far.isEmpty() && type() == other.type() && from.equals(other.to) && to.equals(other.from);
    }
}
