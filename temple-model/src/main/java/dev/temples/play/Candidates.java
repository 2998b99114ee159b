package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The passages and moves that a player's action may mean, whether or not they are legal now. */
final class Candidates {
    private Candidates() {}

    static List<Passage> doors(Hero hero, Direction side) {
        return exits(hero, way -> way.direction().equals(Optional.of(side)));
    }

    static List<Passage> links(Hero hero) {
        List<Passage.Kind> kinds = List.of(Passage.Kind.STAIRS, Passage.Kind.TELEPORT, Passage.Kind.PIT);
        return exits(hero, way -> kinds.contains(way.kind()));
    }

    /** The ways to a room, or the step onto a tile of another area. */
    static List<Passage> waysTo(Hero hero, Position place) {
        if (hero.temple().map().isEmpty()) {
            return exits(hero, way -> way.to().equals(place));
        }
        return hero.temple()
                .areaAt(place)
                .flatMap(area -> TileSteps.passage(hero.temple(), hero.position(), place))
                .map(List::of)
                .orElse(List.of());
    }

    static List<Passage> rides(Hero hero, Thing warp) {
        return exits(
                hero,
                way -> way.kind() == Passage.Kind.WARP && way.things().get(0).equals(warp));
    }

    /** Each switch of the hero's area that has this state, else the room's lever. */
    static List<Move> settings(Hero hero, Setting setting) {
        List<Move> moves = new ArrayList<>();
        for (Thing thing : hero.temple().things()) {
            if (thing.kind() == Thing.Kind.SWITCH
                    && !thing.automatic()
                    && thing.sets().contains(setting)
                    && thing.rooms().contains(hero.position())) {
                moves.add(new Move.Use(hero.position(), thing, Optional.of(setting)));
            }
        }
        return moves.isEmpty() ? List.of(new Move.Set(hero.position(), setting)) : moves;
    }

    /** The use of a map's switch that leads to the next of its states, in a ring. */
    static Move nextUse(Hero hero, Thing lever) {
        List<Setting> states = lever.sets();
        int next = 0;
        for (Setting now : hero.switches()) {
            next = states.contains(now) ? (states.indexOf(now) + 1) % states.size() : next;
        }
        return new Move.Use(
                hero.position(), lever, states.isEmpty() ? Optional.empty() : Optional.of(states.get(next)));
    }

    private static List<Passage> exits(Hero hero, Predicate<Passage> wanted) {
        List<Passage> ways = new ArrayList<>(hero.temple().exits(hero.position()));
        ways.removeIf(wanted.negate());
        return ways;
    }
}
