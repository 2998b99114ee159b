package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.ShapeProbe;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** All that a body may not overlap in one level: its walls and what is outside, less what {@code throughWalls} clears. */
final class BodyWalls {
    final List<Figure> walls = new ArrayList<>();
    final List<Figure> outside = new ArrayList<>();

    /** The pixels that are cleared. */
    final Region cleared;

    private final boolean hasCleared;

    /** @param cleared the pixels that {@code throughWalls} clears, in this level or beside it */
    BodyWalls(MapGrid map, LevelGrid grid, Terrain ground, List<Figure> drawn, Region cleared) {
        this.cleared = cleared;
        hasCleared = !cleared.bounds().isEmpty();
        drawn.forEach(wall -> add(wall, walls));
        Rect around = grid.bounds.grown();
        for (int y = around.top(); y < around.bottom(); y++) {
            for (int x = around.left(), end; x < around.right(); x = end + 1) {
                end = x;
                while (end < around.right() && !ground.isLaid(ground.find(grid, end, y))) {
                    end++;
                }
                if (end > x) {
                    add(Figure.of(map.pixels(new Rect(x, y, end, y + 1))), outside);
                }
            }
        }
        // An LDtk level can end within a tile.
        Rect own = grid.walked.bounds;
        Box whole = map.pixels(grid.bounds);
        if (own.width() < whole.width()) {
            add(Figure.of(new Box(own.right(), whole.y(), whole.width() - own.width(), whole.height())), outside);
        }
        if (own.height() < whole.height()) {
            add(Figure.of(new Box(whole.x(), own.bottom(), whole.width(), whole.height() - own.height())), outside);
        }
    }

    /** The pixels within a frame that a figure reaches into. */
    static Region pixels(Figure figure, Rect frame) {
        Box box = figure.bounds();
        boolean thin = figure.kind() == Figure.Kind.LINE || box.width() == 0 || box.height() == 0;
        return (thin ? ShapeProbe.PIXEL : ShapeProbe.SQUARE).meeting(List.of(figure), frame);
    }

    /** A figure that is partly cleared becomes the pixels that are left of it. */
    private void add(Figure figure, List<Figure> list) {
        if (!hasCleared || !cleared.meets(ShapeProbe.PIXEL.around(figure.bounds()))) {
            list.add(figure);
            return;
        } else if (figure.kind() == Figure.Kind.LINE && figure.edges() > 1) {
            for (int edge = 0; edge < figure.edges(); edge++) {
                add(figure.edge(edge), list);
            }
            return;
        }
        Region whole = pixels(figure, cleared.frame.grown());
        List<Rect> left = whole.minus(clearing(figure.bounds())).rectangles();
        if (left.equals(whole.rectangles())) {
            list.add(figure);
            return;
        }
        left.forEach(rect -> list.add(Figure.of(rect.toBox())));
    }

    /** A line that runs between pixels is cleared only where those on both of its sides are. */
    private Region clearing(Box line) {
        return line.width() == 0 && line.x() % 1 == 0
                ? cleared.minus(cleared.edge(Direction.WEST))
                : line.height() == 0 && line.y() % 1 == 0 ? cleared.minus(cleared.edge(Direction.NORTH)) : cleared;
    }

    /** Whether the line between two points crosses a wall that the first is not in. */
    boolean part(double x1, double y1, double x2, double y2) {
        for (Figure wall : walls) {
            boolean touches =
                    IntStream.range(0, wall.edges()).anyMatch(edge -> ShapeProbe.touches(wall, edge, x1, y1, x2, y2));
            if (touches && !ShapeProbe.holds(wall, x1, y1)) {
                return true;
            }
        }
        return false;
    }
}
