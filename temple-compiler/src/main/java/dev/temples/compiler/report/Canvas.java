package dev.temples.compiler.report;

import dev.temples.model.Floor;
import dev.temples.model.Position;
import java.util.EnumSet;
import java.util.Set;

/** A floor's drawing in the making: its markup, where each cell lies, and the symbols that its legend needs. */
final class Canvas {
    static final int ROOM_WIDTH = 94;
    static final int ROOM_HEIGHT = 74;
    static final int GAP = 26;

    private static final int PITCH_X = ROOM_WIDTH + GAP;
    private static final int PITCH_Y = ROOM_HEIGHT + GAP;
    private static final int MARGIN = 26;
    private static final int END_MARGIN = 8;

    final Markup svg = new Markup();

    private final Axis rows;
    private final Axis columns;
    private final Set<Symbol> used = EnumSet.noneOf(Symbol.class);

    Canvas(Floor floor) {
        rows = Axis.rowsOf(floor);
        columns = Axis.columnsOf(floor);
    }

    int width() {
        return MARGIN + columns.size() * PITCH_X + END_MARGIN;
    }

    int height() {
        return MARGIN + rows.size() * PITCH_Y + END_MARGIN;
    }

    int centreX(Position cell) {
        return MARGIN + columns.slot(cell.col()) * PITCH_X + PITCH_X / 2;
    }

    int centreY(Position cell) {
        return MARGIN + rows.slot(cell.row()) * PITCH_Y + PITCH_Y / 2;
    }

    /** Opens a group whose origin is this point, and leaves its tag open for more attributes. */
    Markup groupAt(int x, int y) {
        return svg.raw("<g transform=\"translate(").number(x).raw(" ").number(y).raw(")\"");
    }

    void draw(Symbol symbol, int x, int y, int size) {
        symbol.draw(svg, x, y, size);
        used.add(symbol);
    }

    /** Puts a symbol in the legend, for something that is drawn by other means. */
    void explain(Symbol symbol) {
        used.add(symbol);
    }

    Set<Symbol> symbols() {
        return used;
    }

    /** Draws the grid, with the row and column numbers that messages use. */
    void drawGrid() {
        svg.raw("<path class=\"grid\" d=\"");
        for (int slot = 0; slot <= columns.size(); slot++) {
            svg.raw("M").number(MARGIN + slot * PITCH_X).raw(" ").number(MARGIN);
            svg.raw("V").number(height() - END_MARGIN);
        }
        for (int slot = 0; slot <= rows.size(); slot++) {
            svg.raw("M").number(MARGIN).raw(" ").number(MARGIN + slot * PITCH_Y);
            svg.raw("H").number(width() - END_MARGIN);
        }
        svg.raw("\"/><g class=\"axis\">");
        for (int slot = 0; slot < columns.size(); slot++) {
            drawNumber(columns.line(slot), MARGIN + slot * PITCH_X + PITCH_X / 2, MARGIN - 7);
        }
        for (int slot = 0; slot < rows.size(); slot++) {
            drawNumber(rows.line(slot), MARGIN / 2 + 1, MARGIN + slot * PITCH_Y + PITCH_Y / 2 + 4);
        }
        svg.raw("</g>\n");
    }

    private void drawNumber(int number, int x, int y) {
        svg.raw("<text")
                .attribute("x", x)
                .attribute("y", y)
                .raw(">")
                .number(number)
                .raw("</text>");
    }
}
