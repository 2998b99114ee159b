package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.FloorGrid.FULL;

import dev.temples.internal.BreadthFirst;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Slides the parts of a floor that no door joins, each as a whole and as little as it can, until they fit 9x9. */
final class Islands {
    /** An island is a grid of its own, which is read only until its slots move. */
    private record Slide(FloorGrid island, int rows, int cols) {
        int effort() {
            return (Math.abs(rows) + Math.abs(cols)) * island.slots.size();
        }
    }

    private Islands() {}

    /** False if they cannot be made to fit, and then nothing has moved. */
    static boolean pack(DraftTemple draft, FloorGrid floor) {
        if (floor.slots.size() > FULL * FULL) {
            return false;
        }
        List<FloorGrid> islands = largestFirst(draft, floor);
        FloorGrid main = islands.get(0);
        List<Slide> best = List.of();
        int least = Integer.MAX_VALUE;
        for (int top = main.bottom - FULL + 1; top <= main.top; top++) {
            for (int left = main.right - FULL + 1; left <= main.left; left++) {
                List<Slide> slides = fit(islands, top, left);
                int effort = 0;
                for (Slide slide : slides) {
                    effort += slide.effort();
                }
                if (slides.size() == islands.size() && effort < least) {
                    best = slides;
                    least = effort;
                }
            }
        }
        for (Slide slide : best) {
            for (Slot slot : slide.island.slots) {
                slot.row += slide.rows;
                slot.col += slide.cols;
            }
        }
        floor.refile();
        return !best.isEmpty();
    }

    private static List<FloorGrid> largestFirst(DraftTemple draft, FloorGrid floor) {
        List<FloorGrid> islands = new ArrayList<>();
        BreadthFirst search = new BreadthFirst(draft.slots.size());
        for (Slot first : floor.slots) {
            if (search.has(first.index)) {
                continue;
            }
            FloorGrid island = new FloorGrid(floor.name);
            search.start(first.index);
            while (search.hasNext()) {
                Slot slot = draft.slots.get(search.next());
                island.add(slot);
                for (Direction door : slot.doors.keySet()) {
                    search.reach(slot.beyond(door).index);
                }
            }
            islands.add(island);
        }
        islands.sort((a, b) -> b.slots.size() - a.slots.size());
        return islands;
    }

    /** The slides that bring the islands into the 9x9 square with this corner, up to the first that finds no place. */
    private static List<Slide> fit(List<FloorGrid> islands, int top, int left) {
        List<Slide> slides = new ArrayList<>();
        BitSet taken = new BitSet();
        for (FloorGrid island : islands) {
            Slide slide = shortest(island, top, left, taken);
            if (slide == null) {
                break;
            }
            slides.add(slide);
            for (Slot slot : island.slots) {
                taken.set(square(slot, slide, top, left));
            }
        }
        return slides;
    }

    private static @Nullable Slide shortest(FloorGrid island, int top, int left, BitSet taken) {
        Slide best = null;
        for (int rows = top - island.top; island.bottom + rows < top + FULL; rows++) {
            for (int cols = left - island.left; island.right + cols < left + FULL; cols++) {
                Slide slide = new Slide(island, rows, cols);
                boolean better = best == null || slide.effort() < best.effort();
                for (int i = 0; better && i < island.slots.size(); i++) {
                    better = !taken.get(square(island.slots.get(i), slide, top, left));
                }
                best = better ? slide : best;
            }
        }
        return best;
    }

    private static int square(Slot slot, Slide slide, int top, int left) {
        return (slot.row + slide.rows - top) * FULL + slot.col + slide.cols - left;
    }
}
