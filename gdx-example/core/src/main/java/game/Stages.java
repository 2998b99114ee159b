package game;

import com.badlogic.gdx.utils.Disposable;
import java.util.HashMap;
import java.util.Map;

/** Loads each map when the hero first comes to it. */
final class Stages implements Disposable {
    private final Map<String, Stage> loaded = new HashMap<>();

    Stage get(String level) {
        return loaded.computeIfAbsent(level, Stage::load);
    }

    @Override
    public void dispose() {
        loaded.values().forEach(stage -> stage.map().dispose());
    }
}
