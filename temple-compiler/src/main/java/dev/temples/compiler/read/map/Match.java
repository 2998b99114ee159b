package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Traits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object, or a kind of tile in a layer, and what its rule makes of it. */
sealed class Match permits TileMatch {
    /** Starts the key of an entry of {@code things}. No editor's key does. */
    static final String THING = "\0";

    final MatchedLevel level;

    /** As its rule has sized and moved it. It has no key if nothing can refer to it. */
    MapObject object;

    Meaning meaning;

    /** Where a warp leads. */
    @Nullable
    Match target;

    /** The doors that it opens, directly or through relays. */
    List<Match> opens = List.of();

    /** Whether something opens it. */
    boolean isOpened;

    /** That of its piece, if it is an object. */
    int index;

    Match(MatchedLevel level, MapObject object, Meaning meaning) {
        this.level = level;
        this.object = object;
        this.meaning = meaning;
    }

    Traits traits() {
        return new Traits(level.level, level.name, object, this instanceof TileMatch);
    }

    Culprit culprit() {
        return new Culprit(object.location(), this::describe, meaning.rule, level.name, object.id());
    }

    /** How many things of the map it stands for. */
    int count() {
        return 1;
    }

    /** Whether its id is LDtk's or a name under {@code things}, which no other level uses, and not Tiled's number. */
    boolean hasWorldwideId() {
        String id = object.id();
        boolean isNumber = !object.key().startsWith(THING);
        for (int i = 0; i < id.length() && isNumber; i++) {
            isNumber = Character.isDigit(id.charAt(i));
        }
        return !id.isEmpty() && !isNumber;
    }

    /** Such as {@code Door 41} or {@code gate (Door 41)}. An LDtk id is too long to be of help. */
    String label(String ifNoClass) {
        String name = object.name();
        if (object.key().startsWith(THING) && !name.isEmpty()) {
            return name;
        }
        String kind = (object.className().isEmpty() ? ifNoClass : object.className())
                + (object.id().isEmpty() || hasWorldwideId() ? "" : " " + object.id());
        return name.isEmpty() ? kind : name + " (" + kind + ")";
    }

    /** Such as {@code Door 41 at tile 12,7 of Cellar}. An LDtk entity's own layer may have a finer grid. */
    String describe() {
        List<TileLayer> tiles = level.level.tileLayers();
        Layer grid = tiles.isEmpty() ? object.layer() : tiles.get(0).layer();
        Box box = object.box();
        return label("object") + " at "
                + TileMath.tile(
                        TileMath.middleX(box, grid.tileWidth()), TileMath.middleY(box, grid.tileHeight()), level.name);
    }
}
