package game;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.math.Rectangle;
import dev.temples.model.Thing;
import dev.temples.play.Run;
import game.world.IsleThing;
import java.util.Optional;

/** An object of a map, with its constant if it plays a part. It keeps no state: the run has all of that. */
record Entity(MapObject object, Optional<IsleThing> thing) {
    /** Its class in Tiled. */
    String type() {
        return object.getProperties().get("type", String.class);
    }

    Rectangle bounds() {
        return new Rectangle(number("x"), number("y"), number("width"), number("height"));
    }

    private float number(String key) {
        return object.getProperties().get(key, Float.class);
    }

    /** Whether the hero has nothing left to do with it. */
    boolean isDone(Run run) {
        return thing.filter(it -> isDoor() ? run.isOpen(it) : it.get().isLoot() && run.isTaken(it))
                .isPresent();
    }

    boolean isDoor() {
        return thing.filter(it -> it.get().kind() == Thing.Kind.DOOR).isPresent();
    }
}
