package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.model.Gait;
import java.util.List;

/** Turns a piece's shape into the positions at which the hero is in it or by it, as the piece's level counts them. */
record Stance(MapGrid map, Gait gait) {
    /** The tiles that it covers, or the positions at which a body overlaps it. */
    Region in(Piece piece) {
        Rect frame = frame(piece);
        if (gait.hasBody()) {
            return Probe.of(gait).meeting(piece.figures, frame);
        }
        Figure figure = piece.figures.get(0);
        if (figure.kind() == Figure.Kind.BOX) {
            return Region.of(piece.tiles.intersection(frame));
        }
        Figure inTiles = figure.scaled(1.0 / map.tileWidth, 1.0 / map.tileHeight);
        if (figure.kind() == Figure.Kind.LINE) {
            return Probe.PIXEL.meeting(List.of(inTiles), frame);
        }
        Region centres = new Region(map.place(figure.bounds()).intersection(frame));
        Probe.addInside(inTiles, 0.5, 0.5, centres);
        return centres.bounds().isEmpty()
                ? Region.of(Rect.tile(piece.middleX, piece.middleY).intersection(frame))
                : centres;
    }

    /** The positions at which a body overlaps or touches it, or is within so many tiles of that. */
    Region within(int tiles, Piece piece) {
        return Probe.of(gait)
                .reaching(tiles * map.tileWidth, tiles * map.tileHeight)
                .meeting(piece.figures, frame(piece));
    }

    private static Rect frame(Piece piece) {
        return piece.grid.walked.surroundings.grown();
    }
}
