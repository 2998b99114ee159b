package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import java.util.List;
import java.util.Optional;

/** Walking on the tiles of a map. */
final class TileWalk implements Walk {
    @Override
    public List<List<Leg>> toward(Hero hero, Position at, Direction direction) {
        return TileSteps.next(hero.temple(), at, direction)
                .map(next -> onto(hero, next))
                .orElse(List.of());
    }

    @Override
    public List<List<Leg>> to(Hero hero, Position at, Position target) {
        for (Direction direction : Direction.values()) {
            if (at.step(direction).equals(target)) {
                return toward(hero, at, direction);
            }
        }
        return onto(hero, target);
    }

    private static List<List<Leg>> onto(Hero hero, Position tile) {
        return hero.temple()
                .areaAt(tile)
                .flatMap(area -> area.room().equals(hero.position())
                        ? Optional.of(new Leg(Optional.empty(), tile))
                        : TileSteps.passage(hero.temple(), hero.position(), tile)
                                .map(way -> new Leg(
                                        Optional.of(way),
                                        way.warp().flatMap(Thing::target).orElse(tile))))
                .map(leg -> List.of(List.of(leg)))
                .orElse(List.of());
    }

    @Override
    public Position end(Passage way, Position at) {
        return way.warp().flatMap(Thing::target).orElse(way.next());
    }

    @Override
    public Event arrival(Hero hero, Position at) {
        return new Event.Stepped(at);
    }
}
