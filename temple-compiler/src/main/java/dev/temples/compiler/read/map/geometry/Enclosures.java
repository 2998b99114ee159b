package dev.temples.compiler.read.map.geometry;

import dev.temples.internal.BreadthFirst;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** Finds what rectangles enclose. It works on the grid that their edges make, which is far coarser than the tiles. */
public final class Enclosures {
    private Enclosures() {}

    /** The places in none of the rectangles from which no walk leads out past them all. */
    public static List<Rect> enclosedBy(List<Rect> rectangles) {
        TreeSet<Integer> columnEdges = new TreeSet<>();
        TreeSet<Integer> rowEdges = new TreeSet<>();
        for (Rect rectangle : rectangles) {
            Collections.addAll(columnEdges, rectangle.left(), rectangle.right());
            Collections.addAll(rowEdges, rectangle.top(), rectangle.bottom());
        }
        List<Integer> xs = new ArrayList<>(columnEdges);
        List<Integer> ys = new ArrayList<>(rowEdges);
        // Cell 0 of an axis lies before its first edge, and the last cell after its last.
        Rect cells = new Rect(0, 0, xs.size() + 1, ys.size() + 1);
        int width = cells.width();
        BitSet covered = new BitSet();
        for (Rect rectangle : rectangles) {
            int left = cellAfter(rectangle.left(), xs);
            int right = cellAfter(rectangle.right(), xs);
            for (int y = cellAfter(rectangle.top(), ys), end = cellAfter(rectangle.bottom(), ys); y < end; y++) {
                covered.set(y * width + left, y * width + right);
            }
        }
        BreadthFirst outside = new BreadthFirst((int) cells.size()).start(0);
        while (outside.hasNext()) {
            int cell = outside.next();
            for (Direction side : Direction.values()) {
                int x = cell % width + side.colStep();
                int y = cell / width + side.rowStep();
                if (cells.contains(x, y) && !covered.get(y * width + x)) {
                    outside.reach(y * width + x);
                }
            }
        }
        List<Rect> gaps = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            if (!covered.get(cell) && !outside.has(cell)) {
                int x = cell % width;
                int y = cell / width;
                gaps.add(new Rect(xs.get(x - 1), ys.get(y - 1), xs.get(x), ys.get(y)));
            }
        }
        return gaps;
    }

    private static int cellAfter(int edge, List<Integer> edges) {
        return Collections.binarySearch(edges, edge) + 1;
    }
}
