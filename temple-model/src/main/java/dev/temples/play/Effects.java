package dev.temples.play;

import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Dungeon;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.Event.Respawned;
import dev.temples.world.Shops;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tells what a move took, set and opened by comparing two heroes, so that no rule of play is written here again. */
final class Effects {
    private Effects() {}

    /** The events that say which legal move the hero is about to make, where what follows from it does not. */
    static List<Event> announcing(Move move, Hero hero) {
        List<Event> events = new ArrayList<>();
        if (move instanceof Move.Go go) {
            go.passage().warp().map(Event.Warped::new).ifPresent(events::add);
            return events;
        }
        TempleGraph logic = World.of(hero.temple()).logic();
        Optional<Thing> thing = Refusals.thing(move, hero);
        thing.ifPresent(it -> it.cost()
                .filter(item -> it.price() > 1 || logic.graph().isCounted(logic.spentItem(item, it.tile())))
                .ifPresent(item -> events.add(new Event.Paid(new Amount(item, it.price())))));
        if (move instanceof Move.Open open && open.passage().things().isEmpty()) {
            events.add(new Event.Opened(open.passage()));
        } else if (move instanceof Move.Open || move instanceof Move.Unlock) {
            events.add(new Event.Unlocked(thing.orElseThrow()));
        } else if (move instanceof Move.Use) {
            events.add(new Event.Used(thing.orElseThrow()));
        } else if (move instanceof Move.Waste waste) {
            events.add(new Event.Wasted(waste.item()));
        } else if (move instanceof Move.Restart) {
            events.add(respawned(hero));
        }
        return events;
    }

    private static Respawned respawned(Hero hero) {
        if (hero.temple().mechanics().restartsInPlace()) {
            return new Respawned(Respawned.At.SAME_PLACE);
        } else if (hero.dungeon().flatMap(Dungeon::restartAt).isPresent()) {
            return new Respawned(Respawned.At.DUNGEON);
        }
        return hero.checkpoint().isPresent() ? new Respawned(Respawned.At.CHECKPOINT) : new Respawned();
    }

    /** The loot that is gone, the switches that have opened their doors, and the finales entered. */
    static List<Thing> taken(Hero hero) {
        List<Thing> things = new ArrayList<>();
        for (Position cell : hero.taken()) {
            World.of(hero.temple()).lootOf(hero.temple().room(cell)).ifPresent(things::add);
        }
        things.addAll(hero.used());
        return things;
    }

    /** What lies between two heroes. Loot that refills leaves no trace, so the move, if there was one, must tell. */
    static List<Event> between(Hero before, Optional<Move> move, Hero after) {
        List<Event> events = new ArrayList<>();
        if (!before.dungeon().equals(after.dungeon())) {
            before.dungeon().map(Event.LeftDungeon::new).ifPresent(events::add);
            after.dungeon().map(Event.EnteredDungeon::new).ifPresent(events::add);
        }
        if (!before.checkpoint().equals(after.checkpoint())) {
            after.checkpoint().map(Event.CheckpointReached::new).ifPresent(events::add);
        }
        List<Thing> fresh = new ArrayList<>();
        // Most moves only walk, and should not cost a look at all that was ever taken.
        if (before.taken().size() != after.taken().size()
                || before.used().size() != after.used().size()) {
            fresh.addAll(taken(after));
            fresh.removeAll(new HashSet<>(taken(before)));
        }
        move.flatMap(it -> GraphMoves.thing(after.temple(), it))
                .filter(thing -> thing.availability() == Availability.REFILLS && fresh.isEmpty())
                .ifPresent(fresh::add);
        addTaking(fresh, after, events);
        addOverflow(fresh, before, after, events);
        addChanges(before.switches(), door -> before.meets(door.openedBy()), !fresh.isEmpty(), after, events);
        return events;
    }

    /** What the entrance did to a new hero. */
    static List<Event> ofStarting(Hero hero) {
        List<Setting> first = new ArrayList<>();
        for (Switch declared : hero.temple().mechanics().switches()) {
            first.add(new Setting(declared.name(), declared.states().get(0)));
        }
        List<Event> events = new ArrayList<>();
        hero.checkpoint().map(Event.CheckpointReached::new).ifPresent(events::add);
        addTaking(taken(hero), hero, events);
        addChanges(first, door -> door.openedBy().isAlways(), !hero.used().isEmpty(), hero, events);
        return events;
    }

    private static void addTaking(List<Thing> fresh, Hero hero, List<Event> events) {
        for (Thing thing : fresh) {
            boolean isEnemy = thing.kind() == Thing.Kind.ENEMY;
            if (isEnemy) {
                events.add(new Event.EnemyDefeated(thing));
            }
            if (thing.kind() == Thing.Kind.FINALE) {
                events.add(new Event.FinaleEntered());
            } else if (thing.isLoot() && Shops.sells(World.of(hero.temple()), thing)) {
                events.add(new Event.Shopped());
            } else if (thing.isLoot() && !(isEnemy && thing.loot().isEmpty())) {
                events.add(new Event.Took(thing.loot(), thing.id()));
            }
        }
    }

    private static void addOverflow(List<Thing> fresh, Hero before, Hero after, List<Event> events) {
        TempleGraph logic = World.of(after.temple()).logic();
        State state = GraphMoves.state(after);
        for (int item = 0; item < state.graph.spentItems && !fresh.isEmpty(); item++) {
            long lost = (long) GraphMoves.state(before).spent(item) - state.spent(item);
            for (Thing thing : fresh) {
                Pickup pickup = state.graph.pickups[logic.pickupOf(thing)];
                lost += pickup.spentAmount(item) - (pickup.cost == item ? pickup.price : 0);
            }
            if (lost > 0 && state.spent(item) == state.graph.stocks[item].max) {
                events.add(new Event.Overflowed(logic.spentItems().get(item).item(), (int) lost));
            }
        }
    }

    private static void addChanges(
            List<Setting> switches, Predicate<Thing> wasOpen, boolean hasTaken, Hero hero, List<Event> events) {
        List<Setting> now = hero.switches();
        for (int i = 0; i < now.size(); i++) {
            if (!now.get(i).equals(switches.get(i))) {
                events.add(new Event.Switched(now.get(i)));
            }
        }
        for (Thing door : hasTaken ? hero.temple().things() : List.<Thing>of()) {
            if (hero.meets(door.openedBy()) && !wasOpen.test(door)) {
                events.add(new Event.DoorOpened(door));
            }
        }
    }
}
