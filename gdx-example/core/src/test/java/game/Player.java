package game;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import dev.temples.model.Position;
import game.world.IsleTemple;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Plays as a person does: looks for a way, and steers along it frame by frame. It never moves the run itself. */
record Player(Adventure adventure) {
    static final float FRAME = 1 / Adventure.PIXELS_A_SECOND;

    private static final List<Vector2> STEPS =
            List.of(new Vector2(1, 0), new Vector2(-1, 0), new Vector2(0, 1), new Vector2(0, -1));

    /** The entity of this class and name in the hero's level. */
    Entity find(String type, String name) {
        return adventure.stage().entities().stream()
                .filter(entity -> entity.type().equals(type)
                        && (name.isEmpty() || name.equals(entity.object().getName())))
                .findFirst()
                .orElseThrow();
    }

    /** Walks up to an entity, and presses the space bar. */
    void use(String type, String name) {
        Entity entity = find(type, name);
        assertThat(walk(point -> touches(entity, point, 2)))
                .as("a way to the " + type)
                .isTrue();
        adventure.act();
    }

    /** Walks into an entity, if there is a way. */
    boolean enter(String type, String name) {
        Entity entity = find(type, name);
        return walk(point -> touches(entity, point, 0));
    }

    boolean walk(Predicate<Vector2> isThere) {
        List<Entity> avoided = adventure.stage().entities().stream()
                .filter(entity ->
                        entity.type().equals("Stairs") || (entity.isDoor() && !entity.isDone(adventure.run())))
                .toList();
        Map<Vector2, Vector2> reachedBy = new HashMap<>(Map.of(adventure.middle(), Vector2.Zero));
        Deque<Vector2> open = new ArrayDeque<>(reachedBy.keySet());
        while (!open.isEmpty()) {
            Vector2 point = open.remove();
            if (isThere.test(point)) {
                steer(point, reachedBy);
                return true;
            }
            if (avoided.stream().noneMatch(entity -> touches(entity, point, 0))) {
                for (Vector2 step : STEPS) {
                    Vector2 next = point.cpy().add(step);
                    Position position = adventure.stage().level().toPosition(next.x, next.y);
                    if (IsleTemple.TEMPLE.areaAt(position).isPresent() && reachedBy.putIfAbsent(next, step) == null) {
                        open.add(next);
                    }
                }
            }
        }
        return false;
    }

    private void steer(Vector2 end, Map<Vector2, Vector2> reachedBy) {
        Deque<Vector2> steps = new ArrayDeque<>();
        for (Vector2 point = end.cpy(); !reachedBy.get(point).isZero(); point.sub(steps.element())) {
            steps.push(reachedBy.get(point));
        }
        for (Vector2 step : steps) {
            adventure.update(FRAME, (int) step.x, (int) step.y);
        }
    }

    static boolean touches(Entity entity, Vector2 middle, float margin) {
        return new Rectangle(0, 0, 10 + 2 * margin, 8 + 2 * margin)
                .setCenter(middle)
                .overlaps(entity.bounds());
    }
}
