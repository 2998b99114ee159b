package dev.temples.compiler.report.tiles;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.model.Gait;
import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.Tiles;
import java.util.List;

/** Where a level's positions lie in its drawing. They count tiles or, for a hero with a body, pixels. */
final class Scale {
    /** The size of a tile in a drawing. */
    static final int TILE = 32;

    final Axis rows;
    final Axis columns;
    final Gait gait;
    private final int tileWidth;
    private final int tileHeight;

    /** How many positions a tile has each way. */
    final int across;

    final int down;

    Scale(Level level, Gait gait, int tileWidth, int tileHeight) {
        this.gait = gait;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        across = gait.hasBody() ? tileWidth : 1;
        down = gait.hasBody() ? tileHeight : 1;
        Tiles bounds = level.bounds();
        rows = axis(bounds.row(), bounds.rows(), down);
        columns = axis(bounds.col(), bounds.cols(), across);
    }

    private static Axis axis(int from, int length, int unit) {
        int first = Math.floorDiv(from, unit);
        return new Axis(first, Math.floorDiv(from + length + unit - 1, unit) - first, List.of(), TILE, unit);
    }

    /** How many tiles from the drawing's first a column's left edge lies. */
    double column(double col) {
        return col / across - columns.line(0);
    }

    double row(double row) {
        return row / down - rows.line(0);
    }

    /** The middle of a tile, or of a body. */
    int x(Position at) {
        return inDrawing(column(at.col() + (gait.hasBody() ? gait.middleX() : 0.5)));
    }

    int y(Position at) {
        return inDrawing(row(at.row() + (gait.hasBody() ? gait.middleY() : 0.5)));
    }

    /** The width, height and corner radius of the hero's body in the drawing; empty if the hero has none. */
    List<Double> body() {
        double width = gait.width() * TILE / across;
        double height = gait.height() * TILE / down;
        return gait.hasBody() ? List.of(width, height, gait.kind() == Gait.Kind.DISC ? width : 0) : List.of();
    }

    static int inDrawing(double tiles) {
        return (int) Math.round(Axis.MARGIN + tiles * TILE);
    }

    /** Appends a figure's path, in tiles. All run clockwise, so that those that overlap leave no hole. */
    void trace(Figure figure, Markup path) {
        double area = 0;
        for (int i = 0; i < figure.size(); i++) {
            area += figure.x(i) * figure.y(i + 1) - figure.x(i + 1) * figure.y(i);
        }
        for (int i = 0; i < figure.size(); i++) {
            int corner = area < 0 ? figure.size() - 1 - i : i;
            double x = figure.x(corner) / tileWidth - columns.line(0);
            path.add(i == 0 ? "M{} {}" : " {} {}", x, figure.y(corner) / tileHeight - rows.line(0));
        }
        path.add(figure.kind() == Figure.Kind.LINE ? "" : "z");
    }
}
