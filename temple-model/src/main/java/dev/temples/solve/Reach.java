package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The rooms that a hero might still enter. It errs on the generous side, letting each way use every key in reach, so a
 * room outside it is certainly out of reach.
 */
public final class Reach {
    /** The least that any way to a room has cost and has passed. Each field is the least on its own. */
    private record Toll(int keys, int bombs, boolean boss, boolean master) {
        Toll least(Toll other) {
            return new Toll(
                    Math.min(keys, other.keys),
                    Math.min(bombs, other.bombs),
                    boss && other.boss,
                    master && other.master);
        }

        boolean isSameAs(Toll other) {
            return keys == other.keys && bombs == other.bombs && boss == other.boss && master == other.master;
        }
    }

    private final Hero hero;
    private final Temple temple;
    private final Map<Position, Toll> tolls = new LinkedHashMap<>();
    private final Set<Item> items;
    private final Deque<Passage> pending = new ArrayDeque<>();
    private final List<Passage> barred = new ArrayList<>();
    private int keys;
    private int bombs;
    private boolean shopped;

    private Reach(Hero hero) {
        this.hero = hero;
        temple = hero.temple();
        items = new HashSet<>(hero.items());
        keys = hero.keys();
        bombs = hero.bombs();
        shopped = hero.hasShopped();
        arrive(hero.room(), new Toll(0, 0, hero.enteredBossRoom(), hero.enteredMasterRoom()));
        for (int known = 0; known < tolls.size(); ) {
            known = tolls.size();
            pending.addAll(barred);
            barred.clear();
            while (!pending.isEmpty()) {
                cross(pending.remove());
            }
        }
    }

    /** What this hero might still reach. */
    public static Reach of(Hero hero) {
        return new Reach(hero);
    }

    /** The rooms, the hero's own among them. */
    public Set<Position> rooms() {
        return Collections.unmodifiableSet(tolls.keySet());
    }

    /** The passage that the hero cannot pass on the nearest way to one of these rooms, if such a passage is the cause. */
    public Optional<Passage> barrierTo(List<Room> goals) {
        Set<Position> wanted = new HashSet<>();
        for (Room goal : goals) {
            wanted.add(goal.position());
        }
        Map<Position, Passage> firstBarrier = new HashMap<>();
        Deque<Position> queue = new ArrayDeque<>();
        for (Passage passage : barred) {
            if (!tolls.containsKey(passage.to()) && firstBarrier.putIfAbsent(passage.to(), passage) == null) {
                queue.add(passage.to());
            }
        }
        while (!queue.isEmpty()) {
            Position room = queue.remove();
            Passage barrier = Objects.requireNonNull(firstBarrier.get(room));
            if (wanted.contains(room)) {
                return Optional.of(barrier);
            }
            for (Passage passage : temple.exits(room)) {
                if (!tolls.containsKey(passage.to()) && firstBarrier.putIfAbsent(passage.to(), barrier) == null) {
                    queue.add(passage.to());
                }
            }
        }
        return Optional.empty();
    }

    /** What the hero cannot get for a passage out of a room in reach: a kept item, a small key or a Bomb. */
    Optional<Item> lackingFor(Passage passage) {
        for (Item item : passage.needs()) {
            if (!items.contains(item)) {
                return Optional.of(item);
            }
        }
        Toll toll = tollAfter(passage);
        if (toll.keys() > keys) {
            return Optional.of(Item.SMALL_KEY);
        }
        return toll.bombs() > bombs && !shopped ? Optional.of(Item.BOMB) : Optional.empty();
    }

    private void cross(Passage passage) {
        if (lackingFor(passage).isPresent()) {
            barred.add(passage);
        } else {
            arrive(temple.room(passage.to()), tollAfter(passage));
        }
    }

    private Toll tollAfter(Passage passage) {
        Toll toll = Objects.requireNonNull(tolls.get(passage.from()));
        boolean shut = hero.isShut(passage);
        boolean cracked = shut && passage.lock().orElseThrow().isCrackedWall();
        RoomType type = temple.room(passage.to()).type();
        return new Toll(
                toll.keys() + (shut && !cracked ? 1 : 0),
                toll.bombs() + (cracked ? 1 : 0),
                toll.boss() || type == RoomType.BOSS,
                toll.master() || type == RoomType.MASTER);
    }

    private void arrive(Room room, Toll toll) {
        Toll known = tolls.get(room.position());
        Toll least = known == null ? toll : known.least(toll);
        if (known != null && known.isSameAs(least)) {
            return;
        }
        tolls.put(room.position(), least);
        if (known == null && !hero.taken().contains(room.position())) {
            Loot loot = room.loot();
            items.addAll(loot.items());
            keys += loot.count(Item.SMALL_KEY);
            bombs += loot.count(Item.BOMB);
            shopped |= room.type() == RoomType.SHOP;
        }
        if (!(least.boss() && least.master() && room.type() == temple.exitType())) {
            for (Passage passage : temple.exits(room.position())) {
                // Free ways first, so that a toll is seldom lowered later.
                if (hero.isShut(passage)) {
                    pending.addLast(passage);
                } else {
                    pending.addFirst(passage);
                }
            }
        }
    }
}
