package game;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import dev.temples.gdx.BoundLevel;
import game.world.IsleTemple;
import game.world.IsleThing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One map, with its entities from the back to the front. A world unit is a pixel. */
record Stage(TiledMap map, BoundLevel<IsleThing> level, List<Entity> entities) {
    static Stage load(String name) {
        List<Entity> entities = new ArrayList<>();
        TiledMap map = new TmxMapLoader().load("maps/" + name + ".tmx");
        BoundLevel<IsleThing> level = new BoundLevel<>(IsleTemple.TEMPLE, IsleThing.values(), name, map, 1);
        for (MapObject object : map.getLayers().get("Things").getObjects()) {
            Optional<IsleThing> thing = level.thing(object);
            entities.add(new Entity(object, thing));
        }
        entities.sort(Comparator.comparingDouble(entity -> -entity.bounds().y));
        return new Stage(map, level, List.copyOf(entities));
    }
}
