package dev.temples.compiler.report.draw;

/** The drawing of a floor or a level, without its row and column numbers. */
public record FloorMap(String name, Axis rows, Axis columns, Picture picture) {
    /** Finishes a drawing that is as large as its axes. */
    public FloorMap(String name, Axis rows, Axis columns, Canvas canvas) {
        this(name, rows, columns, canvas.finish(columns.length(), rows.length()));
    }
}
