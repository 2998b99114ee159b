package dev.temples.compiler.report.tiles;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.Drawn;
import dev.temples.explain.Labels;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Temple;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import dev.temples.world.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws what a level is beneath its things: walls, and the floor of each area. Its unit is the tile, which keeps paths short. */
record GroundPainter(Temple temple, Badges badges, Scale scale, Canvas canvas) {
    /** An area of a body with more rectangles than this is drawn from fewer of its rows. */
    private static final int MOST_RECTANGLES = 2_000;

    static String title(Area area) {
        if (area.ledge().isPresent()) {
            return "Ledge toward the " + area.ledge().get().keyword();
        }
        return area.needs().isAlways() ? "Floor" : "Floor with a condition";
    }

    /** Floor that nothing leads to is dim. */
    void paint(List<Area> areas, BreadthFirst ledTo, List<Drawn> shapes, List<Walking.Bar> bars) {
        canvas.add("<g class=\"{}\"", scale.gait.hasBody() ? "ground bodily" : "ground");
        canvas.add(" transform=\"translate({} {}) scale({})\">", Axis.MARGIN, Axis.MARGIN, Scale.TILE);
        canvas.rectangle("walls", 0, 0, scale.columns.size(), scale.rows.size(), 0);
        canvas.add("\n");
        canvas.explain(Symbol.WALL);
        canvas.explain(Symbol.FLOOR_TILE);
        for (Area area : areas) {
            paintFloor(area, ledTo);
        }
        canvas.rectangle("tile-edges", 0, 0, scale.columns.size(), scale.rows.size(), 0);
        paintShapes(shapes);
        paintBars(bars);
        canvas.add("</g>\n");
    }

    private void paintFloor(Area area, BreadthFirst ledTo) {
        int place = World.of(temple).number(area.room());
        Markup path = scale.gait.hasBody() ? sweep(area) : tiles(area);
        canvas.add("<g class=\"{}\" data-room=\"{}\">", ledTo.has(place) ? "area" : "area remote", place);
        canvas.add("<title>{}, {}</title>", title(area), Labels.position(temple, area.room()));
        if (!ledTo.has(place)) {
            canvas.explain(Symbol.REMOTE_FLOOR);
        }
        canvas.add("<path")
                .attribute("class", area.ledge().isPresent() ? "slope" : "")
                .add(" d=\"{}\"/>", path);
        if (area.ledge().isPresent()) {
            canvas.add(
                    "<path fill=\"url(#ledge-{})\" d=\"{}\"/>",
                    area.ledge().get().keyword(),
                    path);
            canvas.explain(Symbol.LEDGE);
        }
        if (!area.needs().isAlways() && !scale.gait.hasBody()) {
            String colour =
                    badges.barriers(List.of(), area.needs(), area.room()).get(0).colour();
            canvas.add("<g data-state=\"{}\">", badges.keyOf(area.needs(), area.room()));
            canvas.add("<path opacity=\".6\" fill=\"{}\" d=\"{}\"/>", colour.isEmpty() ? "#62f0dc" : colour, path);
            canvas.add("<path fill=\"url(#hatching)\" d=\"{}\"/></g>", path);
            canvas.explain(Symbol.BARRED_FLOOR);
        }
        canvas.add("</g>\n");
    }

    private Markup tiles(Area area) {
        Markup path = new Markup();
        for (Tiles tiles : area.tiles()) {
            box(tiles.col(), tiles.row(), tiles.cols(), tiles.rows(), path);
        }
        return path;
    }

    /** The floor that a body covers from its positions. A disc is taken for the square within it. */
    private Markup sweep(Area area) {
        double share = scale.gait.kind() == Gait.Kind.DISC ? Math.sqrt(0.5) : 1;
        double width = scale.gait.width() * share;
        double height = scale.gait.height() * share;
        int every = (int) Math.max(1, Math.min(height / 2, area.tiles().size() / (double) MOST_RECTANGLES));
        Markup path = new Markup();
        for (Tiles at : area.tiles()) {
            if (Math.floorMod(-at.row(), every) < at.rows() || at.rows() >= every) {
                double left = at.col() + scale.gait.middleX() - width / 2;
                double top = at.row() + scale.gait.middleY() - height / 2;
                box(left, top, at.cols() - 1 + width, at.rows() - 1 + height, path);
            }
        }
        return path;
    }

    /** Appends a rectangle that is given in positions. */
    private void box(double col, double row, double cols, double rows, Markup path) {
        double width = cols / scale.across;
        path.add("M{} {}h{}v{}h{}z", scale.column(col), scale.row(row), width, rows / scale.down, -width);
    }

    /** The true shapes that are no things, as one path for each look. */
    private void paintShapes(List<Drawn> shapes) {
        Map<String, Markup> paths = new TreeMap<>();
        for (Drawn shape : shapes) {
            if (shape.thing().isEmpty() && List.of("wall", "floor", "ledge").contains(shape.role())) {
                boolean line = shape.figure().kind() == Figure.Kind.LINE;
                String look = shape.role()
                        + shape.toward().map(side -> " " + side.keyword()).orElse("")
                        + (line ? " line" : "");
                scale.trace(shape.figure(), paths.computeIfAbsent(look, absent -> new Markup()));
                Symbol floor = shape.toward().isPresent() ? Symbol.LEDGE : Symbol.BARRED_FLOOR;
                canvas.explain(shape.role().equals("wall") ? Symbol.WALL_SHAPE : floor);
            }
        }
        for (Map.Entry<String, Markup> path : paths.entrySet()) {
            canvas.add("<path class=\"shape is-{}\" d=\"{}\"/>\n", path.getKey(), path.getValue());
        }
    }

    /** Marks each side of a tile that a step cannot cross one way or both, for a thin wall or for its sides. */
    private void paintBars(List<Walking.Bar> bars) {
        if (bars.isEmpty() || scale.gait.hasBody()) {
            return;
        }
        canvas.add("<path class=\"bars\" d=\"");
        for (Walking.Bar bar : bars) {
            for (Direction side : Direction.values()) {
                int barred = (bar.leaving() & Walking.bit(side.rowStep(), side.colStep()))
                        | (bar.entering() & Walking.bit(-side.rowStep(), -side.colStep()));
                boolean upright = side.rowStep() == 0;
                double y = scale.row(bar.first().row()) + (upright ? 0.2 : 0.5 + side.rowStep() * 0.42);
                for (int col = 0; col < bar.cols() && barred != 0; col++) {
                    double x = scale.column(bar.first().col() + col) + (upright ? 0.5 + side.colStep() * 0.42 : 0.2);
                    canvas.add(upright ? "M{} {}v.6" : "M{} {}h.6", x, y);
                }
            }
        }
        canvas.add("\"/>");
        canvas.explain(Symbol.BARRED_STEP);
    }
}
