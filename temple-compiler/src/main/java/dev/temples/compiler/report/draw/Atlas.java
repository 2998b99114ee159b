package dev.temples.compiler.report.draw;

import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Position;
import java.util.List;

/**
 * A temple's maps, and the spots on them that can be selected. The page refers to spots by number, so that no user's
 * text becomes an identifier. Spot {@code i} is room {@code i} of the temple, and the things of a map follow.
 */
public interface Atlas {
    /** The floors from the bottom up, or a map's levels in their order. */
    List<FloorMap> floors();

    /** The spot that a finding means by this cell or tile; -1 if there is none. */
    int spot(Position cell);

    /** The floor's number, x and y of a tile that is more exact than its spot, which is then a whole area; else empty. */
    List<Integer> pin(Position cell);

    /** What the page says of each spot. See {@code room-card.js}. */
    JsonTree cards();

    /** Where the hero is at the start, and then during each move. See {@code points} in {@code player.js}. */
    List<JsonTree> course();

    /** The length of the hero's step from tile to tile in a drawing; 0 if the hero goes from room to room. */
    int stride();
}
