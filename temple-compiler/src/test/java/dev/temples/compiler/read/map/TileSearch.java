package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.RandomMap.Drawn;
import dev.temples.compiler.read.map.RandomMap.Need;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rules of docs/walking.md, played one tile at a time. It shares no code with the reader, and knows no area. */
final class TileSearch {
    record Tile(int x, int y) {
        Tile step(char way) {
            return new Tile(x + (way == '>' ? 1 : way == '<' ? -1 : 0), y + (way == 'v' ? 1 : way == '^' ? -1 : 0));
        }
    }

    /** The sets are bits by object id; {@code used} has loot that is gone and switches that have opened a door. */
    record State(Tile tile, int used, int unlocked, int s0, int s1, boolean boots) {
        State at(Tile other) {
            return new State(other, used, unlocked, s0, s1, boots);
        }
    }

    private static final char[] WAYS = {'^', '>', 'v', '<'};

    private final RandomMap map;
    private final Drawn start;

    TileSearch(RandomMap map) {
        this.map = map;
        start = all("start").get(0);
    }

    private List<Drawn> all(String is) {
        return map.objects.stream().filter(object -> object.is.equals(is)).toList();
    }

    private List<Drawn> on(Tile tile) {
        List<Drawn> found = new ArrayList<>();
        for (Drawn object : map.objects) {
            if (object.covers(tile.x, tile.y)) {
                found.add(object);
            }
        }
        return found;
    }

    private boolean has(Tile tile, Predicate<Drawn> test) {
        for (Drawn object : map.objects) {
            if (object.covers(tile.x, tile.y) && test.test(object)) {
                return true;
            }
        }
        return false;
    }

    boolean isFloor(Tile tile) {
        if (tile.x < 0 || tile.y < 0 || tile.x >= map.width || tile.y >= map.height) {
            return false;
        }
        char ground = map.ground[tile.y][tile.x];
        return has(tile, object -> object.throughWalls)
                || (ground != '#'
                        && (ground != RandomMap.NO_TILE || map.emptyIsFloor)
                        && !has(tile, object -> object.is.equals("wall")));
    }

    private boolean ledgesAllow(Tile tile, char way) {
        char ground = map.ground[tile.y][tile.x];
        return ("^>v<".indexOf(ground) < 0 || ground == way)
                && !has(tile, object -> object.is.equals("ledge") && object.toward != way);
    }

    boolean canStep(Tile from, char way) {
        return isFloor(from.step(way)) && ledgesAllow(from, way) && ledgesAllow(from.step(way), way);
    }

    private boolean hasDoorOrCondition(Tile tile) {
        return RandomMap.FLOORS.containsKey(map.ground[tile.y][tile.x])
                || has(tile, object -> object.is.equals("door") || object.is.equals("floor"));
    }

    private boolean isPlain(Tile tile) {
        return isFloor(tile) && !hasDoorOrCondition(tile) && ledgesAllow(tile, '^') && ledgesAllow(tile, 'v');
    }

    List<Tile> tiles(Predicate<Tile> test) {
        List<Tile> tiles = new ArrayList<>();
        for (int i = 0; i < map.width * map.height; i++) {
            tiles.add(new Tile(i % map.width, i / map.width));
        }
        tiles.removeIf(test.negate());
        return tiles;
    }

    private boolean hasFloor(Drawn object) {
        for (int i = 0; i < object.width * object.height; i++) {
            if (isFloor(new Tile(object.x + i % object.width, object.y + i / object.width))) {
                return true;
            }
        }
        return false;
    }

    private boolean isBeside(Tile tile, Drawn object, boolean itsFloor) {
        for (char way : WAYS) {
            Tile next = tile.step(way);
            if (object.covers(next.x, next.y) && (!itsFloor || isFloor(next))) {
                return true;
            }
        }
        return false;
    }

    private boolean canUse(Tile tile, Drawn object) {
        return !object.automatic
                && (object.covers(tile.x, tile.y) || (isBeside(tile, object, false) && !hasFloor(object)));
    }

    private static Tile middle(@Nullable Drawn object) {
        Objects.requireNonNull(object);
        return new Tile(object.x + object.width / 2, object.y + object.height / 2);
    }

    /** Whether the page calls the map an error. */
    boolean isInvalid() {
        for (Drawn object : map.objects) {
            Tile landing = object == start ? middle(start) : object.to == null ? null : middle(object.to);
            if (landing != null && (!isFloor(landing) || hasDoorOrCondition(landing))) {
                return true;
            }
            if ((object.automatic || List.of("door", "ledge", "goal").contains(object.is)) && !hasFloor(object)) {
                return true;
            }
        }
        Predicate<Tile> hasTwoHoles = tile -> on(tile).stream()
                        .filter(object -> object.automatic && object.to != null)
                        .map(hole -> middle(hole.to))
                        .distinct()
                        .count()
                > 1;
        return !tiles(tile -> isFloor(tile) && hasTwoHoles.test(tile)).isEmpty()
                || !tiles(tile -> !isFloor(tile) && "^>v<".indexOf(map.ground[tile.y][tile.x]) >= 0)
                        .isEmpty()
                || reachesThroughAWall();
    }

    private boolean reachesThroughAWall() {
        Set<Tile> reach = closure(middle(start), this::nextWithAllOpen);
        for (Drawn object : map.objects) {
            if (List.of("loot", "switch", "warp").contains(object.is) && !hasFloor(object)) {
                List<Tile> sides = tiles(tile -> reach.contains(tile) && canUse(tile, object));
                if (sides.size() > 1
                        && !(isPlain(sides.get(0))
                                && closure(sides.get(0), this::plainNeighbours).containsAll(sides))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Tile> plainNeighbours(Tile tile) {
        return tiles(other -> Math.abs(other.x - tile.x) + Math.abs(other.y - tile.y) == 1 && isPlain(other));
    }

    private List<Tile> nextWithAllOpen(Tile tile) {
        List<Tile> next = new ArrayList<>();
        for (char way : WAYS) {
            if (canStep(tile, way)) {
                Drawn hole = holeEntered(tile, tile.step(way));
                next.add(hole == null ? tile.step(way) : middle(hole.to));
            }
        }
        for (Drawn warp : all("warp")) {
            if (canUse(tile, warp)) {
                next.add(middle(warp.to));
            }
        }
        return next;
    }

    private @Nullable Drawn holeEntered(Tile from, Tile to) {
        for (Drawn object : on(to)) {
            if (object.automatic && object.to != null && !object.covers(from.x, from.y)) {
                return object;
            }
        }
        return null;
    }

    static <T> Set<T> closure(T first, Function<T, List<T>> next) {
        Set<T> seen = new HashSet<>(List.of(first));
        List<T> queue = new ArrayList<>(seen);
        for (int i = 0; i < queue.size(); i++) {
            for (T other : next.apply(queue.get(i))) {
                if (seen.add(other)) {
                    queue.add(other);
                }
            }
        }
        return seen;
    }

    State first(boolean boots) {
        return land(new State(middle(start), 0, 0, 0, 0, boots), start);
    }

    boolean hasWon(State state) {
        return has(state.tile, object -> object.is.equals("goal") && holds(state, object.needs));
    }

    /** The states that one move leads to. */
    List<State> next(State state) {
        List<State> next = new ArrayList<>();
        if (hasWon(state)) {
            return next;
        }
        for (char way : WAYS) {
            if (canStep(state.tile, way) && mayEnter(state, state.tile.step(way))) {
                next.add(enter(state, state.tile.step(way)));
            }
        }
        for (Drawn object : map.objects) {
            boolean isDoor = object.is.equals("door");
            if (isDoor ? isBeside(state.tile, object, true) : canUse(state.tile, object)) {
                boolean canPay = !spends(object) || count(state, object.locked) > 0;
                if ((isDoor || object.to != null) && spends(object) && !in(state.unlocked, object) && canPay) {
                    next.add(new State(
                            state.tile, state.used, state.unlocked | 1 << object.id, state.s0, state.s1, state.boots));
                } else if (object.to != null && isUnbarred(state, object)) {
                    next.add(land(state, object.to));
                } else if (object.is.equals("loot") && canPay && meets(state, object) && !in(state.used, object)) {
                    next.add(act(state, object, 0));
                } else if (object.is.equals("switch") && meets(state, object)) {
                    for (int choice = 0; choice < Math.max(1, object.states.size()); choice++) {
                        next.add(act(state, object, choice));
                    }
                }
            }
        }
        if (map.restart) {
            int s0 = map.restartResets ? 0 : state.s0;
            next.add(land(new State(state.tile, state.used, state.unlocked, s0, state.s1, state.boots), start));
        }
        return next;
    }

    private boolean mayEnter(State state, Tile tile) {
        return holds(state, RandomMap.FLOORS.get(map.ground[tile.y][tile.x]))
                && !has(tile, object -> object.is.equals("floor") && !holds(state, object.needs))
                && !has(
                        tile,
                        object -> object.is.equals("door")
                                && !object.covers(state.tile.x, state.tile.y)
                                && !(isUnbarred(state, object) && isOpen(state, object)));
    }

    private State enter(State before, Tile tile) {
        State state = before.at(tile);
        for (Drawn object : on(tile)) {
            if (object.automatic && object.to == null && !object.covers(before.tile.x, before.tile.y)) {
                state = act(state, object, 0);
            }
        }
        Drawn hole = holeEntered(before.tile, tile);
        return hole == null ? state : land(state, hole.to);
    }

    private State land(State before, @Nullable Drawn target) {
        State state = before.at(middle(target));
        for (Drawn object : on(state.tile)) {
            if (object.automatic && object.to == null) {
                state = act(state, object, 0);
            }
        }
        return state;
    }

    private State act(State state, Drawn object, int choice) {
        boolean isLoot = object.is.equals("loot");
        if (isLoot && in(state.used, object)) {
            return state;
        }
        boolean counts = isLoot || opened(object).stream().anyMatch(target -> target.is.equals("door"));
        return new State(
                state.tile,
                state.used | (counts ? 1 << object.id : 0),
                state.unlocked,
                object.setsSwitch.equals("s0") ? object.states.get(choice) : state.s0,
                object.setsSwitch.equals("s1") ? object.states.get(choice) : state.s1,
                state.boots);
    }

    private static Set<Drawn> opened(Drawn opener) {
        return closure(opener, object -> object.opens);
    }

    private boolean isOpen(State state, Drawn door) {
        boolean shut = door.shut;
        int openers = 0;
        int used = 0;
        for (Drawn object : map.objects) {
            shut |= object.opens.contains(door);
            if (!object.opens.isEmpty()
                    && !object.is.equals("relay")
                    && opened(object).contains(door)) {
                openers++;
                used += in(state.used, object) ? 1 : 0;
            }
        }
        return !shut || (used > 0 && (!door.opensWithAll || used == openers));
    }

    private static boolean spends(Drawn object) {
        return object.locked.endsWith("key");
    }

    private boolean isUnbarred(State state, Drawn object) {
        return meets(state, object) && (!spends(object) || in(state.unlocked, object));
    }

    private boolean meets(State state, Drawn object) {
        return holds(state, object.needs) && (!object.locked.equals("master") || count(state, "master-key") > 0);
    }

    private boolean holds(State state, @Nullable Need need) {
        if (need == null) {
            return true;
        }
        boolean own = need.isSwitch()
                ? (need.name().equals("s0") ? state.s0 : state.s1) == need.value()
                : count(state, need.name()) >= need.value();
        return own || (need.or() != null && holds(state, need.or()));
    }

    private int count(State state, String item) {
        int count = (item.equals("key") && map.bringsKey) || (item.equals("Boots") && state.boots) ? 1 : 0;
        for (Drawn object : map.objects) {
            count += in(state.used, object) ? Collections.frequency(object.items, item) : 0;
            count -= object.locked.equals(item) && in(state.used | state.unlocked, object) ? 1 : 0;
        }
        return count;
    }

    private static boolean in(int set, Drawn object) {
        return (set & 1 << object.id) != 0;
    }
}
