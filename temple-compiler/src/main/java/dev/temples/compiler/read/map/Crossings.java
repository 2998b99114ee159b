package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Condition;
import dev.temples.model.Gait;
import dev.temples.model.Position;
import dev.temples.model.Walking;
import java.util.ArrayList;
import java.util.List;

/** Finds the steps between patches. It tries only the tiles that lie by another patch, a ledge or another level. */
final class Crossings {
    /** The ledges that a body can cross. */
    final List<Walking.Jump> jumps = new ArrayList<>();

    private final Patches patches;
    private final Terrain terrain;
    private final FloorRuns runs;
    private final Landings landings;
    private final List<Stride> strides;
    private final boolean hasJumps;

    /** How far to the side a step to the next row can go. */
    private final int aside;

    /** Adds each patch's {@link Patch#steps}, in the order of their tiles. */
    Crossings(Patches patches, Landings landings) {
        this.patches = patches;
        this.landings = landings;
        terrain = patches.terrain;
        runs = patches.runs;
        strides = Stride.of(terrain.gait);
        hasJumps = terrain.hasLedges() && terrain.gait.hasBody();
        aside = terrain.gait.kind() == Gait.Kind.DIAGONAL ? 1 : 0;
        for (int run = 0, above = 0, below = 0; run < runs.count(); run++) {
            LevelGrid grid = patches.ofRun(run).grid;
            int width = grid.bounds.width();
            below = run > 0 && patches.ofRun(run - 1).grid == grid ? below : run;
            Spans border = new Spans();
            // Near the ends of a row this takes in runs that are not beside it, which costs only a try.
            above = addBorder(run, above, -width, aside, border);
            below = addBorder(run, below, width, aside, border);
            addBorder(run, Math.max(0, run - 1), 0, 1, border);
            if (hasJumps || !grid.neighbours.isEmpty()) {
                addLedgesAndLevels(run, grid, border);
            }
            int y = grid.y(runs.start(run));
            int rowStart = grid.tile(0, y);
            for (int i = 0; i < border.count(); i++) {
                for (int tile = border.from(i); tile < border.to(i); tile++) {
                    for (Stride stride : strides) {
                        step(patches.ofRun(run), tile - rowStart, y, stride);
                    }
                }
            }
        }
    }

    /** Adds the tiles that have another patch this far on, and returns where to start looking for the next run. */
    private int addBorder(int run, int first, int shift, int slack, Spans border) {
        int from = first;
        while (from < runs.count() && runs.end(from) + slack <= runs.start(run) + shift) {
            from++;
        }
        for (int other = from; other < runs.count() && runs.start(other) - slack < runs.end(run) + shift; other++) {
            if (patches.ofRun(other) != patches.ofRun(run)) {
                add(run, runs.start(other) - shift - slack, runs.end(other) - shift + slack, border);
            }
        }
        return from;
    }

    private void addLedgesAndLevels(int run, LevelGrid grid, Spans border) {
        int start = runs.start(run);
        int y = grid.y(start);
        for (LevelGrid.Neighbour neighbour : grid.neighbours) {
            Rect near = neighbour.place().grown().intersection(grid.bounds);
            if (y >= near.top() && y < near.bottom()) {
                add(run, grid.tile(near.left(), y), grid.tile(near.right(), y), border);
            }
        }
        for (Stride stride : hasJumps ? strides : List.<Stride>of()) {
            int shift = stride.south * grid.bounds.width() + stride.east;
            int limit = Math.min(grid.endTile(), runs.end(run) + shift);
            for (int at = Math.max(grid.firstTile, start + shift), end; at < limit; at = end) {
                end = terrain.endOfRun(at, limit);
                if (terrain.ledges(at) == stride.bit) {
                    add(run, at - shift, end - shift, border);
                }
            }
        }
    }

    private void add(int run, int from, int to, Spans border) {
        int start = Math.max(from, runs.start(run));
        int end = Math.min(to, runs.end(run));
        if (start < end) {
            border.merge(start, end);
        }
    }

    private void step(Patch here, int x, int y, Stride stride) {
        int from = here.grid.tile(x, y);
        int to = terrain.find(here.grid, x + stride.east, y + stride.south);
        boolean jumped = hasJumps && to != Terrain.NOWHERE && terrain.isLedge(to);
        to = jumped ? jump(here.grid, x, y, stride) : to;
        Patch onto = patches.atOr(to, here);
        if (onto == here || !terrain.allowsStep(from, to, stride.bit)) {
            return;
        }
        List<Condition> needs = List.of();
        List<MapPiece> doors = List.of();
        if (stride.isDiagonal() && !(isFree(here.grid, x + stride.east, y) && isFree(here.grid, x, y + stride.south))) {
            needs = new ArrayList<>();
            doors = new ArrayList<>();
            addBars(terrain.find(here.grid, x + stride.east, y), here, onto, needs, doors);
            addBars(terrain.find(here.grid, x, y + stride.south), here, onto, needs, doors);
        }
        Patch end = onto;
        for (MapPiece piece : onto.enteredFrom(here)) {
            if (piece.role() == Role.WARP) {
                end = patches.atOr(landings.of(piece, to), onto);
                break;
            }
        }
        Patch.Exit exit = new Patch.Exit(onto, end, needs, doors);
        here.steps.putIfAbsent(exit, new Patch.Crossing(from, to, stride.direction));
        if (!jumped && !exit.hasCorners() && terrain.allowsStep(to, from, stride.backBit())) {
            here.join(onto);
        }
    }

    private boolean isFree(LevelGrid grid, int x, int y) {
        return !terrain.canBeBarred(terrain.find(grid, x, y));
    }

    /** Adds what can bar a corner, unless the step asks for it anyway or starts in that door. */
    private void addBars(int corner, Patch here, Patch onto, List<Condition> needs, List<MapPiece> doors) {
        if (!terrain.isFloor(corner)) {
            return;
        }
        for (Condition condition : terrain.cover(corner).conditions) {
            if (!onto.cover.conditions.contains(condition) && !needs.contains(condition)) {
                needs.add(condition);
            }
        }
        for (MapPiece piece : terrain.cover(corner).pieces) {
            if (piece.role() == Role.DOOR
                    && !here.cover.pieces.contains(piece)
                    && !onto.cover.pieces.contains(piece)
                    && !doors.contains(piece)) {
                doors.add(piece);
            }
        }
    }

    /** Where a body lands that crosses the ledge beside it; nowhere if anything is in the way. */
    private int jump(LevelGrid grid, int x, int y, Stride stride) {
        for (int length = 1; ; length++) {
            int tile = terrain.find(grid, x + length * stride.east, y + length * stride.south);
            if (!terrain.isOpen(tile) || terrain.cover(tile).bars() || (terrain.ledges(tile) & ~stride.bit) != 0) {
                return Terrain.NOWHERE;
            } else if (!terrain.isLedge(tile)) {
                note(new Walking.Jump(new Position(grid.name, y, x), 1, stride.direction, length));
                return tile;
            }
        }
    }

    private void note(Walking.Jump jump) {
        Walking.Jump last = jumps.isEmpty() ? jump : jumps.get(jumps.size() - 1);
        Position first = last.first();
        if (last.toward() == jump.toward()
                && last.length() == jump.length()
                && jump.first().equals(new Position(first.floor(), first.row(), first.col() + last.cols()))) {
            jumps.set(jumps.size() - 1, new Walking.Jump(first, last.cols() + 1, last.toward(), last.length()));
        } else {
            jumps.add(jump);
        }
    }
}
