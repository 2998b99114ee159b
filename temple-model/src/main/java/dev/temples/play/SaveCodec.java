package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns progress in one temple into a {@link SavedRun} and back. */
final class SaveCodec {
    private final Temple temple;
    private final String fingerprint;
    private final Map<String, Position> roomsByKey = new HashMap<>();
    private final Map<String, Position> lootByKey = new HashMap<>();
    private final Map<String, Lock> locksByKey = new HashMap<>();
    private final Map<Lock, String> lockKeys = new HashMap<>();

    SaveCodec(Temple temple) {
        this.temple = temple;
        fingerprint = Fingerprint.of(temple);
        for (Room room : temple.rooms()) {
            roomsByKey.put(room.position().toString(), room.position());
            if (room.hasSomethingToTake()) {
                lootByKey.put(lootKey(room), room.position());
            }
            for (Passage passage : temple.exits(room.position())) {
                passage.lock().ifPresent(lock -> {
                    String key = passage.from() + ":"
                            + passage.direction().map(Direction::keyword).orElse("stairs");
                    locksByKey.put(key, lock);
                    lockKeys.putIfAbsent(lock, key);
                });
            }
        }
    }

    static String lootKey(Room room) {
        return room.position() + (room.type().isFight() ? ":drop" : "");
    }

    boolean isOfThisLayout(SavedRun run) {
        return run.fingerprint().equals(fingerprint);
    }

    SavedRun write(Progress progress) {
        Hero hero = progress.hero();
        return new SavedRun(
                temple.id(),
                fingerprint,
                hero.position().toString(),
                progress.visited().stream().map(Position::toString).toList(),
                hero.taken().stream().map(cell -> lootKey(temple.room(cell))).toList(),
                hero.opened().stream()
                        .map(lock -> Objects.requireNonNull(lockKeys.get(lock)))
                        .toList(),
                progress.beaten().stream().map(Position::toString).toList(),
                progress.justWon());
    }

    Progress read(SavedRun run) {
        Position room =
                lookUp(List.of(run.room()), roomsByKey, "room").iterator().next();
        Set<Position> visited = lookUp(run.visited(), roomsByKey, "room");
        Set<Position> taken = lookUp(run.taken(), lootByKey, "loot");
        Set<Position> beaten = lookUp(run.beaten(), roomsByKey, "room");
        Set<Lock> opened = lookUp(run.opened(), locksByKey, "lock");
        if (!visited.contains(room) || !visited.containsAll(taken) || !visited.containsAll(beaten)) {
            throw SaveException.damaged("the hero has acted in a room of " + temple.id() + " that they never entered");
        }
        Hero hero;
        try {
            hero = Hero.resuming(
                    temple, room, taken, opened, has(visited, RoomType.BOSS), has(visited, RoomType.MASTER));
        } catch (IllegalArgumentException overspent) {
            throw SaveException.damaged("more is open in " + temple.id() + " than the keys and Bombs taken could open");
        }
        requireWalkable(visited, hero);
        return new Progress(hero, visited, beaten, run.justWon());
    }

    /** A save that has lost a key or a lock could otherwise resume shut in. */
    private void requireWalkable(Set<Position> visited, Hero hero) {
        Set<Position> inReach =
                new HashSet<>(Set.of(temple.entrance().orElseThrow().position()));
        for (Position cell : visited) {
            if (!inReach.contains(cell)) {
                throw SaveException.damaged("the hero cannot have reached " + cell + " in " + temple.id());
            }
            for (Passage passage : temple.exits(cell)) {
                if (!hero.isShut(passage) && hero.items().containsAll(passage.needs())) {
                    inReach.add(passage.to());
                }
            }
        }
    }

    private boolean has(Collection<Position> cells, RoomType type) {
        return cells.stream().anyMatch(cell -> temple.room(cell).type() == type);
    }

    private <T> Set<T> lookUp(List<String> keys, Map<String, T> known, String what) {
        Set<T> found = new LinkedHashSet<>();
        for (String key : keys) {
            T value = known.get(key);
            if (value == null) {
                throw SaveException.damaged(temple.id() + " has no " + what + " at " + key);
            }
            found.add(value);
        }
        return found;
    }
}
