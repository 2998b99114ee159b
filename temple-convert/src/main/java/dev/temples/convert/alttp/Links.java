package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.convert.draft.Barriers;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.text.ConvertException;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns stairs, holes, warps and the passages that cannot be sides into links, at most one of a kind in a cell. */
final class Links {
    /** A way, and the cell that its link leaves from once that is settled. */
    private static final class Planned {
        final AreaWay way;
        final Link.Kind kind;
        DraftCell from;

        Planned(AreaWay way, Link.Kind kind, DraftCell from) {
            this.way = way;
            this.kind = kind;
            this.from = from;
        }
    }

    private record Slot(DraftCell spot, Link.Kind kind) {}

    private final CellGrid grid;
    private final List<Planned> planned = new ArrayList<>();
    private final Set<Slot> used = new HashSet<>();

    private Links(CellGrid grid) {
        this.grid = grid;
    }

    static void build(Original original, CellGrid grid, List<AreaWay> leftOver) {
        Links links = new Links(grid);
        original.ways(Door.Type.STAIRS).forEach(way -> links.plan(way, Link.Kind.STAIRS));
        original.ways(Door.Type.HOLE).forEach(way -> links.plan(way, Link.Kind.HOLE));
        original.ways(Door.Type.WARP).forEach(way -> links.plan(way, Link.Kind.TELEPORT));
        leftOver.forEach(way -> links.plan(way, Link.Kind.TELEPORT));
        // Every link that can have its own screen gets it before any other looks for a free one.
        List<Planned> crowdedOut = new ArrayList<>(links.planned);
        crowdedOut.removeIf(link -> links.used.add(new Slot(link.from, link.kind)));
        crowdedOut.forEach(links::moveAside);
        links.planned.forEach(links::draw);
    }

    /** Leaves out a link that stays in its hall, or that repeats another between the same two halls. */
    private void plan(AreaWay way, Link.Kind kind) {
        DraftCell from = departure(way);
        Set<DraftCell> here = grid.hall(from);
        Set<DraftCell> there = grid.hall(arrival(way));
        boolean adds = !here.equals(there)
                && planned.stream()
                        .noneMatch(other -> other.kind == kind
                                && other.way.lock().isEmpty()
                                && here.contains(other.from)
                                && there.contains(arrival(other.way)));
        if (adds || way.lock().isPresent()) {
            planned.add(new Planned(way, kind, from));
        }
    }

    /** A hole lies above its landing, where the two areas overlap. */
    private DraftCell departure(AreaWay way) {
        return grid.placement.of(way.from()).stream()
                .filter(screen ->
                        way.type() == Door.Type.HOLE && below(screen, way.to()).isPresent())
                .findFirst()
                .map(grid::spot)
                .orElseGet(() -> grid.spotOf(way.from(), way.door()));
    }

    private DraftCell arrival(AreaWay way) {
        if (way.type() == Door.Type.HOLE) {
            return grid.placement.of(way.from()).stream()
                    .flatMap(screen -> below(screen, way.to()).stream())
                    .findFirst()
                    .map(grid::spot)
                    .orElse(grid.spots(way.to()).get(0));
        }
        return way.far()
                .map(far -> grid.spotOf(way.to(), far))
                .orElse(grid.spots(way.to()).get(0));
    }

    private Optional<Screen> below(Screen screen, Area area) {
        return grid.placement.of(area).stream()
                .filter(own -> own.quadrant() == screen.quadrant())
                .findFirst();
    }

    /** Moves a link to another cell of its hall, which grows by a cell if it must. */
    private void moveAside(Planned link) {
        Set<DraftCell> hall = grid.hall(link.from);
        for (DraftCell spot : hall) {
            if (used.add(new Slot(spot, link.kind))) {
                link.from = spot;
                return;
            }
        }
        for (DraftCell spot : hall) {
            Optional<DraftCell> free = Arrays.stream(Direction.values())
                    .map(spot::step)
                    .filter(next -> !grid.draft.has(next))
                    .min(Comparator.comparing(
                            next -> next.row() / 2 != spot.row() / 2 || next.col() / 2 != spot.col() / 2));
            if (free.isPresent()) {
                grid.widen(spot, free.get(), CellSide.OPEN);
                link.from = free.get();
                used.add(new Slot(link.from, link.kind));
                return;
            }
        }
        throw new ConvertException(
                link.way.door().location(),
                "no screen is left for " + link.way.door().name() + ", since a cell holds one link of each kind. "
                        + grid.placement.advice(link.way.from()));
    }

    private void draw(Planned link) {
        DraftCell to = planned.stream()
                .filter(back -> link.way.isBackOf(back.way))
                .map(back -> back.from)
                .findFirst()
                .orElse(arrival(link.way));

        grid.draft.link(link.from, link.kind, to, Barriers.lockOf(link.way.side()));
        grid.steps.add(link.from, to, link.way.lock());
    }
}
