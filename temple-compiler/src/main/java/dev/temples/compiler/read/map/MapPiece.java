package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** An object, or a tile that is more than ground, at its place and with its meaning. */
final class MapPiece {
    /** Doors bar a step before anything acts. Then things act in the legend's order, and a warp last. */
    static final Comparator<MapPiece> ACTING_ORDER = new Comparator<>() {
        @Override
        public int compare(MapPiece a, MapPiece b) {
            int order = Integer.compare(a.turn(), b.turn());
            order = order != 0 ? order : Integer.compare(a.meaning.rule.index, b.meaning.rule.index);
            return order != 0 ? order : Integer.compare(a.index, b.index);
        }
    };

    /** Its place among the map's pieces. */
    final int index;

    /** The object or the kind of tile that it was made from. */
    final Match source;

    final Meaning meaning;
    final LevelGrid grid;
    /** Where it lies in pixels, before it is turned. */
    final Box box;

    /** Its shape for this hero, which is one figure unless the hero has a body. It has none if it is ignored. */
    final List<Figure> figures;

    /** The tiles that its bounds cover, which may reach beyond its level. */
    final Rect tiles;

    final int middleX;
    final int middleY;

    MapPiece(int index, Match source, Meaning meaning, LevelGrid grid, Box box, List<Figure> figures) {
        MapGrid map = grid.map;
        this.index = index;
        this.source = source;
        this.meaning = meaning;
        this.grid = grid;
        this.box = box;
        this.figures = figures;
        boolean isBox = figures.size() == 1 && figures.get(0).kind() == Figure.Kind.BOX && !map.gait.hasBody();
        tiles = TileMath.covered(isBox ? box : bounds(), map.tileWidth, map.tileHeight);
        middleX = TileMath.middleX(box, map.tileWidth);
        middleY = TileMath.middleY(box, map.tileHeight);
    }

    /** This piece with another meaning. */
    MapPiece as(Meaning other) {
        return new MapPiece(index, source, other, grid, box, other.role == Role.IGNORE ? List.of() : figures);
    }

    /** This piece as a plain box. */
    MapPiece filling(Box other) {
        return new MapPiece(index, source, meaning, grid, other, List.of(Figure.of(other)));
    }

    /** This piece in a level and a box, with its figures so many pixels right and down. */
    MapPiece moved(LevelGrid level, double east, double south, Box other) {
        List<Figure> moved =
                figures.stream().map(figure -> figure.moved(east, south)).toList();
        return new MapPiece(index, source, meaning, level, other, moved);
    }

    /** The tile under its middle or, for a hero with a body, the pixel. */
    Position position() {
        return grid.map.gait.hasBody()
                ? new Position(grid.name, TileMath.nearest(box.middleY()), TileMath.nearest(box.middleX()))
                : new Position(grid.name, middleY, middleX);
    }

    /** The smallest upright box that holds its shape. */
    Box bounds() {
        Box all = figures.isEmpty() ? box : figures.get(0).bounds();
        for (int i = 1; i < figures.size(); i++) {
            all = all.hull(figures.get(i).bounds());
        }
        return all;
    }

    /** The index of the piece that a warp leads to. */
    int target() {
        return Objects.requireNonNull(source.target).index;
    }

    /** Whether a door waits to be opened from elsewhere. */
    boolean isShut() {
        return source.isOpened || meaning.shut;
    }

    Role role() {
        return meaning.role;
    }

    /** What it covers of its level and those that touch it. */
    Rect onMap() {
        return tiles.intersection(grid.surroundings);
    }

    private int turn() {
        return role() == Role.DOOR ? 0 : role() == Role.WARP ? 2 : 1;
    }

    Location location() {
        return source.object.location();
    }

    Culprit culprit() {
        return new Culprit(location(), this::describe, meaning.rule, grid.name, source.object.id());
    }

    String label() {
        return source.label(role() == Role.IGNORE || !source.object.name().isEmpty() ? "object" : role().keyword());
    }

    /** Such as {@code Door 41 at tile 12,7 of Cellar}. */
    String describe() {
        return label() + " at " + grid.place(middleX, middleY);
    }
}
