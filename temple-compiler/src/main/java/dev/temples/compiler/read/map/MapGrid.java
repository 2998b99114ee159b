package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.Level.Placement;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.geometry.Places;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.LegendLimit;
import dev.temples.model.Condition;
import dev.temples.model.Gait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The one grid on which the hero walks: the size of a tile, each level's place on it, and which levels touch. */
final class MapGrid {
    final Editor editor;
    final Gait gait;

    /** Whether the legend has a {@code hero}. */
    final boolean namesHero;

    /** Tells the conditions that can become false wherever the hero stands, if there may be any. */
    Optional<Predicate<Condition>> unsteady = Optional.empty();

    final int tileWidth;
    final int tileHeight;
    final List<LevelGrid> levels = new ArrayList<>();

    /** Reports each layer or level that plays a part and does not fit the grid. */
    MapGrid(Editor editor, Optional<Gait> hero, List<MatchedLevel> matched, Faults faults) {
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
            if (tiles + bounds.size() > LegendLimit.TILES.max) {
                faults.add(
                        level.level().location(),
                        "with " + level.name() + ", which spans " + bounds.width() + " by " + bounds.height()
                                + " tiles,",
                        LegendLimit.TILES.refusal("the map"));
                return;
            }
            levels.add(new LevelGrid(level, bounds, (int) tiles));
            tiles += bounds.size();
        }
        join(faults);
        if (gait.hasBody()) {
            addPixels(faults);
        }
    }

    /** Gives each level its twin in pixels. */
    private void addPixels(Faults faults) {
        long pixels = 0;
        for (LevelGrid grid : levels) {
            Box all = pixels(grid.surroundings);
            double farthest = Math.max(Math.abs(all.x()) + all.width(), Math.abs(all.y()) + all.height());
            Rect bounds = grid.bounds.scaled(tileWidth, tileHeight);
            for (Box box : editor == Editor.LDTK ? grid.matched.level().extent() : List.<Box>of()) {
                bounds = bounds.intersection(new Rect(0, 0, (int) box.width(), (int) box.height()));
            }
            if (farthest >= Places.FARTHEST || pixels + bounds.size() > LegendLimit.PIXELS.max) {
                faults.add(grid.matched.level().location(), "with " + grid.name, LegendLimit.PIXELS.refusal("the map"));
                return;
            }
            grid.walked = new LevelGrid(grid.matched, bounds, (int) pixels);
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
        Level level = matched.level();
        String standard = " pixels, and the layer " + Spelling.quote(model.name()) + " has " + tileWidth + " by "
                + tileHeight + "; all that plays a part needs one tile size";
        if (editor == Editor.TILED && (level.tileWidth() != tileWidth || level.tileHeight() != tileHeight)) {
            faults.add(
                    level.location(),
                    "the level " + matched.name(),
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
                    "the layer " + Spelling.quote(layer.name()) + " of " + matched.name(),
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
        int left = Places.clamped(Math.rint(layer.offsetX() / tileWidth) + chunk.x());
        int top = Places.clamped(Math.rint(layer.offsetY() / tileHeight) + chunk.y());
        return new Rect(left, top, left + chunk.width(), top + chunk.height());
    }

    /** Goes through those of a layer's tiles that lie in its level, by their places on the grid. */
    void forEachTile(LevelGrid grid, TileLayer tiles, TileLayer.Visitor visitor) {
        int east = Places.clamped(Math.rint(tiles.layer().offsetX() / tileWidth));
        int south = Places.clamped(Math.rint(tiles.layer().offsetY() / tileHeight));
        tiles.forEach((kind, column, row) -> {
            if (grid.bounds.contains(column + east, row + south)) {
                visitor.visit(kind, column + east, row + south);
            }
        });
    }

    /** The tiles that a box of a level's extent reaches into. */
    Rect place(Box box) {
        return new Rect(
                Places.clamped(Math.floor(box.x() / tileWidth)),
                Places.clamped(Math.floor(box.y() / tileHeight)),
                Places.clamped(Math.ceil((box.x() + box.width()) / tileWidth)),
                Places.clamped(Math.ceil((box.y() + box.height()) / tileHeight)));
    }

    private Rect bounds(MatchedLevel level) {
        Rect bounds = new Rect(0, 0, 0, 0);
        for (Box box : level.level().extent()) {
            bounds = bounds.hull(place(box));
        }
        // Tiled shows the tiles that an offset moves past the map's edge.
        for (MatchedLevel.Tiles tiles : editor == Editor.TILED ? level.layers() : List.<MatchedLevel.Tiles>of()) {
            Layer layer = tiles.tiles().layer();
            for (TileChunk chunk : fits(layer) ? tiles.tiles().chunks() : List.<TileChunk>of()) {
                bounds = bounds.hull(place(layer, chunk));
            }
        }
        return bounds.isEmpty() ? new Rect(0, 0, 0, 0) : bounds;
    }

    /** A level, and where its tile 0,0 is from that of the first level at its depth. */
    private record Placed(LevelGrid grid, int east, int south, Rect inWorld) {}

    private void join(Faults faults) {
        Map<List<Integer>, List<Placed>> depths = new HashMap<>();
        for (LevelGrid grid : levels) {
            Placement at = grid.matched.level().placement().orElse(null);
            if (at == null) {
                continue;
            }
            List<Placed> others = depths.computeIfAbsent(List.of(at.world(), at.depth()), none -> new ArrayList<>());
            LevelGrid first = others.isEmpty() ? grid : others.get(0).grid;
            Placement origin = first.matched.level().placement().orElseThrow();
            double east = ((double) at.x() - origin.x()) / tileWidth;
            double south = ((double) at.y() - origin.y()) / tileHeight;
            Location location = grid.matched.level().location();
            if (east % 1 != 0 || south % 1 != 0) {
                faults.add(
                        location,
                        "the level " + grid.name,
                        "lies off the grid of " + first.name
                                + "; move it so that they are a whole number of tiles apart");
            } else if (Math.max(Math.abs(east), Math.abs(south)) >= Places.FARTHEST) {
                faults.add(location, "the level " + grid.name, "lies too far from " + first.name + "; move it nearer");
            } else {
                Placed placed = new Placed(grid, (int) east, (int) south, grid.bounds.shifted((int) east, (int) south));
                for (Placed other : others) {
                    if (reaches(placed, other) && reaches(other, placed)) {
                        link(placed, other);
                        link(other, placed);
                    }
                }
                others.add(placed);
            }
        }
    }

    /** Whether a level's right and bottom edges come as far as the other's left and top ones. */
    private boolean reaches(Placed level, Placed other) {
        Rect own = level.inWorld;
        if (own.right() < other.inWorld.left() || own.bottom() < other.inWorld.top()) {
            return false;
        }
        // An LDtk level can end within a tile, and so fall short of a level on the next one.
        for (Box box : editor == Editor.LDTK ? level.grid.matched.level().extent() : List.<Box>of()) {
            if ((own.right() == other.inWorld.left() && box.width() % tileWidth != 0)
                    || (own.bottom() == other.inWorld.top() && box.height() % tileHeight != 0)) {
                return false;
            }
        }
        return true;
    }

    private static void link(Placed from, Placed to) {
        from.grid.touch(to.grid, from.east - to.east, from.south - to.south);
    }
}
