package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import java.util.Comparator;
import java.util.List;

/** An object, or a tile that is more than ground, at its place and with its meaning. */
final class Piece {
    /** Doors bar a step before anything acts. Then things act in the legend's order, and a warp last. */
    static final Comparator<Piece> ACTING_ORDER = new Comparator<>() {
        @Override
        public int compare(Piece a, Piece b) {
            int order = Integer.compare(a.turn(), b.turn());
            order = order != 0 ? order : Integer.compare(a.meaning.rule.index, b.meaning.rule.index);
            return order != 0 ? order : Integer.compare(a.index, b.index);
        }
    };

    static final int NO_TARGET = -1;

    /**
     * Which thing of the map it is.
     *
     * @param key what a reference to it holds; empty for a tile, as are its id and its name
     */
    record Identity(String key, String id, String className, String name, Location location) {
        static Identity of(MapObject object) {
            return new Identity(object.key(), object.id(), object.className(), object.name(), object.location());
        }

        static Identity ofTile(Layer layer, String className) {
            return new Identity("", "", className, "", layer.location());
        }

        /** Such as {@code Door 41} or {@code gate (Door 41)}. An LDtk id is too long to be of help. */
        String label(String ifNoClass) {
            String kind =
                    (className.isEmpty() ? ifNoClass : className) + (id.isEmpty() || isWorldwide() ? "" : " " + id);
            return name.isEmpty() ? kind : name + " (" + kind + ")";
        }

        /** Whether the id is LDtk's, which no other level uses, and not Tiled's number. */
        boolean isWorldwide() {
            for (int i = 0; i < id.length(); i++) {
                if (!Character.isDigit(id.charAt(i))) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Its place among the map's pieces. */
    final int index;

    final Identity identity;
    final Meaning meaning;
    final LevelGrid grid;
    /** What it covers, which may reach beyond its level. */
    final Rect tiles;

    /** Where it lies in pixels. It has no size for a point, a tile or an edit. */
    Box box = new Box(0, 0, 0, 0);

    final int middleX;
    final int middleY;
    /** The indexes of the doors that it opens, directly or through relays. */
    List<Integer> opens = List.of();
    /** The index of the piece that a warp leads to. */
    int target = NO_TARGET;
    /** Whether a door waits to be opened from elsewhere. */
    boolean shut;

    Piece(int index, Identity identity, Meaning meaning, LevelGrid grid, Rect tiles, int middleX, int middleY) {
        this.index = index;
        this.identity = identity;
        this.meaning = meaning;
        this.grid = grid;
        this.tiles = tiles;
        this.middleX = middleX;
        this.middleY = middleY;
    }

    /** This piece on other tiles, or with another meaning. */
    Piece covering(Rect other, Meaning newMeaning) {
        Piece piece = new Piece(index, identity, newMeaning, grid, other, middleX, middleY);
        piece.target = target;
        return piece;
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

    String label() {
        return identity.label(role() == Role.IGNORE || !identity.name.isEmpty() ? "object" : role().keyword());
    }

    /** Such as {@code Door 41 at tile 12,7 of Cellar}. */
    String describe() {
        return label() + " at " + grid.place(middleX, middleY);
    }
}
