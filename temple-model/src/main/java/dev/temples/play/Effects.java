package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.ArrayList;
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
        } else if (move instanceof Move.Unlock unlock) {
            return Optional.of(new Event.Unlocked(unlock.thing()));
        } else if (move instanceof Move.Use use) {
            return Optional.of(new Event.Used(use.thing()));
        }
        return move instanceof Move.Restart ? Optional.of(new Event.Respawned()) : Optional.empty();
    }

    static List<Event> between(Hero before, Hero after) {
        // Most moves only walk, and should not cost a look at all that was ever taken.
        if (before.taken().size() == after.taken().size()
                && before.used().size() == after.used().size()
                && before.switches().equals(after.switches())) {
            return List.of();
        }
        return since(before.taken(), before.used(), before.switches(), door -> before.meets(door.openedBy()), after);
    }

    /** What the entrance did to a new hero. */
    static List<Event> ofStarting(Hero hero) {
        List<Setting> first = new ArrayList<>();
        for (Switch declared : hero.temple().mechanics().switches()) {
            first.add(new Setting(declared.name(), declared.states().get(0)));
        }
        return since(Set.of(), Set.of(), first, door -> door.openedBy().isAlways(), hero);
    }

    private static List<Event> since(
            Set<Position> taken, Set<Thing> used, List<Setting> switches, Predicate<Thing> wasOpen, Hero hero) {
        List<Event> events = new ArrayList<>();
        for (Position cell : hero.taken()) {
            if (!taken.contains(cell)) {
                Room room = hero.temple().room(cell);
                events.add(
                        room.type() == RoomType.SHOP
                                ? new Event.Shopped()
                                : new Event.Took(room.loot(), SaveKeys.ofLoot(room)));
            }
        }
        for (Thing thing : hero.used()) {
            if (thing.kind() == Thing.Kind.LOOT && !used.contains(thing)) {
                events.add(new Event.Took(thing.loot(), thing.id()));
            }
        }
        List<Setting> now = hero.switches();
        for (int i = 0; i < now.size(); i++) {
            if (!now.get(i).equals(switches.get(i))) {
                events.add(new Event.Switched(now.get(i)));
            }
        }
        if (hero.used().size() > used.size()) {
            for (Thing door : hero.temple().things()) {
                if (hero.meets(door.openedBy()) && !wasOpen.test(door)) {
                    events.add(new Event.DoorOpened(door));
                }
            }
        }
        return events;
    }
}
