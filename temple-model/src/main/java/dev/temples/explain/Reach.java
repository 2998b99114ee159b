package dev.temples.explain;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a hero might still reach and have, in the temple's terms. What it rules out is certainly out of reach. */
public final class Reach {
    final ReachBound bound;

    private final Temple temple;
    private final TempleGraph logic;
    private final BitSet places;
    private @Nullable Set<Position> rooms;

    Reach(Temple temple, ReachBound bound, BitSet places) {
        this.temple = temple;
        this.bound = bound;
        this.places = places;
        logic = World.of(temple).logic();
    }

    Reach(Temple temple, ReachBound bound) {
        this(temple, bound, bound.places());
    }

    /** What this hero might still reach by any play. */
    public static Reach of(Hero hero) {
        return new Reach(hero.temple(), ReachBound.of(GraphMoves.state(hero), false));
    }

    /** What this hero might reach without taking or opening anything. */
    public static Reach onFoot(Hero hero) {
        return new Reach(hero.temple(), ReachBound.of(GraphMoves.state(hero), true));
    }

    /** The rooms, the hero's own among them, in the temple's order. */
    public Set<Position> rooms() {
        if (rooms == null) {
            Set<Position> found = new LinkedHashSet<>();
            for (int place : Graphs.members(places)) {
                found.add(temple.rooms().get(place).position());
            }
            rooms = Collections.unmodifiableSet(found);
        }
        return rooms;
    }

    /** Whether the hero might enter a room. */
    public boolean has(Position room) {
        return places.get(World.of(temple).number(room));
    }

    /** Whether the hero might enter one of these rooms. */
    public boolean hasAny(List<Position> some) {
        for (Position room : some) {
            if (has(room)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a condition might hold while the hero stands in a room. */
    public boolean meets(Position room, Condition condition) {
        return !bound.isComplete()
                || bound.meeting(World.of(temple).number(room), logic.requirement(condition, room)) != null;
    }

    /** The most of an item that the hero might have. For a spent one, that is all in hand and all that can be had. */
    public int most(Item item) {
        if (!bound.isComplete()) {
            return Integer.MAX_VALUE;
        }
        int spent = logic.spentItem(item, here());
        int kept = logic.keptItem(item, here());
        return spent >= 0 ? bound.supply[spent] : kept < 0 ? 0 : bound.kept[kept];
    }

    private Position here() {
        return temple.rooms().get(bound.start.place()).position();
    }

    /** Whether the hero has already used up one of a spent item. */
    public boolean hasSpent(Item item) {
        int cost = logic.spentItem(item, here());
        for (int lock : Graphs.members(bound.start.opened())) {
            if (logic.graph().locks[lock].cost == cost) {
                return true;
            }
        }
        for (int pickup : Graphs.members(bound.start.taken())) {
            if (logic.graph().pickups[pickup].cost == cost) {
                return true;
            }
        }
        return false;
    }

    /** Whether the hero has already taken or used a source that works only once. */
    public boolean hasUsedUp(Source source) {
        return source.pickup() >= 0 && bound.start.isTaken(source.pickup());
    }

    /** Whether the hero might still take or use a source. */
    public boolean canUse(Source source) {
        if (hasUsedUp(source)) {
            return false;
        }
        for (Position room : source.rooms()) {
            if (has(room) && lackAt(room, source.cost(), source.needs()).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The passage that the hero cannot pass on the nearest way to one of these rooms, if such a passage is the cause. */
    public Optional<Passage> barrierTo(List<Position> wanted) {
        LogicGraph graph = logic.graph();
        BreadthFirst search = new BreadthFirst(graph.places);
        for (int place : Graphs.members(places)) {
            search.start(place);
        }
        while (search.hasNext()) {
            int place = search.next();
            if (!bound.endsRun(place)) {
                for (int way : graph.waysFrom(place)) {
                    search.reach(graph.ways[way].to, way);
                }
            }
        }
        int nearest = BreadthFirst.NONE;
        for (Position room : wanted) {
            int place = World.of(temple).number(room);
            if (search.has(place) && !places.get(place) && (nearest < 0 || search.rank(place) < search.rank(nearest))) {
                nearest = place;
            }
        }
        return nearest < 0 ? Optional.empty() : Optional.of(logic.passage(search.edge(search.pathTo(nearest)[1])));
    }

    /** What the hero cannot get for a passage out of a room in reach. It is empty for a shortcut that is shut. */
    public Optional<Condition> lackFor(Passage passage) {
        Optional<Item> cost = Optional.empty();
        for (Lock lock : passage.locks()) {
            if (!bound.opened.get(lock.index())) {
                if (lock.isShortcut()) {
                    return Optional.empty();
                }
                cost = lock.cost();
            }
        }
        Optional<Condition> lack = lackAt(passage.from(), cost, passage.condition());
        if (lack.isPresent()) {
            return lack;
        }
        // Only an exact search found it impassable, so no one part is to blame.
        Optional<Item> price = passage.lock().isPresent() ? passage.lock().get().cost() : Optional.empty();
        return passage.condition().isAlways() ? price.map(Condition::has) : Optional.of(passage.condition());
    }

    /** The part of a condition that cannot hold in a room, or else the spent item that the hero cannot have there. */
    Optional<Condition> lackAt(Position room, Optional<Item> cost, Condition needs) {
        if (!meets(room, needs)) {
            return Optional.of(unmetPart(room, needs));
        }
        boolean unpaid =
                cost.isPresent() && !bound.canPay(World.of(temple).number(room), logic.spentItem(cost.get(), room));
        return unpaid ? Optional.of(Condition.has(cost.get())) : Optional.empty();
    }

    private Condition unmetPart(Position room, Condition condition) {
        if (condition instanceof Condition.AtLeast group
                && group.count() == group.parts().size()) {
            for (Condition part : group.parts()) {
                if (!meets(room, part)) {
                    return unmetPart(room, part);
                }
            }
        }
        return condition;
    }
}
