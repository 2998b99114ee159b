package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The floor, flooded into patches in time about linear in the number of its runs.
 *
 * <p>A patch is a set of tiles with one {@link Cover}, joined by steps that can be taken both ways, so no step within it
 * enters a door or sets anything off. If its floor has a condition, that held when the hero came in, and it holds for as
 * long as the hero stays: a tile on which it could become false, by a switch or an item, is a patch by itself. So a
 * hero on one of a patch's tiles can reach all the others with no effect, and it does not matter on which one they stand.
 * A ledge's tile cannot be left as it was entered, so it too is a patch by itself.
 *
 * <p>A body that bars its own floor cannot move at all. Those of its positions from which the same things are used
 * therefore play alike, and may share a patch.
 */
final class Patches {
    final Terrain terrain;
    final FloorRuns runs;

    private final List<Patch> all = new ArrayList<>();
    private final Patch[] ofRun;

    /** The patches have no steps yet. */
    Patches(Terrain terrain) {
        this.terrain = terrain;
        runs = new FloorRuns(terrain);
        ofRun = new Patch[runs.count()];
        for (int run = 0; run < runs.count(); run++) {
            int first = runs.first(run);
            if (first != run) {
                ofRun[run] = ofRun[first];
            } else if (all.size() == MapLimit.PATCHES.max()) {
                throw new PastLimit(terrain.grids, MapLimit.PATCHES);
            } else {
                int tile = runs.start(run);
                ofRun[run] = new Patch(all.size(), terrain.gridOf(tile), tile, terrain.cover(tile));
                all.add(ofRun[run]);
            }
        }
    }

    /** Every patch that was flooded, merged or not, by number. */
    List<Patch> all() {
        return all;
    }

    Patch ofRun(int run) {
        return ofRun[run].owner();
    }

    /** The patch that holds a floor tile. */
    Patch at(int tile) {
        return ofRun(runs.at(tile));
    }

    /** The same for any tile, or for nowhere, with a patch for those that are no floor. */
    Patch atOr(int tile, Patch otherwise) {
        int run = tile == Terrain.NOWHERE ? runs.count() : runs.at(tile);
        return run < runs.count() && runs.start(run) <= tile ? ofRun(run) : otherwise;
    }

    /** The patches that hold these floor tiles, each with the first that it holds. */
    Map<Patch, Integer> at(Spans tiles) {
        Map<Patch, Integer> patches = new LinkedHashMap<>();
        for (int i = 0; i < tiles.count(); i++) {
            for (int run = runs.at(tiles.from(i)); run < runs.count() && runs.start(run) < tiles.to(i); run++) {
                patches.putIfAbsent(ofRun(run), Math.max(runs.start(run), tiles.from(i)));
            }
        }
        return patches;
    }

    /** A rectangle that may still grow downwards. */
    private record Growing(Patch owner, int left, int width, int top) {
        Tiles upTo(int bottom) {
            return new Tiles(top, left, bottom - top, width);
        }
    }

    /** The tiles of each patch that is not merged. A run of tiles that repeats in the next rows is one rectangle. */
    ListsByKey<Patch, Tiles> rectangles() {
        ListsByKey<Patch, Tiles> rectangles = new ListsByKey<>();
        int run = 0;
        for (LevelGrid grid : terrain.grids) {
            List<Growing> above = new ArrayList<>();
            for (int y = grid.bounds.top(); y <= grid.bounds.bottom(); y++) {
                int rowEnd = Math.min(grid.endTile(), grid.tile(grid.bounds.right(), y));
                List<Growing> row = new ArrayList<>();
                int next = 0;
                while (run < runs.count() && runs.start(run) < rowEnd) {
                    Patch owner = ofRun(run);
                    int start = runs.start(run);
                    int end = runs.end(run++);
                    while (end < rowEnd && run < runs.count() && runs.start(run) == end && ofRun(run) == owner) {
                        end = runs.end(run++);
                    }
                    Growing here = new Growing(owner, grid.x(start), end - start, y);
                    for (; next < above.size() && above.get(next).left <= here.left; next++) {
                        Growing old = above.get(next);
                        if (old.left == here.left && old.width == here.width && old.owner == owner) {
                            here = old;
                        } else {
                            rectangles.add(old.owner, old.upTo(y));
                        }
                    }
                    row.add(here);
                }
                for (; next < above.size(); next++) {
                    rectangles.add(above.get(next).owner, above.get(next).upTo(y));
                }
                above = row;
            }
        }
        return rectangles;
    }
}
