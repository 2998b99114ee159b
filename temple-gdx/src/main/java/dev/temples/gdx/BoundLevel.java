package dev.temples.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Vector2;
import dev.temples.model.Gait;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.play.Outcome;
import dev.temples.play.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One level of a temple, bound to the map that libGDX has loaded for it. World units count right and up from the map's
 * bottom left corner, as libGDX draws it.
 *
 * @param <T> the generated type of the temple's things, such as {@code KeepThing}
 */
public final class BoundLevel<T extends Supplier<Thing>> {
    private final String name;
    private final Gait gait;
    private final double unitScale;
    private final int stepWidth;
    private final int stepHeight;
    private final int rows;
    private final List<T> things = new ArrayList<>();
    private final IdentityHashMap<MapObject, T> byObject = new IdentityHashMap<>();
    private final Map<String, MapObject> byThingId = new HashMap<>();

    /**
     * Binds a map, before the game removes any of its objects.
     *
     * @param constants all of them: {@code KeepThing.values()}
     * @param name the level's, which is that of its file without the ending
     * @param unitScale the world units in one pixel, as for the map's renderer
     * @throws IllegalArgumentException if the temple has no such level, or the map lacks one of its objects
     */
    public BoundLevel(Temple temple, T[] constants, String name, TiledMap map, float unitScale) {
        TileMap tiles = temple.map()
                .filter(all ->
                        all.levels().stream().anyMatch(level -> level.name().equals(name)))
                .orElseThrow(() -> new IllegalArgumentException(temple.id() + " has no level named " + name));
        if (!(unitScale > 0)) {
            throw new IllegalArgumentException("unitScale must be above 0, not " + unitScale);
        }
        this.name = name;
        // As a float 1/24 is a little off, which would put the edge of a tile into the wrong one.
        double pixels = Math.rint(1 / unitScale);
        this.unitScale = (float) (1 / pixels) == unitScale ? 1 / pixels : unitScale;
        gait = tiles.gait();
        int tileHeight = size(map, "tileheight");
        stepWidth = gait.hasBody() ? 1 : size(map, "tilewidth");
        stepHeight = gait.hasBody() ? 1 : tileHeight;
        rows = size(map, "height") * tileHeight / stepHeight;

        Map<String, List<MapObject>> byEditorId = new HashMap<>();
        index(map.getLayers(), byEditorId);
        for (T constant : constants) {
            if (constant.get().tile().floor().equals(name)) {
                bind(constant, byEditorId);
            }
        }
    }

    private static int size(TiledMap map, String key) {
        if (map.getProperties().get(key) instanceof Integer size) {
            return size;
        }
        throw new IllegalArgumentException("The map has no " + key + ", or a property of that name hides it");
    }

    private static void index(MapLayers layers, Map<String, List<MapObject>> byEditorId) {
        // By index, since libGDX's iterators cannot be nested and the caller may be using one.
        for (int i = 0; i < layers.getCount(); i++) {
            MapLayer layer = layers.get(i);
            if (layer instanceof MapGroupLayer group) {
                index(group.getLayers(), byEditorId);
            }
            for (int j = 0; j < layer.getObjects().getCount(); j++) {
                MapObject object = layer.getObjects().get(j);
                byEditorId
                        .computeIfAbsent(String.valueOf(object.getProperties().get("id")), id -> new ArrayList<>())
                        .add(object);
            }
        }
    }

    private void bind(T constant, Map<String, List<MapObject>> byEditorId) {
        Thing thing = constant.get();
        things.add(constant);
        // A tile has no id, and an entry of the legend's "things" has its name for one.
        if (!thing.editorId().matches("[0-9]+")) {
            return;
        }
        List<MapObject> objects = byEditorId.getOrDefault(thing.editorId(), Collections.emptyList());
        if (objects.size() != 1) {
            throw new IllegalArgumentException("The map has " + objects.size() + " objects with the id of "
                    + thing.name() + " in " + name + ". Either it is not the map that was checked, or an object has"
                    + " a property named id, which hides Tiled's");
        }
        byObject.put(objects.get(0), constant);
        byThingId.put(thing.id(), objects.get(0));
    }

    /** The level's name, which is the {@link Position#floor} of all in it. */
    public String name() {
        return name;
    }

    /** The constants of this level, with those that have no object. */
    public List<T> things() {
        return Collections.unmodifiableList(things);
    }

    /** An object's constant; empty for one that has none, such as a wall, and for one of another map. */
    public Optional<T> thing(MapObject object) {
        return Optional.ofNullable(byObject.get(object));
    }

    /** A constant's object; empty for a tile, an entry of the legend's {@code things}, and a thing of another level. */
    public Optional<MapObject> object(T constant) {
        return Optional.ofNullable(byThingId.get(constant.get().id()));
    }

    /**
     * Where the middle of a hero at this position is, in world units.
     *
     * @throws IllegalArgumentException if it is in another level
     */
    public Vector2 toWorld(Position position) {
        if (!position.floor().equals(name)) {
            throw new IllegalArgumentException(position + " is not in " + name);
        }
        double col = position.col() + (gait.hasBody() ? gait.middleX() : 0.5);
        double row = position.row() + (gait.hasBody() ? gait.middleY() : 0.5);
        return new Vector2((float) (col * stepWidth * unitScale), (float) ((rows - row) * stepHeight * unitScale));
    }

    /** The position of a hero whose middle is at this point: the tile there or, for a body, the nearest pixel. */
    public Position toPosition(float x, float y) {
        double right = steps(x, stepWidth);
        double up = steps(y, stepHeight);
        return gait.hasBody()
                ? new Position(
                        name, (int) Math.round(rows - up - gait.middleY()), (int) Math.round(right - gait.middleX()))
                : new Position(name, rows - 1 - (int) Math.floor(up), (int) Math.floor(right));
    }

    /** Tells a run that the hero's middle has moved to this point. It is refused where the hero cannot go. */
    public Outcome goTo(Run run, float x, float y) {
        return gait.hasBody() ? run.goTo(name, steps(x, 1), rows - steps(y, 1)) : run.goTo(toPosition(x, y));
    }

    /** So many tiles or pixels. The float nearest to a whole number of them stands for that number. */
    private double steps(float units, int pixels) {
        double steps = units / unitScale / pixels;
        double whole = Math.rint(steps);
        return (float) (whole * pixels * unitScale) == units ? whole : steps;
    }
}
