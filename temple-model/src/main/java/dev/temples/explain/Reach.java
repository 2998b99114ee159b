package dev.temples.explain;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a hero might still reach and have, in the temple's terms. What it rules out is certainly out of reach. */
public final class Reach {
    final Temple temple;
    final ReachBound bound;
    private final World world;
    private final TempleGraph logic;
    private final Sources sources;
    private final BitSet places;
    private @Nullable BreadthFirst beyond;

    Reach(Temple temple, ReachBound bound) {
        this.temple = temple;
        this.bound = bound;
        world = World.of(temple);
        logic = world.logic();
        sources = Sources.of(temple);
        places = bound.places();
    }

    /** What this hero might still reach by any play. */
    public static Reach of(Hero hero) {
        return new Reach(hero.temple(), ReachBound.of(GraphMoves.state(hero), ReachBound.Mode.PLAYING));
    }

    /** What any hero might reach from the entrance, with any part of {@code mayBring}. */
    public static Reach ofAnyHero(Temple temple) {
        return new Reach(
                temple, ReachBound.of(State.start(World.of(temple).logic().graph()), ReachBound.Mode.BRINGING));
    }

    /** What this hero might reach without taking or opening anything. */
    static Reach onFoot(Hero hero) {
        return new Reach(hero.temple(), ReachBound.of(GraphMoves.state(hero), ReachBound.Mode.WALKING));
    }

    /** Where the hero stands. */
    public Position standing() {
        return position(bound.start.place());
    }

    private Position position(int place) {
        return world.places().get(place).position();
    }

    /** The places, the hero's own among them, in the temple's order. */
    public Set<Position> rooms() {
        Set<Position> rooms = new LinkedHashSet<>();
        for (int place : Graphs.members(places)) {
            rooms.add(position(place));
        }
        return rooms;
    }

    /** Whether the hero might enter a place. */
    public boolean has(Position room) {
        return places.get(world.number(room));
    }

    /** Whether the hero might enter one of these places. */
    public boolean hasAny(List<Position> some) {
        return some.stream().anyMatch(this::has);
    }

    /** Whether a condition might hold while the hero stands in a place. */
    public boolean meets(Position room, Condition condition) {
        return !bound.isComplete() || bound.meeting(world.number(room), logic.requirement(condition, room)) != null;
    }

    /** All in hand and all that can be had of what an item's name means in a place, whatever its max. */
    public int most(Item item, Position where) {
        int spent = logic.spentItem(item, where);
        int kept = logic.keptItem(item, where);
        return !bound.isComplete()
                ? State.UNLIMITED
                : spent >= 0 ? bound.supply[spent] : kept < 0 ? 0 : bound.kept[kept];
    }

    /** The same, less what the cheapest way to a place in reach takes. */
    public int left(Item item, Position room) {
        int spent = logic.spentItem(item, room);
        int most = most(item, room);
        return spent < 0 || most == State.UNLIMITED ? most : Math.max(0, most - bound.toll(world.number(room), spent));
    }

    /** Whether the hero has already taken loot that is there only once. */
    boolean hasUsedUp(Thing thing) {
        return thing.isLoot()
                && thing.availability() != Availability.REFILLS
                && bound.start.isTaken(logic.pickupOf(thing));
    }

    /** Whether the hero might still take or use a thing. */
    public boolean canUse(Thing thing) {
        return !hasUsedUp(thing)
                && sources.rooms(thing).stream()
                        .anyMatch(room -> has(room) && meets(room, thing.condition()) && canPay(room, thing));
    }

    private boolean canPay(Position room, Thing thing) {
        return thing.cost().isEmpty()
                || !bound.isComplete()
                || bound.canPay(world.number(room), logic.spentItem(thing.cost().get(), thing.tile()), thing.price());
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
                    if (!bound.avoided.get(way)) {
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
            if (!has(room) && beyond().has(world.number(room))) {
                nearest = Math.min(nearest, beyond().rank(world.number(room)));
            }
        }
        return nearest;
    }

    /** The way that the hero cannot take on the shortest path to one of these places, if such a way is the cause. */
    public Optional<Passage> barrierTo(List<Position> rooms) {
        int rank = distance(rooms);
        return rank == Integer.MAX_VALUE
                ? Optional.empty()
                : Optional.of(logic.passage(beyond().edge(beyond().pathTo(beyond().node(rank))[1])));
    }

    /** What keeps the hero from all of these, which give what is sought in a place. */
    Obstacle obstacle(Optional<Condition> sought, List<Thing> unusable, Position wantedIn) {
        List<Thing> sorted = new ArrayList<>(unusable);
        sorted.sort(
                Comparator.comparingInt(thing -> hasAny(sources.rooms(thing)) ? -1 : distance(sources.rooms(thing))));
        List<Position> rooms = sorted.isEmpty() ? List.of() : sources.rooms(sorted.get(0));
        for (Position room : rooms) {
            if (has(room)) {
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
                return lacking(sought, behind, Optional.of(barrier), barrier.from(), Condition.always(), List.of());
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
        ConditionParts.conjuncts(needs).forEach(part -> (meets(room, part) ? rest : failing).add(part));
        Optional<Thing> unpaid =
                paid.stream().filter(thing -> !canPay(room, thing)).findFirst();
        if (failing.isEmpty() && unpaid.isEmpty() && meets(room, needs)) {
            unpaid = paid.stream().filter(thing -> thing.cost().isPresent()).findFirst();
        }
        boolean blamesAll = !meets(room, Condition.all(rest))
                || (failing.isEmpty() && paid.stream().allMatch(thing -> canPay(room, thing)));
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
    Optional<Passage> spoiler(Position room, Condition.SwitchIs wanted) {
        LogicGraph graph = logic.graph();
        Map<Integer, List<Integer>> waysIn = new HashMap<>();
        for (int way : Graphs.members(bound.passed)) {
            waysIn.computeIfAbsent(graph.ways[way].to, to -> new ArrayList<>()).add(way);
        }
        BreadthFirst back = new BreadthFirst(graph.places).start(world.number(room));
        while (back.hasNext()) {
            for (int way : waysIn.getOrDefault(back.next(), List.of())) {
                if (meets(position(graph.ways[way].from), wanted)) {
                    return Optional.of(logic.passage(way));
                }
                back.reach(graph.ways[way].from);
            }
        }
        return Optional.empty();
    }

    /** This obstacle, then what keeps the hero from each thing that it lacks, until one comes round again. */
    public List<Obstacle> chain(Obstacle first, int most) {
        List<Obstacle> chain = new ArrayList<>(List.of(first));
        Set<Object> followed = new HashSet<>();
        first.sought().ifPresent(sought -> followed.add(subject(sought, first.room())));
        for (int i = 0; i < chain.size(); i++) {
            Position room = chain.get(i).room();
            for (Condition test : chain.get(i).unmet(this)) {
                boolean hasSources =
                        test instanceof Condition.Has || !(test instanceof Condition.Not || meets(room, test));
                if (chain.size() < most && hasSources && followed.add(subject(test, room))) {
                    chain.add(cause(test, room));
                }
            }
        }
        return chain;
    }

    private Object subject(Condition test, Position room) {
        return test instanceof Condition.Has has ? ScopedItem.at(temple, room, has.item()) : test;
    }

    private Obstacle cause(Condition test, Position room) {
        List<Thing> helping = sources.helping(test, room);
        // A lever out of reach is not to blame while the hero can have its state.
        if (test instanceof Condition.SwitchIs is && rooms().stream().anyMatch(other -> meets(other, is))) {
            helping.removeIf(thing -> !canUse(thing));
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
        helping.removeIf(thing -> hasUsedUp(thing) || canUse(thing));
        return obstacle(Optional.of(test), helping, room);
    }
}
