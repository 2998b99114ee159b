package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves in the warps and goals that are drawn just beyond the edge of their level, as games that test for that do. */
final class Exits {
    /** How far into its level such a thing reaches for a body. */
    private static final int PIXELS = 2;

    private Exits() {}

    /** Replaces those pieces in the list, whose references must be resolved. */
    static void moveIn(MapGrid map, List<MapPiece> pieces) {
        Set<@Nullable Match> targets = new HashSet<>();
        for (MapPiece piece : pieces) {
            targets.add(piece.source.target);
        }
        for (MapPiece piece : pieces) {
            // A warp that leads nowhere is ignored, and another may still lead to it.
            boolean isExit =
                    piece.role() == Role.GOAL || piece.role() == Role.WARP || piece.meaning.rule.says(Role.WARP);
            if (isExit && isJustOutside(map, piece) && !isUsedFromBeside(map, piece, targets)) {
                pieces.set(piece.index, movedIn(map, piece));
            }
        }
    }

    private static boolean isJustOutside(MapGrid map, MapPiece piece) {
        LevelGrid grid = piece.grid.walked;
        Box box = piece.bounds();
        Box covered = map.gait.hasBody() ? box : piece.tiles.toBox();
        boolean inALevel = covered.gapTo(grid.bounds.toBox(), 1, 1) < 0;
        for (LevelGrid.Neighbour next : grid.neighbours) {
            inALevel |= covered.gapTo(next.place().toBox(), 1, 1) < 0;
        }
        return !inALevel && box.gapTo(map.pixels(piece.grid.bounds), map.tileWidth, map.tileHeight) <= 1;
    }

    /** A legend with no {@code hero} has always read such a warp as one on a wall, and must keep its fingerprint. */
    private static boolean isUsedFromBeside(MapGrid map, MapPiece piece, Set<@Nullable Match> targets) {
        return !map.namesHero
                && piece.role() == Role.WARP
                && !piece.meaning.automatic
                && piece.meaning.keepOffset.isEmpty()
                && !targets.contains(piece.source)
                && piece.tiles.toBox().gapTo(piece.grid.bounds.toBox(), 1, 1) == 0;
    }

    private static MapPiece movedIn(MapGrid map, MapPiece piece) {
        boolean body = map.gait.hasBody();
        Box box = body ? piece.bounds() : piece.tiles.toBox();
        Rect level = piece.grid.walked.bounds;
        int depth = body ? PIXELS : 1;
        double east = shift(box.x(), box.width(), level.left(), level.right(), depth) * (body ? 1 : map.tileWidth);
        double south = shift(box.y(), box.height(), level.top(), level.bottom(), depth) * (body ? 1 : map.tileHeight);
        // Its middle, on which a hero may land, must be in the level too.
        Box whole = body ? level.toBox() : map.pixels(level);
        Box old = piece.box;
        double left = east == 0 ? old.x() : Math.max(whole.x(), old.x() + east);
        double top = south == 0 ? old.y() : Math.max(whole.y(), old.y() + south);
        double right = old.x() + old.width() + east;
        double bottom = old.y() + old.height() + south;
        right = east == 0 ? right : Math.min(right, whole.x() + whole.width());
        bottom = south == 0 ? bottom : Math.min(bottom, whole.y() + whole.height());
        return piece.moved(
                piece.grid, east, south, new Box(left, top, Math.max(0, right - left), Math.max(0, bottom - top)));
    }

    private static double shift(double start, double length, int from, int to, int depth) {
        return start >= to ? to - depth - start : start + length <= from ? from + depth - start - length : 0;
    }
}
