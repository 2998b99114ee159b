package dev.temples.explain;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.model.Condition;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Thing;
import dev.temples.world.ScopedItem;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collections;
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

    private final World world;
    private final LogicGraph graph;
    private final Sources sources;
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
        world = reach.world;
        graph = bound.start.graph;
        sources = reach.sources;
    }

    /** With every door open, the walk on from all that is in reach. */
    private BreadthFirst beyond() {
        if (beyond == null) {
            beyond = new BreadthFirst(graph.places);
            for (int place : Graphs.members(bound.places())) {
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
                    if (!bound.reaches(place) && restart.needs == Requirement.ALWAYS && restart.isMadeFrom(place)) {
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
        int soonest = Integer.MAX_VALUE;
        for (Position room : rooms) {
            soonest = Math.min(soonest, earlier.bound.ranks[world.number(room)]);
        }
        return soonest;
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
            while (way >= 0 && !bound.reaches(graph.ways[way].from)) {
                way = earlier.bound.firstWays[graph.ways[way].from];
            }
            if (way >= 0 && !bound.endsRun(graph.ways[way].from)) {
                return Optional.of(reach.logic.passage(way));
            }
        }
        int rank = distance(rooms);
        return rank == Integer.MAX_VALUE
                ? Optional.empty()
                : Optional.of(reach.logic.passage(beyond().edge(beyond().pathTo(beyond().node(rank))[1])));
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
        Optional<Passage> barrier = barrierTo(rooms);
        return barrier.isPresent()
                ? obstacle(sought, sorted, barrier.get())
                : lacking(sought, sorted, barrier, wantedIn, Condition.always(), List.of());
    }

    /** What the hero lacks for a test in a place in reach. */
    public Obstacle obstacle(Condition test, Position room) {
        return lacking(Optional.empty(), List.of(), Optional.empty(), room, test, List.of());
    }

    /** What the hero lacks for a way out of a place in reach. */
    public Obstacle obstacle(Passage barrier) {
        return obstacle(Optional.empty(), List.of(), barrier);
    }

    Obstacle obstacle(Optional<Condition> sought, List<Thing> behind, Passage barrier) {
        Position room = barrier.from();
        Condition needs = barrier.condition();
        List<Thing> doors = new ArrayList<>();
        for (Lock lock : barrier.locks()) {
            if (lock.isShortcut() && !bound.opened.get(lock.index())) {
                needs = reach.meets(room, needs) ? Condition.always() : needs;
                doors.clear();
                break;
            } else if (!bound.start.isOpen(lock.index())) {
                doors.add(world.thingOf(lock));
            }
        }
        return lacking(sought, behind, Optional.of(barrier), room, needs, doors);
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
        for (Condition part : ConditionParts.conjuncts(needs)) {
            (reach.meets(room, part) ? rest : failing).add(part);
        }
        List<Thing> unpaid = new ArrayList<>(paid);
        unpaid.removeIf(thing -> reach.canPay(room, thing));
        boolean eachCan = failing.isEmpty() && unpaid.isEmpty();
        if (eachCan && reach.meets(room, needs)) {
            unpaid = paid;
        }
        Condition blamed = eachCan || doubted.contains(room) || !reach.meets(room, Condition.all(rest))
                ? needs
                : Condition.all(failing);
        List<Condition> unmet = ConditionParts.tests(reach.temple, blamed);
        if (!unmet.stream().allMatch(test -> reach.meets(room, test))) {
            unmet.removeIf(test -> reach.meets(room, test));
        }
        Optional<Condition.Has> price = Optional.empty();
        for (Thing thing : unpaid) {
            price = price.or(() -> thing.cost().map(item -> new Condition.Has(item, thing.price())));
        }
        price.ifPresent(test -> unmet.add(0, test));
        boolean inSight = barrier.isEmpty() && !paid.isEmpty();
        return new Obstacle(sought, behind, barrier, inSight, room, blamed, price, unmet, Optional.empty());
    }

    /** The nearest way to a place that the hero can come to with a switch in a wanted state, and not pass with it. */
    private Optional<Passage> spoiler(Position room, Condition.SwitchIs wanted) {
        Map<Integer, List<Integer>> waysIn = new HashMap<>();
        for (int way : Graphs.members(bound.passed)) {
            waysIn.computeIfAbsent(graph.ways[way].to, to -> new ArrayList<>()).add(way);
        }
        BreadthFirst back = new BreadthFirst(graph.places).start(world.number(room));
        while (back.hasNext()) {
            for (int way : waysIn.getOrDefault(back.next(), List.of())) {
                if (reach.meets(reach.logic.passage(way).from(), wanted)) {
                    return Optional.of(reach.logic.passage(way));
                }
                back.reach(graph.ways[way].from);
            }
        }
        return Optional.empty();
    }

    /** This obstacle, then what keeps the hero from one thing that it lacks, and so on until that comes round again. */
    List<Obstacle> chain(Obstacle first) {
        List<Obstacle> chain = new ArrayList<>();
        Set<Object> followed = new HashSet<>();
        for (Obstacle obstacle = first; obstacle != null && chain.size() < MOST_OBSTACLES; ) {
            chain.add(obstacle);
            Position room = obstacle.room();
            Obstacle soonest = null;
            for (Condition test : obstacle.unmet()) {
                boolean canBeHelped =
                        test instanceof Condition.Has || !(test instanceof Condition.Not || reach.meets(room, test));
                if (canBeHelped
                        && !followed.contains(subject(test, room))
                        && !first.sought().equals(Optional.of(test))) {
                    Obstacle cause = cause(test, room);
                    soonest =
                            soonest == null || earlierRank(cause, room) < earlierRank(soonest, room) ? cause : soonest;
                }
            }
            obstacle = soonest;
            if (obstacle != null) {
                followed.add(subject(obstacle.sought().orElseThrow(), room));
            }
        }
        return chain;
    }

    /** What an obstacle comes down to. */
    public Obstacle root(Obstacle first) {
        return rootFirst(chain(first)).get(0);
    }

    /**
     * A chain, turned round as far as its root: what was lost first or, with no loss, what is behind its own door, or the
     * last lack.
     */
    List<Obstacle> rootFirst(List<Obstacle> chain) {
        int root = 0;
        for (int i = 1; i < chain.size(); i++) {
            Obstacle obstacle = chain.get(i);
            if (earlier == reach
                    ? chain.get(root).isBehindItsOwnDoor()
                    : obstacle.sources().stream().noneMatch(earlier::canUse)) {
                break;
            }
            root = obstacle.lacks() || obstacle.barrier().isPresent() ? i : root;
        }
        List<Obstacle> turned = new ArrayList<>(chain);
        Collections.reverse(turned.subList(0, root + 1));
        return turned;
    }

    private Object subject(Condition test, Position room) {
        return test instanceof Condition.Has has ? ScopedItem.at(reach.temple, room, has.item()) : test;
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
                        List.of(),
                        spoiler);
            }
            helping = sources.helping(test, room);
        }
        helping.removeIf(thing -> reach.hasUsedUp(thing) || reach.canUse(thing));
        return obstacle(Optional.of(test), helping, room);
    }
}
