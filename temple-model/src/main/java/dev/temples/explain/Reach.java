package dev.temples.explain;

import dev.temples.internal.Graphs;
import dev.temples.logic.State;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a hero might still reach and have, in the temple's terms. What it rules out is certainly out of reach. */
public final class Reach {
    final Temple temple;
    final ReachBound bound;
    final World world;
    final TempleGraph logic;
    final Sources sources;

    Reach(Temple temple, ReachBound bound) {
        this.temple = temple;
        this.bound = bound;
        world = World.of(temple);
        logic = world.logic();
        sources = Sources.of(temple);
    }

    /** What this hero might still reach by any play. */
    public static Reach of(Hero hero) {
        return of(hero, ReachBound.Mode.PLAYING);
    }

    static Reach of(Hero hero, ReachBound.Mode mode) {
        return new Reach(hero.temple(), ReachBound.of(GraphMoves.state(hero), mode));
    }

    /** What any hero might reach from the entrance, with any part of {@code mayBring}. */
    public static Reach ofAnyHero(Temple temple) {
        return new Reach(
                temple, ReachBound.of(State.start(World.of(temple).logic().graph()), ReachBound.Mode.BRINGING));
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
        for (int place : Graphs.members(bound.places())) {
            rooms.add(position(place));
        }
        return rooms;
    }

    /** Whether the hero might enter a place. */
    public boolean has(Position room) {
        return bound.reaches(world.number(room));
    }

    /** Whether the hero might enter one of these places. */
    public boolean hasAny(List<Position> some) {
        for (Position room : some) {
            if (has(room)) {
                return true;
            }
        }
        return false;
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
    boolean canUse(Thing thing) {
        return !hasUsedUp(thing)
                && sources.rooms(thing).stream()
                        .anyMatch(room -> has(room) && meets(room, thing.condition()) && canPay(room, thing));
    }

    boolean canPay(Position room, Thing thing) {
        return thing.cost().isEmpty()
                || !bound.isComplete()
                || bound.canPay(world.number(room), logic.spentItem(thing.cost().get(), thing.tile()), thing.price());
    }
}
