package dev.temples.compiler.read.map;

import dev.temples.model.Direction;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Floods the floor into patches, and finds the steps between them, in time linear in the number of tiles.
 *
 * <p>A patch is a connected set of tiles with one {@link Cover}, so no step within it enters a door or sets anything
 * off. If its floor has a condition, that held when the hero came in, and it holds for as long as the hero stays: kept
 * items are never lost, and a tile on which a switch can change is a patch by itself. So a hero on one of a patch's
 * tiles can reach all the others with no effect, and it does not matter on which one they stand. A ledge's tile cannot
 * be left as it was entered, so it too is a patch by itself.
 */
final class Patches {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Terrain terrain;
    private final List<Patch> all = new ArrayList<>();
    // For each tile its patch's number plus one, so that 0 is no patch.
    private final int[] numbers;
    private int[] seeds = new int[64];
    private int waiting;

    private Patches(Terrain terrain) {
        this.terrain = terrain;
        numbers = new int[terrain.size()];
    }

    /** The patches; empty if there are more than the most. */
    static Optional<Patches> flood(Terrain terrain, int most) {
        Patches patches = new Patches(terrain);
        for (LevelGrid grid : terrain.grids) {
            for (int tile = grid.firstTile, end = grid.endTile(); tile < end; tile++) {
                if (patches.numbers[tile] == 0 && terrain.isFloor(tile)) {
                    if (patches.all.size() == most) {
                        return Optional.empty();
                    }
                    patches.all.add(new Patch(patches.all.size(), grid, tile, terrain.cover(tile)));
                    patches.fill(grid, tile, patches.all.size());
                }
            }
        }
        for (LevelGrid grid : terrain.grids) {
            for (int y = grid.bounds.top(); y < grid.bounds.bottom(); y++) {
                patches.findSteps(grid, y);
            }
        }
        return Optional.of(patches);
    }

    /** Every patch that was flooded, merged or not, by number. */
    List<Patch> all() {
        return all;
    }

    /** The patch that holds a floor tile. */
    Patch at(int tile) {
        return all.get(numbers[tile] - 1).owner();
    }

    /** The patches that hold these floor tiles, each once. */
    Set<Patch> at(int[] tiles) {
        Set<Patch> patches = new LinkedHashSet<>();
        for (int tile : tiles) {
            patches.add(at(tile));
        }
        return patches;
    }

    /** The tiles of each patch that is not merged. A run of tiles that repeats in the next rows is one rectangle. */
    Map<Patch, List<Tiles>> rectangles() {
        Map<Patch, List<Tiles>> rectangles = new HashMap<>();
        int[] owners = new int[all.size() + 1];
        for (Patch patch : all) {
            owners[patch.number + 1] = patch.owner().number + 1;
        }
        for (LevelGrid grid : terrain.grids) {
            Rect bounds = grid.bounds;
            // For each column at which a run began in the row above: its owner, its length and its first row.
            int[] owner = new int[bounds.width()];
            int[] length = new int[bounds.width()];
            int[] top = new int[bounds.width()];
            for (int y = bounds.top(); y <= bounds.bottom(); y++) {
                int row = grid.tile(bounds.left(), y);
                for (int x = 0, runEnd = 0; x < owner.length; x++) {
                    int here = 0;
                    if (x == runEnd && y < bounds.bottom()) {
                        here = owners[numbers[row + x]];
                        do {
                            runEnd++;
                        } while (runEnd < owner.length && owners[numbers[row + runEnd]] == here);
                    }
                    if (owner[x] != here || (here != 0 && length[x] != runEnd - x)) {
                        if (owner[x] != 0) {
                            rectangles
                                    .computeIfAbsent(all.get(owner[x] - 1), none -> new ArrayList<>())
                                    .add(new Tiles(top[x], bounds.left() + x, y - top[x], length[x]));
                        }
                        owner[x] = here;
                        length[x] = runEnd - x;
                        top[x] = y;
                    }
                }
            }
        }
        return rectangles;
    }

    /** Fills a run of a row at a time, which keeps to memory that is close together. */
    private void fill(LevelGrid grid, int first, int number) {
        int width = grid.bounds.width();
        int end = grid.endTile();
        push(first);
        while (waiting > 0) {
            int seed = seeds[--waiting];
            if (numbers[seed] != 0) {
                continue;
            }
            int rowStart = seed - (seed - grid.firstTile) % width;
            int left = seed;
            while (left > rowStart && terrain.joins(first, left - 1)) {
                left--;
            }
            int right = seed + 1;
            while (right < rowStart + width && terrain.joins(first, right)) {
                right++;
            }
            Arrays.fill(numbers, left, right, number);
            if (rowStart > grid.firstTile) {
                seedRuns(first, left - width, right - width);
            }
            if (rowStart + width < end) {
                seedRuns(first, left + width, right + width);
            }
        }
    }

    private void seedRuns(int first, int from, int to) {
        boolean inRun = false;
        for (int tile = from; tile < to; tile++) {
            boolean joins = numbers[tile] == 0 && terrain.joins(first, tile);
            if (joins && !inRun) {
                push(tile);
            }
            inRun = joins;
        }
    }

    private void push(int tile) {
        if (waiting == seeds.length) {
            seeds = Arrays.copyOf(seeds, 2 * waiting);
        }
        seeds[waiting++] = tile;
    }

    private void findSteps(LevelGrid grid, int y) {
        Rect bounds = grid.bounds;
        int width = bounds.width();
        boolean edgeRow = y == bounds.top() || y == bounds.bottom() - 1;
        for (int x = bounds.left(), tile = grid.tile(x, y); x < bounds.right(); x++, tile++) {
            int number = numbers[tile];
            if (number == 0) {
                continue;
            }
            boolean inland = !edgeRow
                    && x > bounds.left()
                    && x < bounds.right() - 1
                    && numbers[tile - 1] == number
                    && numbers[tile + 1] == number
                    && numbers[tile - width] == number
                    && numbers[tile + width] == number;
            if (!inland) {
                for (Direction direction : DIRECTIONS) {
                    step(tile, terrain.find(grid, x + direction.colStep(), y + direction.rowStep()), direction);
                }
            }
        }
    }

    private void step(int from, int to, Direction direction) {
        if (terrain.isFloor(to) && numbers[to] != numbers[from] && terrain.allowsStep(from, to, direction)) {
            Patch here = at(from);
            Patch there = at(to);
            if (!here.steps.containsKey(there)) {
                here.steps.put(there, new Patch.Crossing(from, to, direction));
            }
        }
    }
}
