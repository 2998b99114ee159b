package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.draft.Barriers;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns rooms, doorways and paths into the sides between cells. */
final class Sides {
    private record Pair(DraftCell from, DraftCell to) {}

    private final Original original;
    private final CellGrid grid;
    private final Locks locks;
    private final List<AreaWay> leftOver = new ArrayList<>();

    private Sides(Original original, CellGrid grid, Locks locks) {
        this.original = original;
        this.grid = grid;
        this.locks = locks;
    }

    /** Builds the sides, and returns the ways that cannot be one: a side works both ways, between neighbours. */
    static List<AreaWay> build(Original original, CellGrid grid, Locks locks) {
        Sides sides = new Sides(original, grid, locks);
        for (Area area : original.areas()) {
            sides.pairs(area, area).forEach(pair -> grid.widen(pair.from(), pair.to(), CellSide.OPEN));
        }
        Set<String> built = new HashSet<>();
        for (AreaWay way : original.ways(Door.Type.DOORWAY)) {
            if (!built.contains(way.door().name()) && sides.doorway(way)) {
                built.add(way.far().orElseThrow().name());
            }
        }
        original.ways(Door.Type.PATH).forEach(sides::path);
        return sides.leftOver;
    }

    private boolean doorway(AreaWay way) {
        DraftCell from = grid.spotOf(way.from(), way.door());
        DraftCell to = grid.spotOf(way.to(), way.far().orElseThrow());
        if (from.equals(to) && way.lock().isEmpty()) {
            return true;
        }
        Optional<Pair> pair = pairs(way.from(), way.to()).stream()
                .min(Comparator.comparingInt(
                        each -> each.from().distanceTo(from) + each.to().distanceTo(to)));
        boolean moved = grid.placement.isRuled(way.from()) || grid.placement.isRuled(way.to());
        if (pair.isEmpty() && (!moved || way.lock().isPresent())) {
            throw unplaced(
                    way, "joins " + way.from().name() + " and " + way.to().name() + ", which are not neighbours");
        }
        if (pair.isEmpty() || !worksBothWays(way)) {
            leftOver.add(way);
            return false;
        }
        join(way, pair.get().from(), pair.get().to());
        return true;
    }

    /** Of two doors between the same cells, the one that bars less counts. That must not cost a lock. */
    private void join(AreaWay way, DraftCell from, DraftCell to) {
        CellSide there = grid.draft.between(from, to);
        if (there != CellSide.WALL
                && (way.lock().isPresent() || Barriers.lockOf(there).isPresent())) {
            throw unplaced(way, "would share one side of a cell with another passage, and one of them is locked");
        }
        grid.draft.join(from, to, Barriers.looser(way.side(), there));
        grid.steps.addBothWays(from, to, way.lock());
    }

    private void path(AreaWay way) {
        List<DraftCell> from = grid.spots(way.from());
        if (!Collections.disjoint(from, grid.spots(way.to()))) {
            return;
        }
        List<Pair> pairs = pairs(way.from(), way.to());
        // Some paths stand for a walk through a doorway that is there already.
        if (pairs.stream().anyMatch(pair -> grid.draft.between(pair.from(), pair.to()) != CellSide.WALL)) {
            return;
        }
        if (pairs.isEmpty() || !worksBothWays(way)) {
            leftOver.add(way);
        } else {
            pairs.forEach(pair -> grid.widen(pair.from(), pair.to(), way.side()));
        }
    }

    /** The boss's door shuts for good in the original, where the hero is warped out; here it is a door like any other. */
    private boolean worksBothWays(AreaWay way) {
        return way.to().equals(original.boss())
                || original.ways().stream().anyMatch(way::isBackOf)
                || locks.losesNothingBackwards(way);
    }

    private List<Pair> pairs(Area from, Area to) {
        List<Pair> pairs = new ArrayList<>();
        for (DraftCell a : grid.spots(from)) {
            grid.spots(to).stream().filter(b -> a.sideTo(b).isPresent()).forEach(b -> pairs.add(new Pair(a, b)));
        }
        return pairs;
    }

    private ConvertException unplaced(AreaWay way, String why) {
        return new ConvertException(
                way.door().location(), way.door().name() + " " + why + ". " + grid.placement.advice(way.from()));
    }
}
