package dev.temples.compiler.read.map;

import dev.temples.model.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A tile by which two pieces can be walked between in a wide reading of a map, and not in a narrow one. */
record Gap(int tile, Piece from, Piece to) {
    /** The first gap, if the readings differ. Both are of these pieces, and number their tiles alike. */
    static Optional<Gap> between(Walks narrow, Walks wide, List<Piece> pieces) {
        for (boolean met : new boolean[] {true, false}) {
            Set<List<Set<Patch>>> tried = new HashSet<>();
            for (Piece from : pieces) {
                if (wide.at(from.index).isEmpty() || !tried.add(List.of(narrow.at(from.index), wide.at(from.index)))) {
                    continue;
                }
                BitSet more = wide.from(from.index, met);
                more.andNot(narrow.from(from.index, met));
                more.clear(from.index);
                if (!more.isEmpty()) {
                    Piece to = pieces.get(more.nextSetBit(0));
                    return Optional.of(new Gap(new Search(narrow, wide, met).tile(from, to), from, to));
                }
            }
        }
        return Optional.empty();
    }

    /** Walks the rim, which is the floor that only the wide reading has, from one narrow patch to the next. */
    private static final class Search {
        /** A tile of the rim, and the first tile at which the walk to it came off the rim. */
        private record Visit(int tile, int gap) {}

        private final Walks narrow;
        private final Set<Integer> rim = new HashSet<>();
        private final Map<Patch, List<Integer>> rimBeside = new HashMap<>();
        private final Set<Patch> entered = new HashSet<>();
        private final Deque<Visit> waiting = new ArrayDeque<>();
        private final boolean met;

        Search(Walks narrow, Walks wide, boolean met) {
            this.narrow = narrow;
            this.met = met;
            for (int tile = 0; tile < wide.terrain.size(); tile++) {
                boolean newLedge = narrow.terrain.isLedge(tile) && !wide.terrain.isLedge(tile);
                if (isOpen(wide, tile) && (newLedge || !isOpen(narrow, tile))) {
                    rim.add(tile);
                    for (int next : beside(tile)) {
                        if (isOpen(narrow, next)) {
                            rimBeside
                                    .computeIfAbsent(narrow.patches.at(next), none -> new ArrayList<>())
                                    .add(tile);
                        }
                    }
                }
            }
        }

        /** Where no walk on the rim joins the two, one of them is itself shut in, and its own tile stands for the gap. */
        int tile(Piece from, Piece to) {
            for (Patch patch : narrow.at(from.index)) {
                enter(patch, Terrain.NOWHERE);
            }
            Piece shutIn = entered.isEmpty() ? from : to;
            while (!waiting.isEmpty()) {
                Visit visit = waiting.remove();
                for (int next : rim.remove(visit.tile) ? beside(visit.tile) : new int[0]) {
                    int gap = visit.gap == Terrain.NOWHERE ? visit.tile : visit.gap;
                    if (rim.contains(next)) {
                        waiting.add(new Visit(next, visit.gap));
                    } else if (isOpen(narrow, next) && enter(narrow.patches.at(next), gap)) {
                        for (Patch goal : narrow.at(to.index)) {
                            if (entered.contains(goal)) {
                                return gap;
                            }
                        }
                    }
                }
            }
            return narrow.terrain.find(shutIn.grid, shutIn.middleX, shutIn.middleY);
        }

        /** Takes in all that can be walked to from the patch. False if that is nothing new. */
        private boolean enter(Patch first, int gap) {
            int before = entered.size();
            Deque<Patch> patches = new ArrayDeque<>(List.of(first));
            while (!patches.isEmpty()) {
                Patch patch = patches.remove();
                if (Walks.isOpen(patch, met) && entered.add(patch)) {
                    patches.addAll(patch.steps.keySet());
                    for (int tile : rimBeside.getOrDefault(patch, List.of())) {
                        waiting.add(new Visit(tile, gap));
                    }
                }
            }
            return entered.size() > before;
        }

        private boolean isOpen(Walks walks, int tile) {
            return walks.terrain.isFloor(tile) && Walks.isOpen(walks.patches.at(tile), met);
        }

        private int[] beside(int tile) {
            LevelGrid grid = narrow.terrain.gridOf(tile);
            int[] tiles = new int[4];
            int count = 0;
            for (Direction side : Direction.values()) {
                tiles[count++] =
                        narrow.terrain.find(grid, grid.x(tile) + side.colStep(), grid.y(tile) + side.rowStep());
            }
            return tiles;
        }
    }
}
