package game;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import dev.temples.model.Gait;
import dev.temples.model.Position;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.play.Event;
import dev.temples.play.Hint;
import dev.temples.play.Outcome;
import dev.temples.play.Run;
import dev.temples.play.Save;
import game.world.IsleItem;
import game.world.IsleTemple;
import game.world.IsleThing;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The game without its screen. The run decides about walls, doors and loot; speed, reach and hearts are the game's. */
final class Adventure {
    static final float PIXELS_A_SECOND = 80;

    private static final Gait BODY = IsleTemple.TEMPLE.map().orElseThrow().gait();
    private static final float REACH = 5;

    /** How many pixels the hero steps aside to get round a corner. */
    private static final int SIDESTEP = 6;

    private final Stages stages;
    private final Run run;
    private final Consumer<Save> saver;
    private final Vector2 heading = new Vector2(0, -1);
    private Optional<Position> mark = Optional.empty();
    private String message = "The beacon in the tower has gone out. Find your way to it!";
    private float time;
    private float pixelsDue;
    private float safeUntil;
    private int wounds;
    private boolean walking;

    Adventure(Stages stages, Save save, Consumer<Save> saver) {
        this.stages = stages;
        this.saver = saver;
        run = Run.enter(IsleTemple.TEMPLE, save);
    }

    /** Lets time pass, while the player steers by -1, 0 or 1 along each axis. */
    void update(float seconds, int right, int up) {
        time += seconds;
        walking = (right != 0 || up != 0) && !run.isOver();
        if (walking) {
            heading.set(right, up);
            pixelsDue += seconds * PIXELS_A_SECOND / heading.len();
            for (; pixelsDue >= 1; pixelsDue--) {
                walk(right, up);
            }
        }
        if (areSpikesUp() && !isHurt() && isOnSpikes()) {
            safeUntil = time + 1;
            wounds++;
            if (hearts() == 0) {
                restart();
            }
        }
    }

    private void walk(int right, int up) {
        if (right != 0 && up != 0) {
            if (!step(right, up) && !step(right, 0)) {
                step(0, up);
            }
        } else if (!step(right, up)) {
            sidestep(right, up);
        }
    }

    /** Slides along a slanting wall, or toward a gap that the hero has just missed. */
    private void sidestep(int right, int up) {
        for (int far = 1; far <= SIDESTEP; far++) {
            for (int side = -1; side <= 1; side += 2) {
                Vector2 ahead = middle().add(right + up * side * far, up + right * side * far);
                if (!isFloor(middle().add(right, up)) && isFloor(ahead) && step(up * side, right * side)) {
                    if (far == 1) {
                        step(right, up);
                    }
                    return;
                }
            }
        }
    }

    private boolean isFloor(Vector2 point) {
        return IsleTemple.TEMPLE
                .areaAt(stage().level().toPosition(point.x, point.y))
                .isPresent();
    }

    /** A pixel at a time, so that the run's own walls are all the collision that the game needs. */
    private boolean step(int right, int up) {
        Vector2 to = middle().add(right, up);
        Outcome outcome = stage().level().goTo(run, to.x, to.y);
        if (outcome.isDone()) {
            react(outcome);
        }
        return outcome.isDone();
    }

    /** Unlocks, takes, buys or strikes what is nearest. */
    void act() {
        withinReach().ifPresent(entity -> {
            IsleThing thing = entity.thing().orElseThrow();
            Outcome outcome = entity.isDoor() ? run.open(thing) : run.take(thing);
            if (outcome.isDone()) {
                mark = Optional.empty();
                react(outcome);
            } else {
                message = Words.refusal(entity, outcome);
            }
        });
    }

    Optional<Entity> withinReach() {
        Rectangle reach = body(REACH);
        return stage().entities().stream()
                .filter(entity -> entity.isDoor()
                        || entity.thing()
                                .filter(it -> it.get().isLoot() && !it.get().automatic())
                                .isPresent())
                .filter(entity -> !entity.isDone(run) && entity.bounds().overlaps(reach))
                .min(Comparator.comparingDouble(
                        entity -> entity.bounds().getCenter(new Vector2()).dst2(middle())));
    }

    /** The proof counts on a restart from anywhere, so it has a key, besides following the last heart. */
    void restart() {
        wounds = 0;
        react(run.restart());
    }

    void askForHint() {
        run.hint().ifPresent(hint -> {
            message = Words.hint(hint, stages.get(hint.where().floor()));
            mark = Optional.of(firstStairs(hint).orElse(hint.where()));
        });
    }

    private static Optional<Position> firstStairs(Hint hint) {
        return hint.moves().stream()
                .flatMap(move -> move instanceof Move.Go go ? go.passage().warp().stream() : Stream.<Thing>empty())
                .map(Thing::tile)
                .findFirst();
    }

    private void react(Outcome outcome) {
        if (outcome.events().stream().allMatch(Event.Stepped.class::isInstance)) {
            return;
        }
        for (Event event : outcome.events()) {
            Words.of(event).ifPresent(words -> message = words);
            if (event instanceof Event.CheckpointReached) {
                wounds = 0;
            }
        }
        if (mark.isPresent()) {
            askForHint();
        }
        saver.accept(run.save());
    }

    private boolean isOnSpikes() {
        Vector2 middle = middle();
        return stage().entities().stream()
                .anyMatch(entity ->
                        entity.type().equals("Spikes") && entity.bounds().contains(middle));
    }

    private Rectangle body(float margin) {
        return new Rectangle(0, 0, (float) BODY.width() + 2 * margin, (float) BODY.height() + 2 * margin)
                .setCenter(middle());
    }

    Run run() {
        return run;
    }

    Stage stage() {
        return stages.get(run.position().floor());
    }

    /** The middle of the hero's body, in world units. */
    Vector2 middle() {
        return stage().level().toWorld(run.position());
    }

    Vector2 heading() {
        return heading;
    }

    /** Where the hint points in this level. */
    Optional<Vector2> mark() {
        return mark.filter(at -> at.floor().equals(run.position().floor())).map(stage().level()::toWorld);
    }

    String message() {
        return run.hasWon() ? "The beacon burns again. You have won! N starts a new game." : message;
    }

    float time() {
        return time;
    }

    boolean isWalking() {
        return walking;
    }

    boolean isHurt() {
        return time < safeUntil;
    }

    boolean areSpikesUp() {
        return time % 2.4f > 1.4f;
    }

    int hearts() {
        return mostHearts() - wounds;
    }

    int mostHearts() {
        return 3 + run.hero().count(IsleItem.HEART_PIECE.item());
    }
}
