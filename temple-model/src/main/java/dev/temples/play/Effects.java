package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.world.Shops;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells what a move took, set and opened by comparing two heroes, so that no rule of play is written here again. */
final class Effects {
    private Effects() {}

    /** The event that says which legal move the hero is about to make, where what follows from it does not. */
    static Optional<Event> announcing(Move move, Hero hero) {
        if (move instanceof Move.Go go) {
            return go.passage().warp().map(Event.Warped::new);
        } else if (move instanceof Move.Open open) {
            Optional<Thing> door =
                    Refusals.firstShut(open.passage(), hero).orElseThrow().thing();
            return Optional.of(door.isPresent() ? new Event.Unlocked(door.get()) : new Event.Opened(open.passage()));
        } else if (move instanceof Move.Unlock || move instanceof Move.Use) {
            return GraphMoves.thing(hero.temple(), move)
                    .map(move instanceof Move.Use ? Event.Used::new : Event.Unlocked::new);
        }
        return move instanceof Move.Restart ? Optional.of(new Event.Respawned()) : Optional.empty();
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

    static List<Event> between(Hero before, Hero after) {
        // Most moves only walk, and should not cost a look at all that was ever taken.
        if (before.taken().size() == after.taken().size()
                && before.used().size() == after.used().size()
                && before.switches().equals(after.switches())) {
            return List.of();
        }
        return since(new HashSet<>(taken(before)), before.switches(), door -> before.meets(door.openedBy()), after);
    }

    /** What the entrance did to a new hero. */
    static List<Event> ofStarting(Hero hero) {
        List<Setting> first = new ArrayList<>();
        for (Switch declared : hero.temple().mechanics().switches()) {
            first.add(new Setting(declared.name(), declared.states().get(0)));
        }
        return since(Set.of(), first, door -> door.openedBy().isAlways(), hero);
    }

    private static List<Event> since(Set<Thing> taken, List<Setting> switches, Predicate<Thing> wasOpen, Hero hero) {
        World world = World.of(hero.temple());
        List<Thing> fresh = taken(hero);
        fresh.removeAll(taken);
        List<Event> events = new ArrayList<>();
        for (Thing thing : fresh) {
            if (thing.isLoot()) {
                events.add(Shops.sells(world, thing) ? new Event.Shopped() : new Event.Took(thing.loot(), thing.id()));
            }
        }
        List<Setting> now = hero.switches();
        for (int i = 0; i < now.size(); i++) {
            if (!now.get(i).equals(switches.get(i))) {
                events.add(new Event.Switched(now.get(i)));
            }
        }
        for (Thing door : fresh.isEmpty() ? List.<Thing>of() : world.things()) {
            if (hero.meets(door.openedBy()) && !wasOpen.test(door)) {
                events.add(new Event.DoorOpened(door));
            }
        }
        return events;
    }
}
