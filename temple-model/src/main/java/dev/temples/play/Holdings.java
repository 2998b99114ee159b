package dev.temples.play;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Snapshot;
import dev.temples.world.ScopedItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a saved hero has done in a temple, wherever they stand. */
record Holdings(
        Temple temple,
        Set<Position> visited,
        Set<Thing> taken,
        Set<Lock> opened,
        List<Item> brought,
        Optional<Thing> checkpoint) {
    /** The hero in a place; empty if more is open than what was taken could pay for. */
    Optional<Hero> hero(Position place, List<Setting> switches, Map<ScopedItem, Integer> counts) {
        List<Snapshot.Count> held = new ArrayList<>();
        counts.forEach((item, count) -> held.add(new Snapshot.Count(item.item(), item.dungeon(), count)));
        Snapshot snapshot = new Snapshot(
                place,
                List.of(),
                List.copyOf(taken),
                List.copyOf(opened),
                brought,
                switches,
                hasEntered(RoomType.BOSS),
                hasEntered(RoomType.MASTER),
                held,
                checkpoint.map(Thing::tile));
        try {
            return Optional.of(Hero.resuming(temple, snapshot));
        } catch (IllegalArgumentException overspent) {
            return Optional.empty();
        }
    }

    private boolean hasEntered(RoomType type) {
        return temple.rooms(type).stream().anyMatch(room -> visited.contains(room.position()));
    }
}
