package dev.temples.compiler.report.tiles;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.StateKeys;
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
final class GroundPainter {
    /** An area of a body with more rectangles than this is drawn from fewer of its rows. */
    private static final int MOST_RECTANGLES = 2_000;

    private final Temple temple;
    private final Badges badges;
    private final Scale scale;
    private final Canvas canvas;
    private final Markup svg;

    GroundPainter(Temple temple, Badges badges, Scale scale, Canvas canvas) {
        this.temple = temple;
        this.badges = badges;
        this.scale = scale;
        this.canvas = canvas;
        svg = canvas.svg;
    }

    static String title(Area area) {
        return area.ledge()
                .map(side -> "Ledge toward the " + side.keyword())
                .orElse(area.needs().isAlways() ? "Floor" : "Floor with a condition");
    }

    /** Floor that nothing leads to is dim. */
    void paint(List<Area> areas, BreadthFirst ledTo, List<Drawn> shapes, List<Walking.Bar> bars) {
        int columns = scale.grid.columns().size();
        int rows = scale.grid.rows().size();
        svg.raw(scale.gait.hasBody() ? "<g class=\"ground bodily\"" : "<g class=\"ground\"");
        svg.attribute("transform", "translate(" + Axis.MARGIN + " " + Axis.MARGIN + ") scale(" + Scale.TILE + ")");
        svg.raw(">").rectangle("walls", 0, 0, columns, rows, 0).raw("\n");
        canvas.explain(Symbol.WALL);
        canvas.explain(Symbol.FLOOR_TILE);
        for (Area area : areas) {
            paintFloor(area, ledTo.has(World.of(temple).number(area.room())));
        }
        svg.rectangle("tile-edges", 0, 0, columns, rows, 0);
        paintShapes(shapes);
        paintBars(bars);
        svg.raw("</g>\n");
    }

    private void paintFloor(Area area, boolean ledTo) {
        String path = scale.gait.hasBody() ? sweep(area) : tiles(area);
        svg.raw(ledTo ? "<g class=\"area\"" : "<g class=\"area remote\"")
                .attribute("data-room", World.of(temple).number(area.room()))
                .raw(">");
        svg.element("title", title(area) + ", " + Labels.position(temple, area.room()));
        svg.raw(area.ledge().isPresent() ? "<path class=\"slope\"" : "<path").raw(path);
        if (!ledTo) {
            canvas.explain(Symbol.REMOTE_FLOOR);
        }
        if (area.ledge().isPresent()) {
            svg.raw("<path fill=\"url(#ledge-" + area.ledge().get().keyword() + ")\"" + path);
            canvas.explain(Symbol.LEDGE);
        }
        if (!area.needs().isAlways() && !scale.gait.hasBody()) {
            String colour =
                    badges.barriers(List.of(), area.needs(), area.room()).get(0).colour();
            svg.raw("<g")
                    .attribute(StateKeys.ATTRIBUTE, badges.keyOf(area.needs(), area.room()))
                    .raw("><path opacity=\".6\"");
            svg.attribute("fill", colour.isEmpty() ? "#62f0dc" : colour).raw(path);
            svg.raw("<path fill=\"url(#hatching)\"").raw(path).raw("</g>");
            canvas.explain(Symbol.BARRED_FLOOR);
        }
        svg.raw("</g>\n");
    }

    private String tiles(Area area) {
        Markup path = new Markup().raw(" d=\"");
        for (Tiles tiles : area.tiles()) {
            box(scale.column(tiles.col()), scale.row(tiles.row()), tiles.cols(), tiles.rows(), path);
        }
        return path.raw("\"/>").toString();
    }

    /** The floor that a body covers from its positions. A disc is taken for the square within it. */
    private String sweep(Area area) {
        double share = scale.gait.kind() == Gait.Kind.DISC ? Math.sqrt(0.5) : 1;
        double width = scale.gait.width() * share;
        double height = scale.gait.height() * share;
        int every = (int) Math.max(1, Math.min(height / 2, area.tiles().size() / (double) MOST_RECTANGLES));
        Markup path = new Markup().raw(" d=\"");
        for (Tiles at : area.tiles()) {
            if (Math.floorMod(-at.row(), every) < at.rows() || at.rows() >= every) {
                box(
                        scale.column(at.col() + scale.gait.middleX() - width / 2),
                        scale.row(at.row() + scale.gait.middleY() - height / 2),
                        (at.cols() - 1 + width) / scale.across,
                        (at.rows() - 1 + height) / scale.down,
                        path);
            }
        }
        return path.raw("\"/>").toString();
    }

    private static void box(double x, double y, double width, double height, Markup path) {
        path.raw("M").decimal(x).raw(" ").decimal(y);
        path.raw("h").decimal(width).raw("v").decimal(height);
        path.raw("h").decimal(-width).raw("z");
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
                canvas.explain(
                        shape.role().equals("wall")
                                ? Symbol.WALL_SHAPE
                                : shape.toward().isPresent() ? Symbol.LEDGE : Symbol.BARRED_FLOOR);
            }
        }
        paths.forEach((look, path) -> svg.raw("<path class=\"shape is-" + look + "\" d=\"" + path + "\"/>\n"));
    }

    /** Marks each side of a tile that a step cannot cross one way or both, for a thin wall or for its sides. */
    private void paintBars(List<Walking.Bar> bars) {
        if (bars.isEmpty() || scale.gait.hasBody()) {
            return;
        }
        svg.raw("<path class=\"bars\" d=\"");
        for (Walking.Bar bar : bars) {
            for (Direction side : Direction.values()) {
                int barred = (bar.leaving() & Walking.bit(side.rowStep(), side.colStep()))
                        | (bar.entering() & Walking.bit(-side.rowStep(), -side.colStep()));
                for (int col = 0; col < bar.cols() && barred != 0; col++) {
                    boolean upright = side.rowStep() == 0;
                    svg.raw("M")
                            .decimal(scale.column(bar.first().col() + col)
                                    + (upright ? 0.5 + side.colStep() * 0.42 : 0.2));
                    svg.raw(" ")
                            .decimal(scale.row(bar.first().row()) + (upright ? 0.2 : 0.5 + side.rowStep() * 0.42))
                            .raw(upright ? "v.6" : "h.6");
                }
            }
        }
        svg.raw("\"/>");
        canvas.explain(Symbol.BARRED_STEP);
    }
}
