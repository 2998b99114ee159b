package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.ShapeProbe;
import dev.temples.model.Gait;
import java.util.List;

/** Turns a piece's shape into the positions at which the hero is in it or by it, as the piece's level counts them. */
record Stance(MapGrid map, Gait gait) {
    /** In tiles. */
    private static final double SLIVER = 1e-4;

    /** The tiles that it covers, or the positions at which a body overlaps it. */
    Region in(MapPiece piece) {
        Rect frame = frame(piece);
        if (gait.hasBody()) {
            return ShapeProbe.of(gait).meeting(piece.figures, frame);
        }
        Figure figure = piece.figures.get(0);
        if (figure.kind() == Figure.Kind.BOX) {
            return Region.of(piece.tiles.intersection(frame));
        }
        Figure inTiles = figure.scaled(1.0 / map.tileWidth, 1.0 / map.tileHeight);
        if (figure.kind() == Figure.Kind.LINE) {
            return ShapeProbe.PIXEL.meeting(List.of(shortened(inTiles)), frame);
        }
        Region centres = new Region(map.place(figure.bounds()).intersection(frame));
        ShapeProbe.addInside(inTiles, 0.5, 0.5, centres);
        return centres.bounds().isEmpty()
                ? Region.of(Rect.tile(piece.middleX, piece.middleY).intersection(frame))
                : centres;
    }

    /** The positions at which a body overlaps or touches it. They lie a pixel apart, so a smaller gap is a touch. */
    Region touching(MapPiece piece) {
        return ShapeProbe.of(gait).grown(1, 1).meeting(piece.figures, frame(piece));
    }

    /** The positions at which a body is within a tile of it. */
    Region near(MapPiece piece) {
        return ShapeProbe.of(gait)
                .grown(map.tileWidth + 2 * ShapeProbe.HAIR, map.tileHeight + 2 * ShapeProbe.HAIR)
                .meeting(piece.figures, frame(piece));
    }

    /** A line that ends on the edge of a tile does not run through the tile beyond. */
    private static Figure shortened(Figure line) {
        double[] corners = new double[2 * line.size()];
        int last = line.size() - 1;
        for (int i = 0; i <= last; i++) {
            int inner = i == 0 ? Math.min(1, last) : i == last ? last - 1 : i;
            corners[2 * i] = line.x(i) + Math.signum(line.x(inner) - line.x(i)) * SLIVER;
            corners[2 * i + 1] = line.y(i) + Math.signum(line.y(inner) - line.y(i)) * SLIVER;
        }
        return new Figure(Figure.Kind.LINE, corners);
    }

    private static Rect frame(MapPiece piece) {
        return piece.grid.walked.surroundings.grown();
    }
}
