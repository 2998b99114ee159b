package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Blame;
import dev.temples.explain.Impasse;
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
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One way in which a temple, or loot that must not be missed, is lost. Any repair must undo it. */
public final class Loss {
    private static final int MOST_LANDINGS = 8;
    private static final int MOST_WANTS = 12;

    /** A test that the stuck hero fails, and the place in which that is felt. */
    record Want(Condition test, Position room) {}

    final Temple temple;
    final LostPlay lost;
    final Position entrance;
    final Reach reach;

    /** The places that the stuck hero can still enter. */
    final Set<Position> rooms;

    /** What keeps the hero from the aim, that nearest to the cause first. */
    final List<Obstacle> obstacles;

    /** The ways that hold the hero in, those of the obstacles first. */
    final Set<Passage> barriers = new LinkedHashSet<>();

    /** What the obstacles ask for in vain, and then the other barriers. */
    final Set<Want> wants = new LinkedHashSet<>();

    final ToIntFunction<Position> trouble;

    private final SourcedTemple source;
    private final Map<Position, Passage> barrierFrom = new HashMap<>();

    Loss(Workbench bench, SourcedTemple source, Solution solution) {
        this.source = source;
        temple = source.temple();
        lost = new LostPlay(temple, solution);
        entrance = lost.start.position();
        reach = lost.impasse.reach();
        rooms = reach.rooms();
        trouble = bench.trouble(source);
        obstacles = new ArrayList<>(lost.impasse.obstacles());
        lost.impasse.root().ifPresent(root -> Collections.reverse(obstacles.subList(0, obstacles.indexOf(root) + 1)));
        obstacles.forEach(obstacle -> obstacle.barrier().ifPresent(barriers::add));
        for (Position room : rooms) {
            temple.exits(room).stream()
                    .filter(way -> !way.isFree() && !reach.has(way.to()))
                    .forEach(barriers::add);
        }
        barriers.forEach(way -> barrierFrom.putIfAbsent(way.from(), way));
        Blame blame = new Blame(reach);
        Stream.concat(
                        obstacles.stream(),
                        barriers.stream().map(way -> blame.obstacle(Optional.empty(), List.of(), way)))
                .flatMap(obstacle -> obstacle.unmet(reach).stream().map(test -> new Want(test, obstacle.room())))
                .distinct()
                .limit(MOST_WANTS)
                .forEach(wants::add);
    }

    Spot spot(Position place) {
        return new Spot(source, place, Optional.empty(), Optional.ofNullable(barrierFrom.get(place)));
    }

    Spot spot(Thing thing) {
        Position place = Labels.places(temple, thing).stream().findFirst().orElse(entrance);
        return new Spot(source, place, Optional.of(thing), Optional.empty());
    }

    Tweak.Exit exit(Passage way) {
        return new Tweak.Exit(way, new Spot(source, way.from(), Optional.empty(), Optional.of(way)), spot(way.to()));
    }

    /** Whether the hero cannot stay in a place: it is a pit or a ledge. */
    boolean isFall(Position place) {
        return temple.room(place).type() == RoomType.PIT || Labels.isLedge(temple, place);
    }

    /** Where the stuck hero is, once any fall is over. */
    Position standing() {
        return last(distances(reach.standing(), way -> isFall(way.from())).keySet());
    }

    static Position last(Set<Position> places) {
        return List.copyOf(places).get(places.size() - 1);
    }

    /** Where the hero came into the part that there is no leaving: the entrance, unless a way back is gone. */
    Position arrival() {
        return reach.has(entrance)
                ? entrance
                : ways().map(Passage::to)
                        .filter(to -> reach.has(to) && !isFall(to))
                        .findFirst()
                        .orElseGet(this::standing);
    }

    private Stream<Passage> ways() {
        return lost.play.stream()
                .flatMap(move -> move instanceof Move.Go go ? Stream.of(go.passage()) : Stream.empty());
    }

    /** The moves of the play, the last first. */
    List<Move> backwards() {
        List<Move> moves = new ArrayList<>(lost.play);
        Collections.reverse(moves);
        return moves;
    }

    /** The way of the fatal move, if that takes one. */
    Optional<Passage> fatalWay() {
        return lost.fatal().map(move -> move instanceof Move.Go go ? go.passage() : null);
    }

    /** Whether a way is missing. Where the hero only lacks a key, a new way would just go round the lock. */
    boolean lacksAWay() {
        return lacksAWayBack() || obstacles.isEmpty() || obstacles.stream().anyMatch(Loss::isCutOff);
    }

    static boolean isCutOff(Obstacle obstacle) {
        return obstacle.barrier().isEmpty()
                && !obstacle.inSight()
                && !obstacle.sources().isEmpty();
    }

    boolean lacksAWayBack() {
        return !reach.has(entrance) || lost.impasse.aim() == Impasse.Aim.EXIT;
    }

    /** Places that no way leads to: where what is lacking lies, and then any rooms, with stairs first. */
    List<Position> cutOff() {
        Set<Position> connected = placesFrom(entrance);
        Stream<Position> needed = obstacles.stream()
                .filter(Loss::isCutOff)
                .flatMap(obstacle -> obstacle.sources().stream())
                .flatMap(thing -> Sources.of(temple).rooms(thing).stream());
        Stream<Room> others =
                temple.rooms().stream().filter(room -> Labels.hasRooms(temple) && !connected.contains(room.position()));
        return Stream.concat(
                        others.sorted(Comparator.comparing(room -> !room.type().isStairs()))
                                .map(Room::position)
                                .limit(MOST_LANDINGS),
                        needed.limit(MOST_LANDINGS))
                .filter(place -> !isFall(place) && temple.room(place).type() != RoomType.BOSS)
                .distinct()
                .toList();
    }

    /** The ways that lead to the stuck hero from places out of reach, those of the play first. */
    List<Passage> waysIn() {
        List<Passage> ways = ways().collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(ways);
        temple.rooms().forEach(room -> ways.addAll(temple.exits(room.position())));
        return ways.stream()
                .filter(way -> !reach.has(way.from()) && reach.has(way.to()))
                .distinct()
                .toList();
    }

    /** What the play pays for, the last first. */
    List<Move> payments() {
        return backwards().stream()
                .filter(move ->
                        GraphMoves.thing(temple, move).flatMap(Thing::cost).isPresent())
                .distinct()
                .toList();
    }

    /** The places, nearest first, that a hero can stroll to and back from without a key, an item, a ride or a fall. */
    Map<Position, Integer> strollFrom(Position start) {
        Set<Passage.Kind> walked = EnumSet.of(Passage.Kind.DOOR, Passage.Kind.PASSAGE, Passage.Kind.STEP);
        return distances(
                start,
                way -> way.isFree()
                        && walked.contains(way.kind())
                        && way.warp().isEmpty()
                        && !isFall(way.to())
                        && leads(way.to(), way.from()));
    }

    /** The same places, those in which something is put with the least trouble first. */
    List<Position> placesNear(Position anchor) {
        Map<Position, Integer> costs = strollFrom(anchor);
        costs.replaceAll((place, distance) -> distance + trouble.applyAsInt(place));
        return costs.keySet().stream().sorted(Comparator.comparing(costs::get)).toList();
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
