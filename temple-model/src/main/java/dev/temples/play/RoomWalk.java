package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.moves.Hero;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Walking from room to room of a layout. */
final class RoomWalk implements Walk {
    @Override
    public List<List<Leg>> toward(Hero hero, Position at, Direction direction) {
        return routes(hero, way -> way.direction().equals(Optional.of(direction)));
    }

    @Override
    public List<List<Leg>> to(Hero hero, Position at, Position target) {
        return routes(hero, way -> way.to().equals(target));
    }

    private static List<List<Leg>> routes(Hero hero, Predicate<Passage> wanted) {
        return hero.temple().exits(hero.position()).stream()
                .filter(wanted)
                .map(way -> List.of(new Leg(Optional.of(way), way.to())))
                .collect(Collectors.toList());
    }

    @Override
    public Position end(Passage way, Position at) {
        return way.to();
    }

    @Override
    public Event arrival(Hero hero, Position at) {
        return new Event.Entered(hero.room());
    }

    @Override
    public String noWay(Direction direction) {
        return "There is no door to the " + direction.keyword() + ".";
    }
}
