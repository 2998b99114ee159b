package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.geometry.Runs;
import dev.temples.compiler.read.map.geometry.Stride;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Two pieces that can be walked between in a wide reading of a map, and not in a narrow one.
 *
 * @param tile the place that differs; nowhere if it is at one of the two
 * @param near that place in words
 */
record DoubtfulGap(int tile, String near, MapPiece from, MapPiece to) {
    /** The first gap, if the readings differ. Both are of these pieces, and number their tiles alike. */
    static Optional<DoubtfulGap> between(Walks narrow, Walks wide, List<MapPiece> pieces) {
        for (boolean met : new boolean[] {true, false}) {
            Set<List<Set<Patch>>> tried = new HashSet<>();
            for (MapPiece from : pieces) {
                if (wide.at(from.index).isEmpty() || !tried.add(List.of(narrow.at(from.index), wide.at(from.index)))) {
                    continue;
                }
                BitSet more = wide.from(from.index, met);
                more.andNot(narrow.from(from.index, met));
                more.clear(from.index);
                if (!more.isEmpty()) {
                    MapPiece to = pieces.get(more.nextSetBit(0));
                    int tile = new RimSearch(narrow, wide, met).tile(from, to);
                    MapPiece shutIn = narrow.from(from.index, met).cardinality() <= 1
                                    && !narrow.at(to.index).isEmpty()
                            ? from
                            : to;
                    String near = tile == Terrain.NOWHERE
                            ? shutIn.grid.place(shutIn.middleX, shutIn.middleY)
                            : wide.terrain.place(tile);
                    return Optional.of(new DoubtfulGap(tile, near, from, to));
                }
            }
        }
        return Optional.empty();
    }

    String route() {
        return "from " + from.describe() + " to " + to.describe();
    }

    /** Walks the rim, which is the floor that only the wide reading has, from one narrow patch to the next. */
    private static final class RimSearch {
        /** A tile of the rim, and the first tile at which the walk to it came off the rim. */
        private record RimTile(int tile, int gap) {}

        private final Walks narrow;
        private final boolean met;

        /** 1 for each tile of the rim that is still to be walked. */
        private final Runs rim;

        private final ListsByKey<Patch, Integer> rimBeside = new ListsByKey<>();
        private final Set<Patch> entered = new HashSet<>();
        private final Deque<RimTile> waiting = new ArrayDeque<>();

        RimSearch(Walks narrow, Walks wide, boolean met) {
            this.narrow = narrow;
            this.met = met;
            rim = new Runs(wide.terrain.size(), wide.terrain.gait.hasBody());
            FloorRuns runs = wide.patches.runs;
            for (int run = 0; run < runs.count(); run++) {
                boolean open = Walks.isOpen(wide.patches.ofRun(run), met);
                for (int at = runs.start(run), end; open && at < runs.end(run); at = end) {
                    end = narrow.terrain.endOfRun(at, runs.end(run));
                    if (!isOpen(at) || (narrow.terrain.isLedge(at) && !wide.terrain.isLedge(at))) {
                        addRim(at, end);
                    }
                }
            }
        }

        private void addRim(int from, int to) {
            rim.set(from, to, 1);
            for (int tile = from; tile < to; tile++) {
                for (Stride stride : Stride.STRAIGHT) {
                    int next = narrow.terrain.next(tile, stride);
                    if (isOpen(next)) {
                        rimBeside.add(narrow.patches.at(next), tile);
                    }
                }
            }
        }

        /** Nowhere if no walk on the rim joins the two, as where one of them has itself no room in the narrow reading. */
        int tile(MapPiece from, MapPiece to) {
            for (Patch patch : narrow.at(from.index)) {
                enter(patch, Terrain.NOWHERE);
            }
            while (!waiting.isEmpty()) {
                RimTile visit = waiting.remove();
                if (rim.get(visit.tile) == 0) {
                    continue;
                }
                rim.set(visit.tile, visit.tile + 1, 0);
                int gap = visit.gap == Terrain.NOWHERE ? visit.tile : visit.gap;
                for (Stride stride : Stride.STRAIGHT) {
                    int next = narrow.terrain.next(visit.tile, stride);
                    if (next != Terrain.NOWHERE && rim.get(next) == 1) {
                        waiting.add(new RimTile(next, visit.gap));
                    } else if (isOpen(next)
                            && enter(narrow.patches.at(next), gap)
                            && !Collections.disjoint(entered, narrow.at(to.index))) {
                        return gap;
                    }
                }
            }
            return Terrain.NOWHERE;
        }

        /** Takes in all that can be walked to from the patch. False if that is nothing new. */
        private boolean enter(Patch first, int gap) {
            if (entered.contains(first) || !Walks.isOpen(first, met)) {
                return false;
            }
            Deque<Patch> patches = new ArrayDeque<>(List.of(first));
            while (!patches.isEmpty()) {
                Patch patch = patches.remove();
                if (Walks.isOpen(patch, met) && entered.add(patch)) {
                    for (Patch.Exit exit : patch.steps.keySet()) {
                        patches.add(exit.onto());
                    }
                    for (int tile : rimBeside.get(patch)) {
                        waiting.add(new RimTile(tile, gap));
                    }
                }
            }
            return true;
        }

        private boolean isOpen(int tile) {
            return narrow.terrain.isFloor(tile) && Walks.isOpen(narrow.patches.at(tile), met);
        }
    }
}
