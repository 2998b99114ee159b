package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.List;
import java.util.Optional;

/** How the hero gets about in one geometry. A route is a list of legs, and need not be legal now. */
interface Walk {
    /** One move to a cell or tile. With no way, it stays in the hero's place. */
    record Leg(Optional<Passage> way, Position end) {}

    static Walk of(Temple temple) {
        return temple.map().isPresent() ? new TileWalk(temple) : new RoomWalk();
    }

    /** The routes that going in a direction may mean. */
    List<List<Leg>> toward(Hero hero, Position at, Direction direction);

    /** The routes that going to a cell or tile may mean. */
    List<List<Leg>> to(Hero hero, Position at, Position target);

    /** The routes that going to a point, in pixels, may mean. */
    default List<List<Leg>> to(Hero hero, Position at, String level, double x, double y) {
        throw new IllegalStateException("The hero of " + hero.temple().id() + " has no body; give goTo a Position");
    }

    /** Whether a hero who stands here would take this one of a warp's ways. */
    default boolean startsAt(Passage way, Position at) {
        return true;
    }

    /** Where a way leaves a hero who takes it with no tile named. */
    Position end(Passage way, Position at);

    /** The event for being here. */
    Event arrival(Hero hero, Position at);

    /** The sentence for having no route in a direction. */
    default String noWay(Direction direction) {
        return "There is no way there.";
    }
}
