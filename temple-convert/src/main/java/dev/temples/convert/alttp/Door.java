package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.diagnostic.Location;
import java.util.List;

/**
 * One exit of an area.
 *
 * @param screens where it is: two screens for a door in the middle of a wall, none where the tables do not say
 * @param climb the floors that it climbs, which is -1 for stairs down
 * @param side what it is as a side between two cells
 * @param seals whether it shuts behind the hero until the room is done
 * @param noExit whether it can only be entered by
 */
record Door(
        String name,
        Type type,
        List<Screen> screens,
        int climb,
        CellSide side,
        boolean seals,
        boolean noExit,
        Location location) {
    enum Type {
        /** A door or an open edge between two screens. */
        DOORWAY,
        STAIRS,
        HOLE,
        WARP,
        /** A way between two areas of one room: a ledge, a gap or a barrier. */
        PATH
    }
}
