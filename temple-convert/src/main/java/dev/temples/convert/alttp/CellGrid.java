package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.draft.DraftDungeon;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The cells of a dungeon while its passages are built: where its areas are, and which cells form one hall. */
final class CellGrid {
    final DraftDungeon draft = new DraftDungeon();
    final Graph<DraftCell> steps = new Graph<>();
    final ScreenCover placement;

    private final Storeys storeys;
    private final Graph<DraftCell> halls = new Graph<>();

    CellGrid(Original original, ScreenCover placement, Storeys storeys) {
        this.placement = placement;
        this.storeys = storeys;
        original.areas().forEach(area -> spots(area).forEach(draft::add));
    }

    DraftCell spot(Screen screen) {
        return storeys.spot(screen);
    }

    List<DraftCell> spots(Area area) {
        return placement.of(area).stream().map(this::spot).toList();
    }

    /** The cell that holds one of an area's doors. */
    DraftCell spotOf(Area area, Door door) {
        return spot(placement.screenOf(area, door));
    }

    /** The cells of the hall that this one is in, nearest first. */
    Set<DraftCell> hall(DraftCell spot) {
        return halls.reach(spot);
    }

    /** Makes two neighbours part of one hall. */
    void widen(DraftCell a, DraftCell b, CellSide side) {
        draft.join(a, b, side);
        halls.addBothWays(a, b, Optional.empty());
        steps.addBothWays(a, b, Optional.empty());
    }
}
