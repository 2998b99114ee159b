package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.draft.Draft;
import dev.temples.convert.draft.Spot;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The cells of a dungeon while its passages are built: where its areas are, and which cells form one hall. */
final class CellGrid {
    final Draft draft = new Draft();
    final Graph<Spot> steps = new Graph<>();
    final Placement placement;

    private final Storeys storeys;
    private final Graph<Spot> halls = new Graph<>();

    CellGrid(Original original, Placement placement, Storeys storeys) {
        this.placement = placement;
        this.storeys = storeys;
        original.areas().forEach(area -> spots(area).forEach(draft::add));
    }

    Spot spot(Screen screen) {
        return storeys.spot(screen);
    }

    List<Spot> spots(Area area) {
        return placement.of(area).stream().map(this::spot).toList();
    }

    /** The cell that holds one of an area's doors. */
    Spot spotOf(Area area, Door door) {
        return spot(placement.screenOf(area, door));
    }

    /** The cells of the hall that this one is in, nearest first. */
    Set<Spot> hall(Spot spot) {
        return halls.reach(spot);
    }

    /** Makes two neighbours part of one hall. */
    void widen(Spot a, Spot b, CellSide side) {
        draft.join(a, b, side);
        halls.addBothWays(a, b, Optional.empty());
        steps.addBothWays(a, b, Optional.empty());
    }
}
