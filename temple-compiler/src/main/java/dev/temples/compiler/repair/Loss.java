package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Aim;
import dev.temples.explain.Blame;
import dev.temples.explain.Labels;
import dev.temples.explain.LostPlay;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Reach;
import dev.temples.explain.Sources;
import dev.temples.model.Condition;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One way in which a temple, or loot that must not be missed, is lost. Any repair must undo it. */
public final class Loss {
    private static final int MOST_LANDINGS = 8;
    private static final int MOST_WANTS = 12;
    private static final Set<Passage.Kind> WALKED =
            EnumSet.of(Passage.Kind.DOOR, Passage.Kind.PASSAGE, Passage.Kind.STEP);

    /** A test that the stuck hero fails, and the place in which that is felt. */
    record Want(Condition test, Position room) {}

    final Temple temple;
    final LostPlay lost;
    final Position entrance;
    final Reach reach;
    final ToIntFunction<Position> trouble;

    /** The places that the stuck hero can still enter. */
    final Set<Position> rooms;

    /** The places that can be reached with every door open, those nearest to the entrance first. */
    final Set<Position> connected;

    /** Where the stuck hero is, once any fall is over. */
    final Position standing;

    /** The moves of the play, the last first. */
    final List<Move> backwards;

    /** Those of them that pay for something. */
    final List<Move> payments = new ArrayList<>();

    /** What keeps the hero from the aim, that nearest to the cause first. */
    final List<Obstacle> obstacles;

    /** The ways that hold the hero in, those of the obstacles first. */
    final Set<Passage> barriers = new LinkedHashSet<>();

    /** What the obstacles ask for in vain, and then the other barriers. */
    final List<Want> wants = new ArrayList<>();

    private final SourcedTemple source;
    private final Map<Position, Passage> barrierFrom = new HashMap<>();

    Loss(Workbench bench, SourcedTemple source, Solution solution) {
        this.source = source;
        temple = source.temple();
        lost = new LostPlay(temple, solution);
        entrance = lost.start.position();
        reach = lost.reach;
        trouble = bench.trouble(source);
        rooms = reach.rooms();
        connected = placesFrom(entrance);
        standing = last(distances(reach.standing(), way -> isFall(way.from())).keySet());
        backwards = new ArrayList<>(lost.play);
        Collections.reverse(backwards);
        Set<Thing> paid = new HashSet<>();
        for (Move move : backwards) {
            Thing thing = GraphMoves.thing(temple, move).orElse(null);
            if (thing != null && thing.cost().isPresent() && paid.add(thing)) {
                payments.add(move);
            }
        }
        obstacles = lost.rootFirst;
        for (Obstacle obstacle : obstacles) {
            obstacle.barrier().ifPresent(barriers::add);
            addWants(obstacle);
        }
        for (Passage way : waysFrom(rooms)) {
            if (!way.isFree() && !reach.has(way.to())) {
                barriers.add(way);
            }
        }
        Blame blame = new Blame(reach);
        for (Passage way : barriers) {
            barrierFrom.putIfAbsent(way.from(), way);
            if (wants.size() < MOST_WANTS) {
                addWants(blame.obstacle(way));
            }
        }
    }

    private void addWants(Obstacle obstacle) {
        for (Condition test : obstacle.unmet()) {
            if (wants.size() < MOST_WANTS
                    && wants.stream().noneMatch(want -> want.test.equals(test) && want.room.equals(obstacle.room()))) {
                wants.add(new Want(test, obstacle.room()));
            }
        }
    }

    /** At most so many, from the front. */
    static <T> List<T> first(int most, Collection<T> all) {
        return new ArrayList<>(all).subList(0, Math.min(most, all.size()));
    }

    static Position last(Set<Position> places) {
        return List.copyOf(places).get(places.size() - 1);
    }

    Spot spot(Position place) {
        return new Spot(source, place, Optional.empty(), Optional.ofNullable(barrierFrom.get(place)));
    }

    Spot spot(Thing thing) {
        List<Position> places = Labels.places(temple, thing);
        return new Spot(source, places.isEmpty() ? entrance : places.get(0), Optional.of(thing), Optional.empty());
    }

    Tweak.Exit exit(Passage way) {
        return new Tweak.Exit(source, way);
    }

    Tweak warp(Position from, Position to) {
        return new Tweak.Warp(Tweak.Kind.WARP, spot(from), spot(to));
    }

    /** Whether the hero cannot stay in a place: it is a pit or a ledge. */
    boolean isFall(Position place) {
        return temple.room(place).type() == RoomType.PIT || Labels.isLedge(temple, place);
    }

    /** Where the hero came into the part that there is no leaving: the entrance, unless a way back is gone. */
    Position arrival() {
        if (reach.has(entrance)) {
            return entrance;
        }
        for (Move move : lost.play) {
            if (move instanceof Move.Go && reach.has(move.room()) && !isFall(move.room())) {
                return move.room();
            }
        }
        return standing;
    }

    /** The way of the fatal move, if that takes one. */
    @Nullable
    Passage fatalWay() {
        return lost.fatal().orElse(null) instanceof Move.Go go ? go.passage() : null;
    }

    /** Whether a way is missing. Where the hero only lacks a key, a new way would just go round the lock. */
    boolean lacksAWay() {
        return lacksAWayBack() || obstacles.isEmpty() || obstacles.stream().anyMatch(Loss::isCutOff);
    }

    private static boolean isCutOff(Obstacle obstacle) {
        return obstacle.barrier().isEmpty()
                && !obstacle.inSight()
                && !obstacle.sources().isEmpty();
    }

    boolean lacksAWayBack() {
        return !reach.has(entrance) || lost.aim == Aim.EXIT;
    }

    /** Places that no way leads to: any rooms, with stairs first, and then where what is lacking lies. */
    Set<Position> cutOff() {
        List<Position> apart = new ArrayList<>();
        for (Room room : temple.rooms()) {
            if (Labels.hasRooms(temple) && !connected.contains(room.position())) {
                apart.add(room.position());
            }
        }
        apart.sort(Comparator.comparing(place -> !temple.room(place).type().isStairs()));
        List<Position> needed = new ArrayList<>();
        for (Obstacle obstacle : obstacles) {
            if (isCutOff(obstacle)) {
                obstacle.sources()
                        .forEach(thing -> needed.addAll(Sources.of(temple).rooms(thing)));
            }
        }
        Set<Position> places = new LinkedHashSet<>(first(MOST_LANDINGS, apart));
        places.addAll(first(MOST_LANDINGS, needed));
        places.removeIf(place -> isFall(place) || temple.room(place).type() == RoomType.BOSS);
        return places;
    }

    List<Passage> waysFrom(Set<Position> places) {
        List<Passage> ways = new ArrayList<>();
        for (Position place : places) {
            ways.addAll(temple.exits(place));
        }
        return ways;
    }

    /** The ways that lead to the stuck hero from places out of reach, those of the play first. */
    Set<Passage> waysIn() {
        Set<Passage> ways = new LinkedHashSet<>();
        for (Move move : backwards) {
            if (move instanceof Move.Go go) {
                ways.add(go.passage());
            }
        }
        temple.rooms().forEach(room -> ways.addAll(temple.exits(room.position())));
        ways.removeIf(way -> reach.has(way.from()) || !reach.has(way.to()));
        return ways;
    }

    /** The places, nearest first, that a hero can stroll to and back from without a key, an item, a ride or a fall. */
    Map<Position, Integer> strollFrom(Position start) {
        return distances(
                start,
                way -> way.isFree()
                        && WALKED.contains(way.kind())
                        && way.warp().isEmpty()
                        && !isFall(way.to())
                        && leads(way.to(), way.from()));
    }

    boolean leads(Position from, Position to) {
        return temple.exits(from).stream().anyMatch(way -> way.to().equals(to));
    }

    /** The places, nearest first, that can be reached with every door open. */
    Set<Position> placesFrom(Position start) {
        return distances(start, way -> true).keySet();
    }

    private Map<Position, Integer> distances(Position start, Predicate<Passage> usable) {
        Map<Position, Integer> distances = new LinkedHashMap<>(Map.of(start, 0));
        for (Deque<Position> pending = new ArrayDeque<>(List.of(start)); !pending.isEmpty(); ) {
            for (Passage way : temple.exits(pending.remove())) {
                if (!distances.containsKey(way.to()) && usable.test(way)) {
                    distances.put(way.to(), distances.getOrDefault(way.from(), 0) + 1);
                    pending.add(way.to());
                }
            }
        }
        return distances;
    }
}
