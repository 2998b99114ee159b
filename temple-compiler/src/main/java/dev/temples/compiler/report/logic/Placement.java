package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Markup;
import java.util.List;

/** Where each box lies. A picture that is too tall for a screen goes on in further columns, as a newspaper does. */
final class Placement {
    /** Where a line meets a box, from its left edge. The line's caption has the rest of the width. */
    static final int STEM = 26;

    private static final int MARGIN = 12;
    private static final int LANE = NodeBox.WIDTH + 18;
    private static final int ROW_GAP = 32;
    private static final int GUTTER = 14;
    private static final int MOST_COLUMNS = 5;
    private static final double SCREEN_WIDTH = 1340;
    private static final double SCREEN_HEIGHT = 660;

    private final int[] heights;
    private final int[] lefts;
    private final int[] tops;

    /** For each row that ends a column, where the next column begins; else 0. */
    private final int[] turns;

    /** Of the whole picture. */
    int width;

    int height;

    /** Begins a new column before a row that would pass this height, or at the next row that only one line enters. */
    private Placement(int[] heights, int[] lanes, int[] lines, int columnHeight) {
        this.heights = heights;
        lefts = new int[heights.length];
        tops = new int[heights.length];
        turns = new int[heights.length];
        int left = MARGIN;
        int top = MARGIN;
        for (int row = 0; row < heights.length; row++) {
            if (row > 0 && top + heights[row] > columnHeight && lines[row] == 1) {
                height = Math.max(height, top - ROW_GAP + 2 * MARGIN);
                left = width + 2 * GUTTER - MARGIN;
                turns[row - 1] = left;
                top = MARGIN + ROW_GAP;
            }
            lefts[row] = left;
            tops[row] = top;
            width = Math.max(width, left + (lanes[row] - 1) * LANE + NodeBox.WIDTH + MARGIN);
            height = Math.max(height, top + heights[row] + MARGIN);
            top += heights[row] + ROW_GAP;
        }
    }

    /** The placement that a screen shows largest. */
    static Placement of(Tree tree, List<NodeBox> boxes) {
        int[] heights = new int[tree.rows];
        int[] lanes = new int[tree.rows];
        int[] lines = new int[tree.rows];
        for (NodeBox box : boxes) {
            TreeNode node = box.node;
            heights[node.row] = Math.max(heights[node.row], box.height());
            for (int row = node.parent == null ? node.row : node.parent.row + 1; row <= node.row; row++) {
                lanes[row] = Math.max(lanes[row], node.parent == null || row > node.fork ? node.lane + 1 : 0);
                lines[row]++;
            }
        }
        Placement best = new Placement(heights, lanes, lines, Integer.MAX_VALUE);
        int whole = best.height;
        for (int limit = whole; limit > whole / MOST_COLUMNS; limit -= Math.max(1, whole / 40)) {
            Placement other = new Placement(heights, lanes, lines, limit);
            best = other.scale() > best.scale() * 1.05 ? other : best;
        }
        return best;
    }

    private double scale() {
        return Math.min(1, Math.min(SCREEN_WIDTH / width, SCREEN_HEIGHT / height));
    }

    int left(TreeNode node) {
        return lefts[node.row] + node.lane * LANE;
    }

    int top(TreeNode node) {
        return tops[node.row];
    }

    /** Appends the path of the line from a box to its child. */
    void line(TreeNode parent, TreeNode child, Markup path) {
        int x = child.lane * LANE + STEM;
        path.add("M{} {}", left(parent) + STEM, top(parent) + 4);
        for (int row = parent.row; row < child.row; row++) {
            int bottom = tops[row] + heights[row];
            if (turns[row] > 0) {
                path.add("V{}H{}V{}H{}", bottom + MARGIN, turns[row] - GUTTER, MARGIN, turns[row] + x);
            } else if (row == child.fork && child.lane != parent.lane) {
                path.add("V{}H{}", bottom + 5, lefts[row] + x);
            }
        }
        path.add("V{}", top(child));
    }
}
