package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorLevel.Placement;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.model.Gait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one grid on which the hero walks: the size of a tile, each level's place on it, and which levels touch. */
final class MapGrid {
    final Editor editor;
    final Gait gait;

    /** Whether the legend has a {@code hero}. */
    final boolean namesHero;

    /** Whether a place with no tile is part of its level. */
    final boolean emptyIsFloor;

    final Unsteady unsteady;

    final int tileWidth;
    final int tileHeight;
    final List<LevelGrid> levels = new ArrayList<>();

    /** Reports each layer or level that plays a part and does not fit the grid. */
    MapGrid(
            Editor editor,
            Optional<Gait> hero,
            boolean emptyIsFloor,
            Unsteady unsteady,
            List<MatchedLevel> matched,
            Faults faults) {
        this.emptyIsFloor = emptyIsFloor;
        this.unsteady = unsteady;
        gait = hero.orElse(Gait.TILE);
        namesHero = hero.isPresent();
        this.editor = editor;
        Layer model = MatchedLevel.modelLayer(matched);
        tileWidth = model.tileWidth();
        tileHeight = model.tileHeight();
        long tiles = 0;
        for (MatchedLevel level : matched) {
            check(level, model, faults);
            Rect bounds = bounds(level);
            if (tiles + bounds.size() > MapLimit.LEVEL_TILES.max()) {
                faults.add(
                        level.location(),
                        "with " + level.name + ", which spans " + bounds.width() + " by " + bounds.height() + " tiles,",
                        MapLimit.LEVEL_TILES.refusal("the map"));
                return;
            }
            levels.add(new LevelGrid(this, level, bounds, (int) tiles));
            tiles += bounds.size();
        }
        join(faults);
        if (gait.hasBody()) {
            addPixels();
        }
    }

    /** Gives each level its twin in pixels. */
    private void addPixels() {
        long pixels = 0;
        for (LevelGrid grid : levels) {
            Box all = pixels(grid.surroundings);
            double farthest = Math.max(Math.abs(all.x()) + all.width(), Math.abs(all.y()) + all.height());
            Rect bounds = grid.bounds.scaled(tileWidth, tileHeight);
            for (Box box : editor == Editor.LDTK ? grid.matched.level.extent() : List.<Box>of()) {
                bounds = bounds.intersection(new Rect(0, 0, (int) box.width(), (int) box.height()));
            }
            if (farthest >= TileMath.FARTHEST || pixels + bounds.size() > MapLimit.LEVEL_PIXELS.max()) {
                throw new PastLimit(grid, MapLimit.LEVEL_PIXELS);
            }
            grid.walked = new LevelGrid(this, grid.matched, bounds, (int) pixels);
            pixels += bounds.size();
        }
        for (LevelGrid grid : levels) {
            for (LevelGrid.Neighbour next : grid.neighbours) {
                grid.walked.touch(next.grid().walked, next.east() * tileWidth, next.south() * tileHeight);
            }
        }
    }

    Box pixels(Rect tiles) {
        return new Box(
                (double) tiles.left() * tileWidth,
                (double) tiles.top() * tileHeight,
                (double) tiles.width() * tileWidth,
                (double) tiles.height() * tileHeight);
    }

    private void check(MatchedLevel matched, Layer model, Faults faults) {
        EditorLevel level = matched.level;
        String standard = " pixels, and the layer " + Spelling.quote(model.name()) + " has " + tileWidth + " by "
                + tileHeight + "; all that plays a part needs one tile size";
        if (editor == Editor.TILED && (level.tileWidth() != tileWidth || level.tileHeight() != tileHeight)) {
            faults.add(
                    level.location(),
                    "the level " + matched.name,
                    "has tiles of " + level.tileWidth() + " by " + level.tileHeight() + standard);
            return;
        }
        for (Layer layer : matched.layersThatPlayAPart()) {
            // Objects have positions in pixels, and an LDtk layer's grid only helps to place them.
            if (fits(layer) || ((editor == Editor.LDTK || namesHero) && !matched.hasTiles(layer))) {
                continue;
            }
            faults.add(
                    layer.location(),
                    "the layer " + Spelling.quote(layer.name()) + " of " + matched.name,
                    layer.tileWidth() != tileWidth || layer.tileHeight() != tileHeight
                            ? "has tiles of " + layer.tileWidth() + " by " + layer.tileHeight() + standard
                            : "lies off the grid; make its offset, with those of its groups, a whole number of tiles,"
                                    + " ignore all that is on it, or give the temple file a \"hero\""
                                    + (matched.hasTiles(layer) ? " with a body" : ""));
        }
    }

    /** Whether each of the layer's tiles lies on one tile of the grid. */
    boolean fits(Layer layer) {
        return layer.tileWidth() == tileWidth
                && layer.tileHeight() == tileHeight
                && layer.hasWholeOffset()
                && layer.misfit().isEmpty();
    }

    /** Where a chunk lies, or for a layer off the grid, where it lies most nearly. */
    Rect place(Layer layer, TileChunk chunk) {
        int left = TileMath.clamped(Math.rint(layer.offsetX() / tileWidth) + chunk.x());
        int top = TileMath.clamped(Math.rint(layer.offsetY() / tileHeight) + chunk.y());
        return new Rect(left, top, left + chunk.width(), top + chunk.height());
    }

    /** The tiles that a box of a level's extent reaches into. */
    Rect place(Box box) {
        return new Rect(
                TileMath.clamped(Math.floor(box.x() / tileWidth)),
                TileMath.clamped(Math.floor(box.y() / tileHeight)),
                TileMath.clamped(Math.ceil((box.x() + box.width()) / tileWidth)),
                TileMath.clamped(Math.ceil((box.y() + box.height()) / tileHeight)));
    }

    private Rect bounds(MatchedLevel level) {
        Rect bounds = Rect.NONE;
        for (Box box : level.level.extent()) {
            bounds = bounds.hull(place(box));
        }
        // Tiled shows the tiles that an offset moves past the map's edge.
        for (MatchedLayer layer : level.layers) {
            for (TileChunk chunk :
                    editor == Editor.TILED && fits(layer.about) ? layer.tiles.chunks() : List.<TileChunk>of()) {
                bounds = bounds.hull(place(layer.about, chunk));
            }
        }
        return bounds.isEmpty() ? Rect.NONE : bounds;
    }

    /** A level, and where its tile 0,0 is from that of the first level at its depth. */
    private record WorldLevel(LevelGrid grid, int east, int south, Rect inWorld) {}

    private void join(Faults faults) {
        ListsByKey<List<Integer>, WorldLevel> depths = new ListsByKey<>();
        for (LevelGrid grid : levels) {
            Placement at = grid.matched.level.placement().orElse(null);
            if (at == null) {
                continue;
            }
            List<Integer> depth = List.of(at.world(), at.depth());
            List<WorldLevel> others = depths.get(depth);
            LevelGrid first = others.isEmpty() ? grid : others.get(0).grid;
            Placement origin = first.matched.level.placement().orElseThrow();
            double east = ((double) at.x() - origin.x()) / tileWidth;
            double south = ((double) at.y() - origin.y()) / tileHeight;
            Location location = grid.matched.location();
            if (east % 1 != 0 || south % 1 != 0) {
                faults.add(
                        location,
                        "the level " + grid.name,
                        "lies off the grid of " + first.name
                                + "; move it so that they are a whole number of tiles apart");
            } else if (Math.max(Math.abs(east), Math.abs(south)) >= TileMath.FARTHEST) {
                faults.add(location, "the level " + grid.name, "lies too far from " + first.name + "; move it nearer");
            } else {
                WorldLevel placed =
                        new WorldLevel(grid, (int) east, (int) south, grid.bounds.shifted((int) east, (int) south));
                for (WorldLevel other : others) {
                    if (reaches(placed, other) && reaches(other, placed)) {
                        link(placed, other);
                        link(other, placed);
                    }
                }
                depths.add(depth, placed);
            }
        }
    }

    /** Whether a level's right and bottom edges come as far as the other's left and top ones. */
    private boolean reaches(WorldLevel level, WorldLevel other) {
        Rect own = level.inWorld;
        if (own.right() < other.inWorld.left() || own.bottom() < other.inWorld.top()) {
            return false;
        }
        // An LDtk level can end within a tile, and so fall short of a level on the next one.
        for (Box box : editor == Editor.LDTK ? level.grid.matched.level.extent() : List.<Box>of()) {
            if ((own.right() == other.inWorld.left() && box.width() % tileWidth != 0)
                    || (own.bottom() == other.inWorld.top() && box.height() % tileHeight != 0)) {
                return false;
            }
        }
        return true;
    }

    private static void link(WorldLevel from, WorldLevel to) {
        from.grid.touch(to.grid, from.east - to.east, from.south - to.south);
    }
}
