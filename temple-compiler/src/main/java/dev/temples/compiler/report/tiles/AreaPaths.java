package dev.temples.compiler.report.tiles;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.model.Area;
import dev.temples.model.Position;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds ways through one area. It searches the area's rectangles, never its tiles, so a hall of a million tiles costs no
 * more than a closet.
 */
final class AreaPaths {
    private final String level;
    private final List<Tiles> rectangles;
    private final int[][] neighbours;
    private final BreadthFirst search;
    private int effort;

    AreaPaths(Area area) {
        level = area.room().floor();
        rectangles = area.tiles();
        search = new BreadthFirst(rectangles.size());
        neighbours = new int[rectangles.size()][];
        Arrays.fill(neighbours, new int[0]);
        List<Tiles> mirrored = new ArrayList<>();
        for (Tiles tiles : rectangles) {
            mirrored.add(new Tiles(
                    /* row= */ tiles.col(),
                    /* col= */ tiles.row(),
                    /* rows= */ tiles.cols(),
                    /* cols= */ tiles.rows()));
        }
        joinDownwards(rectangles);
        joinDownwards(mirrored);
    }

    /** Joins each rectangle to those that begin in the row beneath it. */
    private void joinDownwards(List<Tiles> all) {
        TreeMap<Long, Integer> byCorner = new TreeMap<>();
        for (int i = 0; i < all.size(); i++) {
            byCorner.put(corner(all.get(i).row(), all.get(i).col()), i);
        }
        for (int i = 0; i < all.size(); i++) {
            Tiles upper = all.get(i);
            int row = upper.row() + upper.rows();
            Map.Entry<Long, Integer> entry = byCorner.lowerEntry(corner(row, upper.col() + upper.cols()));
            for (; entry != null; entry = byCorner.lowerEntry(entry.getKey())) {
                Tiles lower = all.get(entry.getValue());
                if (lower.row() != row || lower.col() + lower.cols() <= upper.col()) {
                    break;
                }
                join(i, entry.getValue());
                join(entry.getValue(), i);
            }
        }
    }

    private static long corner(int row, int col) {
        return ((long) row << 33) + col;
    }

    private void join(int one, int other) {
        neighbours[one] = Graphs.with(neighbours[one], other);
    }

    /** How many rectangles the last call of {@link #corners} looked at. */
    int effort() {
        return effort;
    }

    /**
     * A walk from a tile to any tile of these targets, as the tiles at which it turns or ends. Each is in line with the
     * one before. If no walk leads there it is empty.
     */
    List<Position> corners(Position from, List<Tiles> targets) {
        search.clear();
        for (effort = 0; effort < rectangles.size() && search.count() == 0; effort++) {
            if (rectangles.get(effort).contains(from.row(), from.col())) {
                search.start(effort);
            }
        }
        for (; search.hasNext(); effort++) {
            int here = search.next();
            for (Tiles target : targets) {
                Tiles shared = overlap(rectangles.get(here), target);
                if (shared.rows() > 0 && shared.cols() > 0) {
                    return corners(from, search.pathTo(here), shared);
                }
            }
            for (int neighbour : neighbours[here]) {
                search.reach(neighbour);
            }
        }
        return List.of();
    }

    private List<Position> corners(Position from, int[] path, Tiles target) {
        List<Position> corners = new ArrayList<>(List.of(from));
        for (int i = 1; i < path.length; i++) {
            Tiles next = rectangles.get(path[i]);
            // The nearest tile of this rectangle that touches the next, and then the step across.
            Position across = nearest(corners.get(corners.size() - 1), next);
            addTurn(nearest(across, rectangles.get(path[i - 1])), corners);
            corners.add(nearest(corners.get(corners.size() - 1), next));
        }
        addTurn(nearest(corners.get(corners.size() - 1), target), corners);
        return corners;
    }

    private void addTurn(Position to, List<Position> corners) {
        corners.add(new Position(level, corners.get(corners.size() - 1).row(), to.col()));
        corners.add(to);
    }

    private Position nearest(Position from, Tiles within) {
        return new Position(
                level,
                Math.max(within.row(), Math.min(from.row(), within.row() + within.rows() - 1)),
                Math.max(within.col(), Math.min(from.col(), within.col() + within.cols() - 1)));
    }

    private static Tiles overlap(Tiles one, Tiles other) {
        int row = Math.max(one.row(), other.row());
        int col = Math.max(one.col(), other.col());
        int rows = Math.min(one.row() + one.rows(), other.row() + other.rows()) - row;
        return new Tiles(row, col, rows, Math.min(one.col() + one.cols(), other.col() + other.cols()) - col);
    }
}
