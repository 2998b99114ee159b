package dev.temples.explain;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what keeps a hero from something, and follows that to its cause. */
public final class Blame {
    private static final int MOST_OBSTACLES = 40;

    private final Reach reach;
    private final ReachBound bound;

    /** What was in reach before the loss. Its paths lead to the very thing that was lost, where the shortest may not. */
    private final Reach earlier;

    /** The places in which a part of a condition that the bound allows is known never to hold. */
    private final Set<Position> doubted;

    private final Temple temple;
    private final World world;
    private final TempleGraph logic;
    private final Sources sources;
    private final BitSet places;
    private @Nullable BreadthFirst beyond;

    /** For a hero who has lost nothing by playing. */
    public Blame(Reach reach) {
        this(reach, reach, Set.of());
    }

    Blame(Reach reach, Reach earlier, Set<Position> doubted) {
        this.doubted = doubted;
        this.reach = reach;
        this.earlier = earlier;
        bound = reach.bound;
        temple = reach.temple;
        world = World.of(temple);
        logic = world.logic();
        sources = Sources.of(temple);
        places = bound.places();
    }

    /** With every door open, the walk on from all that is in reach. */
    private BreadthFirst beyond() {
        if (beyond == null) {
            LogicGraph graph = logic.graph();
            beyond = new BreadthFirst(graph.places);
            for (int place : Graphs.members(places)) {
                beyond.start(place);
            }
            while (beyond.hasNext()) {
                int place = beyond.next();
                for (int way : bound.endsRun(place) ? LogicGraph.NONE : graph.waysFrom(place)) {
                    if (!bound.avoids(graph.ways[way].effects)) {
                        beyond.reach(graph.ways[way].to, way);
                    }
                }
                for (Restart restart : graph.start.restarts) {
                    if (!places.get(place) && restart.needs == Requirement.ALWAYS && restart.isMadeFrom(place)) {
                        beyond.reach(restart.placeAfter(place));
                    }
                }
            }
        }
        return beyond;
    }

    /** How far out of reach the nearest of these places is; the largest int if no way leads to one that is out of it. */
    private int distance(List<Position> rooms) {
        int nearest = Integer.MAX_VALUE;
        for (Position room : rooms) {
            if (!reach.has(room) && beyond().has(world.number(room))) {
                nearest = Math.min(nearest, beyond().rank(world.number(room)));
            }
        }
        return nearest;
    }

    /** How soon the first of these places came into reach before the loss. */
    private int earlierRank(List<Position> rooms) {
        return rooms.stream()
                .mapToInt(room -> earlier.bound.ranks[world.number(room)])
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** How soon what is sought could be had before the loss. A state that nothing sets was there from the start. */
    private int earlierRank(Obstacle obstacle, Position wantedIn) {
        if (!earlier.meets(wantedIn, obstacle.sought().orElseThrow())) {
            return Integer.MAX_VALUE;
        }
        return obstacle.sources().isEmpty()
                ? -1
                : earlierRank(sources.rooms(obstacle.sources().get(0)));
    }

    /** The way that the hero cannot take on the path to one of these places, if such a way is the cause. */
    public Optional<Passage> barrierTo(List<Position> rooms) {
        int soonest = earlierRank(rooms);
        for (Position room : rooms) {
            int way = earlierRank(List.of(room)) == soonest && !reach.has(room)
                    ? earlier.bound.firstWays[world.number(room)]
                    : -1;
            while (way >= 0 && !places.get(logic.graph().ways[way].from)) {
                way = earlier.bound.firstWays[logic.graph().ways[way].from];
            }
            if (way >= 0 && !bound.endsRun(logic.graph().ways[way].from)) {
                return Optional.of(logic.passage(way));
            }
        }
        int rank = distance(rooms);
        return rank == Integer.MAX_VALUE
                ? Optional.empty()
                : Optional.of(logic.passage(beyond().edge(beyond().pathTo(beyond().node(rank))[1])));
    }

    /** What keeps the hero from all of these, which give what is sought in a place. */
    Obstacle obstacle(Optional<Condition> sought, List<Thing> unusable, Position wantedIn) {
        List<Thing> sorted = new ArrayList<>(unusable);
        sorted.sort(Comparator.comparing((Thing thing) -> !earlier.canUse(thing))
                .thenComparing(thing -> !reach.hasAny(sources.rooms(thing)))
                .thenComparing(thing -> earlierRank(sources.rooms(thing)))
                .thenComparing(thing -> distance(sources.rooms(thing))));
        List<Position> rooms = sorted.isEmpty() ? List.of() : sources.rooms(sorted.get(0));
        for (Position room : rooms) {
            if (reach.has(room)) {
                return lacking(
                        sought, sorted, Optional.empty(), room, sorted.get(0).condition(), sorted.subList(0, 1));
            }
        }
        return barrierTo(rooms)
                .map(barrier -> obstacle(sought, sorted, barrier))
                .orElse(lacking(sought, sorted, Optional.empty(), wantedIn, Condition.always(), List.of()));
    }

    /** What the hero lacks for a way out of a place in reach. */
    public Obstacle obstacle(Optional<Condition> sought, List<Thing> behind, Passage barrier) {
        List<Thing> doors = new ArrayList<>();
        for (Lock lock : barrier.locks()) {
            if (lock.isShortcut() && !bound.opened.get(lock.index())) {
                boolean isAll = reach.meets(barrier.from(), barrier.condition());
                return lacking(
                        sought,
                        behind,
                        Optional.of(barrier),
                        barrier.from(),
                        isAll ? Condition.always() : barrier.condition(),
                        List.of());
            } else if (!bound.start.isOpen(lock.index())) {
                doors.add(world.thingOf(lock));
            }
        }
        return lacking(sought, behind, Optional.of(barrier), barrier.from(), barrier.condition(), doors);
    }

    /** Blames the parts that cannot hold and the price that cannot be paid. If each can on its own, it blames all. */
    private Obstacle lacking(
            Optional<Condition> sought,
            List<Thing> behind,
            Optional<Passage> barrier,
            Position room,
            Condition needs,
            List<Thing> paid) {
        List<Condition> failing = new ArrayList<>();
        List<Condition> rest = new ArrayList<>();
        ConditionParts.conjuncts(needs).forEach(part -> (reach.meets(room, part) ? rest : failing).add(part));
        Optional<Thing> unpaid =
                paid.stream().filter(thing -> !reach.canPay(room, thing)).findFirst();
        if (failing.isEmpty() && unpaid.isEmpty() && reach.meets(room, needs)) {
            unpaid = paid.stream().filter(thing -> thing.cost().isPresent()).findFirst();
        }
        boolean blamesAll = doubted.contains(room)
                || !reach.meets(room, Condition.all(rest))
                || (failing.isEmpty() && paid.stream().allMatch(thing -> reach.canPay(room, thing)));
        return new Obstacle(
                sought,
                List.copyOf(behind),
                barrier,
                barrier.isEmpty() && !paid.isEmpty(),
                room,
                blamesAll ? needs : Condition.all(failing),
                unpaid.map(thing -> new Amount(thing.cost().orElseThrow(), thing.price())),
                Optional.empty());
    }

    /** The nearest way to a place that the hero can come to with a switch in a wanted state, and not pass with it. */
    private Optional<Passage> spoiler(Position room, Condition.SwitchIs wanted) {
        LogicGraph graph = logic.graph();
        Map<Integer, List<Integer>> waysIn = new HashMap<>();
        for (int way : Graphs.members(bound.passed)) {
            waysIn.computeIfAbsent(graph.ways[way].to, to -> new ArrayList<>()).add(way);
        }
        BreadthFirst back = new BreadthFirst(graph.places).start(world.number(room));
        while (back.hasNext()) {
            for (int way : waysIn.getOrDefault(back.next(), List.of())) {
                if (reach.meets(reach.position(graph.ways[way].from), wanted)) {
                    return Optional.of(logic.passage(way));
                }
                back.reach(graph.ways[way].from);
            }
        }
        return Optional.empty();
    }

    /** This obstacle, then what keeps the hero from one thing that it lacks, and so on until that comes round again. */
    public List<Obstacle> chain(Obstacle first) {
        List<Obstacle> chain = new ArrayList<>();
        Set<Object> followed = new HashSet<>();
        for (Obstacle obstacle = first; obstacle != null && chain.size() < MOST_OBSTACLES; ) {
            chain.add(obstacle);
            Position room = obstacle.room();
            obstacle = obstacle.unmet(reach).stream()
                    .filter(test -> test instanceof Condition.Has
                            || !(test instanceof Condition.Not || reach.meets(room, test)))
                    .filter(test -> !followed.contains(subject(test, room))
                            && !first.sought().equals(Optional.of(test)))
                    .map(test -> cause(test, room))
                    .min(Comparator.comparingInt(next -> earlierRank(next, room)))
                    .orElse(null);
            if (obstacle != null) {
                followed.add(subject(obstacle.sought().orElseThrow(), room));
            }
        }
        return chain;
    }

    /** The bottom of a chain: what was lost first or, with no loss, what is behind its own door, or the last lack. */
    public Obstacle root(List<Obstacle> chain) {
        Obstacle root = chain.get(0);
        for (Obstacle obstacle : chain) {
            if (earlier != reach
                    && !obstacle.equals(root)
                    && obstacle.sources().stream().noneMatch(earlier::canUse)) {
                break;
            } else if (earlier == reach && obstacle.isBehindItsOwnDoor(reach)) {
                return obstacle;
            }
            root = obstacle.lacks() || obstacle.barrier().isPresent() ? obstacle : root;
        }
        return root;
    }

    private Object subject(Condition test, Position room) {
        return test instanceof Condition.Has has ? ScopedItem.at(temple, room, has.item()) : test;
    }

    private Obstacle cause(Condition test, Position room) {
        List<Thing> helping = sources.helping(test, room);
        // A lever out of reach is not to blame while the hero can have its state.
        if (test instanceof Condition.SwitchIs is && reach.rooms().stream().anyMatch(other -> reach.meets(other, is))) {
            helping.removeIf(thing -> !reach.canUse(thing));
            Optional<Passage> spoiler = spoiler(room, is);
            if (spoiler.isPresent() || !helping.isEmpty()) {
                return new Obstacle(
                        Optional.of(test),
                        helping,
                        Optional.empty(),
                        !helping.isEmpty(),
                        room,
                        Condition.always(),
                        Optional.empty(),
                        spoiler);
            }
            helping = sources.helping(test, room);
        }
        helping.removeIf(thing -> reach.hasUsedUp(thing) || reach.canUse(thing));
        return obstacle(Optional.of(test), helping, room);
    }
}
