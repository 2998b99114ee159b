package dev.temples.play;

import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The progress of a run, placed in a temple that has been patched since. {@link RoomCarry} or {@link MapCarry} fills it
 * in. Whether it is safe there is for {@link Resumption} to ask.
 */
final class Carry {
    final Temple temple;
    final RunSnapshot played;
    final Set<Position> visited = new LinkedHashSet<>();
    final Set<Position> beaten = new LinkedHashSet<>();
    final Set<Position> taken = new LinkedHashSet<>();
    final Set<Thing> used = new LinkedHashSet<>();
    final Set<Lock> opened = new LinkedHashSet<>();
    final Set<String> removedLoot = new LinkedHashSet<>();
    /** The name that each floor has now. */
    final Map<String, String> floors = new LinkedHashMap<>();
    /** The hero's room or tile; null if it has gone, or is in doubt. */
    @Nullable
    Position position;
    /** Whether some loot that the hero took may be on offer again, or cannot be told at all. */
    boolean inDoubt;

    private Carry(Temple temple, RunSnapshot played) {
        this.temple = temple;
        this.played = played;
    }

    static Carry of(Temple temple, SaveCodec codec, RunSnapshot played) {
        Carry carry = new Carry(temple, played);
        boolean wasOnMap = played.details().places().stream()
                .anyMatch(place -> place.type().equals(SaveKeys.LEVEL));
        // A run of format 1 has only cells, which a patch may have given to other rooms.
        if (played.details().places().isEmpty() || wasOnMap != temple.map().isPresent()) {
            carry.inDoubt = true;
        } else if (wasOnMap) {
            new MapCarry(carry).fill();
        } else {
            new RoomCarry(carry, new RoomMatching(played.details().places(), codec.places())).fill();
        }
        return carry;
    }

    /** The progress with the hero where they were; empty if it does not fit. */
    Optional<Progress> inPlace() {
        Position here = position;
        if (here == null) {
            return Optional.empty();
        }
        // The proof takes it that a hero in an area can cross it, which holds only while its floor's condition does.
        return hero(here)
                .filter(hero -> temple.areaAt(here)
                        .map(area -> hero.meets(area.needs()))
                        .orElse(true))
                .map(hero ->
                        new Progress(hero, here, visited, beaten, played.run().justWon(), removedLoot));
    }

    /** The progress with the hero just come in at the entrance; empty if it does not fit. */
    Optional<Progress> atEntrance() {
        return hero(Progress.start(temple)).map(hero -> {
            Progress progress = new Progress(hero, Progress.start(temple), visited, beaten, false, removedLoot);
            progress.enterEntrance();
            return progress;
        });
    }

    private Optional<Hero> hero(Position at) {
        return inDoubt
                ? Optional.empty()
                : SaveCodec.resumed(temple, at, visited, taken, used, opened, played.details());
    }
}
