package dev.temples.moves;

import dev.temples.logic.State;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Turns a snapshot into a hero, refusing one that does not fit the temple. */
final class Resumption {
    private final Temple temple;
    private final TempleGraph logic;
    private final BitSet taken = new BitSet();
    private Belongings belongings = new Belongings();

    Resumption(Temple temple) {
        this.temple = temple;
        logic = World.of(temple).logic();
    }

    /** The optional pickups that these items are. */
    static int[] optionalPickups(Temple temple, List<Item> brought) {
        List<Item> left = new ArrayList<>(brought);
        int[] pickups = new int[brought.size()];
        List<Item> mayBring = temple.mechanics().mayBring();
        for (int i = 0; i < mayBring.size(); i++) {
            if (left.remove(mayBring.get(i))) {
                pickups[brought.size() - left.size() - 1] =
                        World.of(temple).logic().graph().start.optional[i];
            }
        }
        if (!left.isEmpty()) {
            throw new IllegalArgumentException("A hero cannot bring " + left + " into " + temple.id());
        }
        return pickups;
    }

    Hero hero(Snapshot snapshot) {
        take(TempleGraph.BRINGS);
        for (int pickup : optionalPickups(temple, snapshot.brought())) {
            take(pickup);
        }
        for (Position room : snapshot.taken()) {
            World.of(temple).lootOf(temple.rooms().get(place(room))).ifPresent(loot -> take(logic.pickupOf(loot)));
        }
        for (Thing thing : snapshot.used()) {
            if (logic.pickupOf(thing) < 0) {
                throw new IllegalArgumentException(temple.id() + " has no loot or switch " + thing.name());
            }
            take(logic.pickupOf(thing));
        }
        int place = place(snapshot.position());
        RoomType type = temple.rooms().get(place).type();
        taken.set(TempleGraph.ENTERED_BOSS_ROOM, snapshot.enteredBossRoom() || type == RoomType.BOSS);
        taken.set(TempleGraph.ENTERED_MASTER_ROOM, snapshot.enteredMasterRoom() || type == RoomType.MASTER);
        BitSet opened = new BitSet();
        for (Lock lock : snapshot.opened()) {
            if (!isOwn(temple, lock) || opened.get(lock.index())) {
                throw new IllegalArgumentException("The way from " + lock.near() + " cannot have been opened");
            }
            opened.set(lock.index());
            belongings = belongings.opening(lock.index());
        }
        State state = State.of(logic.graph(), place, taken, opened, states(snapshot.switches()));
        for (int item = 0; item < logic.spentItems().size(); item++) {
            if (state.spent(item) < 0) {
                throw new IllegalArgumentException("Some locks cannot have been opened: each takes a "
                        + logic.spentItems().get(item).title() + ", and too few were taken");
            }
        }
        return new Hero(temple, state, belongings);
    }

    static boolean isOwn(Temple temple, Lock lock) {
        return lock.index() >= 0
                && lock.index() < temple.locks().size()
                && temple.locks().get(lock.index()).equals(lock);
    }

    private void take(int pickup) {
        if (!taken.get(pickup)) {
            taken.set(pickup);
            belongings = belongings.taking(pickup);
        }
    }

    private int place(Position position) {
        int place = World.of(temple).number(position);
        if (place < 0) {
            throw new IllegalArgumentException(temple.id() + " has no room at " + position);
        }
        return place;
    }

    private int[] states(List<Setting> settings) {
        List<Switch> switches = temple.mechanics().switches();
        int[] states = new int[switches.size()];
        for (Setting setting : settings) {
            int index = switchNumber(temple, setting.switchName());
            states[index] = switches.get(index).states().indexOf(setting.state());
            if (states[index] < 0) {
                throw new IllegalArgumentException(setting.switchName() + " has no state " + setting.state());
            }
        }
        return states;
    }

    static int switchNumber(Temple temple, String name) {
        List<Switch> switches = temple.mechanics().switches();
        for (int i = 0; i < switches.size(); i++) {
            if (switches.get(i).name().equals(name)) {
                return i;
            }
        }
        throw new IllegalArgumentException(temple.id() + " has no switch " + name);
    }
}
