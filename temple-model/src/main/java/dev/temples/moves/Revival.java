package dev.temples.moves;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.BitSet;
import java.util.Optional;

/** Turns a snapshot into a hero, refusing one that does not fit the temple. */
final class Revival {
    private final Temple temple;
    private final World world;
    private final TempleGraph logic;
    private final LogicGraph graph;
    private final BitSet taken = new BitSet();
    private Belongings belongings = new Belongings();

    Revival(Temple temple) {
        this.temple = temple;
        world = World.of(temple);
        logic = world.logic();
        graph = logic.graph();
    }

    Hero hero(Snapshot snapshot) {
        take(TempleGraph.BRINGS);
        for (int pickup : logic.bringing(snapshot.brought())) {
            take(pickup);
        }
        for (Position room : snapshot.taken()) {
            Optional<Thing> loot = world.lootOf(place(room).room());
            if (loot.isPresent()) {
                take(logic.pickupOf(loot.get()));
            }
        }
        for (Thing thing : snapshot.used()) {
            if (logic.pickupOf(thing) < 0) {
                throw new IllegalArgumentException(temple.id() + " has no loot or switch " + thing.name());
            }
            take(logic.pickupOf(thing));
        }
        Place place = place(snapshot.position());
        RoomType type = place.room().type();
        taken.set(TempleGraph.ENTERED_BOSS_ROOM, snapshot.enteredBossRoom() || type == RoomType.BOSS);
        taken.set(TempleGraph.ENTERED_MASTER_ROOM, snapshot.enteredMasterRoom() || type == RoomType.MASTER);
        BitSet opened = new BitSet();
        for (Lock lock : snapshot.opened()) {
            if (!world.has(lock) || opened.get(lock.index())) {
                throw new IllegalArgumentException("The way from " + lock.near() + " cannot have been opened");
            }
            opened.set(lock.index());
            belongings = belongings.after(Action.open(lock.index()));
        }
        State state = State.of(graph, place.number(), taken, opened, states(snapshot), counts(snapshot, opened));
        for (int item = 0; item < logic.spentItems().size(); item++) {
            if (state.spent(item) < 0) {
                throw new IllegalArgumentException("Some locks cannot have been opened: each takes a "
                        + logic.spentItems().get(item).item().title() + ", and too few were taken");
            }
        }
        return new Hero(new HeroPawn(world, state), belongings);
    }

    private void take(int pickup) {
        if (!taken.get(pickup) && !graph.pickups[pickup].refills) {
            taken.set(pickup);
            belongings = belongings.after(Action.take(pickup));
        }
    }

    private Place place(Position position) {
        if (world.number(position) < 0) {
            throw new IllegalArgumentException(temple.id() + " has no room at " + position);
        }
        return world.place(position);
    }

    private int[] counts(Snapshot snapshot, BitSet opened) {
        int[] counts = new int[graph.spentItems];
        for (int item = 0; item < counts.length; item++) {
            counts[item] = graph.isCounted(item) ? balance(item, opened) : 0;
        }
        for (Snapshot.Count held : snapshot.counts()) {
            int item = logic.spentItems().indexOf(new ScopedItem(held.item(), held.dungeon()));
            if (item < 0 || held.count() < 0) {
                throw new IllegalArgumentException("A hero cannot hold " + held.count() + " of " + held.item());
            }
            counts[item] = held.count();
        }
        return counts;
    }

    /** What was taken of a spent item, less what was paid, and at least none. */
    private int balance(int item, BitSet opened) {
        long balance = 0;
        for (int index : Graphs.members(taken)) {
            Pickup pickup = graph.pickups[index];
            balance += pickup.spentAmount(item) - (pickup.cost == item ? pickup.price : 0);
        }
        for (int lock : Graphs.members(opened)) {
            balance -= graph.locks[lock].cost == item ? graph.locks[lock].price : 0;
        }
        return (int) Math.max(0, balance);
    }

    private int[] states(Snapshot snapshot) {
        int[] states = new int[graph.switches.length];
        if (snapshot.checkpoint().isPresent()) {
            for (Effect digit : logic.checkpoints()
                    .setting(checkpointAt(snapshot.checkpoint().get()))) {
                states[digit.subject] = digit.state;
            }
        }
        for (Setting setting : snapshot.switches()) {
            Effect effect = logic.effect(setting);
            states[effect.subject] = effect.state;
        }
        return states;
    }

    private Thing checkpointAt(Position at) {
        return logic.checkpoints().all().stream()
                .filter(thing -> thing.tile().equals(at))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(temple.id() + " has no checkpoint at " + at));
    }
}
