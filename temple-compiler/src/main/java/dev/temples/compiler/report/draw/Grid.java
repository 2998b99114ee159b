package dev.temples.compiler.report.draw;

import dev.temples.model.Position;

/** Where each cell of a floor, or tile of a level, lies in its drawing. */
public record Grid(Axis rows, Axis columns) {
    /** The width of the drawing. */
    public int width() {
        return columns.length();
    }

    /** The height of the drawing. */
    public int height() {
        return rows.length();
    }

    /** The middle of a cell. */
    public int x(Position cell) {
        return columns.centre(cell.col());
    }

    /** The middle of a cell. */
    public int y(Position cell) {
        return rows.centre(cell.row());
    }

    /** Draws the row and column numbers that messages use. */
    void drawNumbers(Markup svg) {
        svg.raw("<g class=\"axis\">");
        for (int slot = 0; slot < columns.size(); slot += columns.numberEvery()) {
            svg.label("", columns.numberAt(slot), Axis.MARGIN - 7, columns.number(slot));
        }
        for (int slot = 0; slot < rows.size(); slot += rows.numberEvery()) {
            svg.label("", Axis.MARGIN / 2 + 1, rows.numberAt(slot) + 4, rows.number(slot));
        }
        svg.raw("</g>\n");
    }
}
