package dev.temples.compiler.repair;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.repair.Tweak.Exit;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.MechanicsWriter;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the tweaks of a layout's doors, links and passages for a {@link LayoutBench}, and says what each did. */
final class LayoutWays {
    private final Workbench bench;
    private final Temple temple;
    private final LayoutCopy copy;

    LayoutWays(Workbench bench, LayoutCopy copy) {
        this.bench = bench;
        this.copy = copy;
        temple = bench.temple;
    }

    @Nullable
    String make(Tweak tweak, Exit exit) {
        if (!copy.hasPassage(connection(exit))) {
            return null;
        } else if (tweak instanceof Tweak.Unlock unlock) {
            return unlock(exit, unlock.item()) ? bench.unlocking(unlock.item(), words(exit)) : null;
        } else if (tweak instanceof Tweak.Finale) {
            room(exit.to()).say("finale", true);
            return "make " + copy.words(exit.to()) + " a finale" + Workbench.FINALE;
        } else if (tweak instanceof Tweak.Bar bar) {
            Object added = new MechanicsWriter(temple).condition(bar.needs());
            Object old = holder(exit, "needs").get(key(exit, "needs")).orElse(null);
            write(exit, "needs", old == null ? added : List.of(old, added));
            return "bar " + words(exit) + ", so that it needs " + Narration.condition(temple, bar.needs());
        }
        return tweak instanceof Tweak.Unbar ? unbar(exit) : twoWay(exit);
    }

    String relax(SourcedTemple seen, List<String> switches) {
        Set<String> relaxed = Set.copyOf(switches);
        for (Room room : seen.temple().rooms()) {
            for (Passage way : seen.temple().exits(room.position())) {
                Condition written = way.direction().map(room::condition).orElse(way.condition());
                Condition rest = ConditionParts.withoutFirstStates(temple, written, relaxed);
                Exit exit = new Exit(seen, way);
                if (rest.equals(written) || !copy.hasRoom(way.from()) || !copy.hasPassage(connection(exit))) {
                    continue;
                }
                if (rest.isAlways()) {
                    unbar(exit);
                } else {
                    write(exit, "needs", new MechanicsWriter(temple).condition(rest));
                }
            }
        }
        return "let " + Labels.some(switches, name -> name, "more switch").replace("; ", ", ") + " shut no way";
    }

    /** Says which way has the new price. Both ends of a lock must ask the same. */
    String price(Spot at, Lock lock, JsonTree price) {
        String name = "";
        for (Position end : at.thing().orElseThrow().rooms()) {
            for (Passage way : at.source().temple().exits(end)) {
                if (way.locks().contains(lock) && copy.hasRoom(way.from()) && copy.hasRoom(way.to())) {
                    Exit exit = new Exit(at.source(), way);
                    name = name.isEmpty() ? words(exit) : name;
                    write(exit, "locked", price);
                }
            }
        }
        return name;
    }

    /** A door that says the same at both ends loses both, or what is left would bar only the way back. */
    private @Nullable String unbar(Exit exit) {
        Direction side = exit.way().direction().orElse(null);
        if (side == null) {
            return erase(exit, "needs") ? "let " + words(exit) + " need nothing" : null;
        }
        Condition needs = exit.from().room().condition(side);
        if (needs.isAlways()) {
            return null;
        }
        dropNeeds(exit.from(), side);
        if (exit.to().room().condition(side.opposite()).equals(needs)) {
            dropNeeds(exit.to(), side.opposite());
        }
        return "let " + words(exit) + " " + bench.without("open", needs);
    }

    private void dropNeeds(Spot spot, Direction side) {
        RoomJson room = room(spot);
        room.json().peek("needs").remove(side.keyword());
        // Where sides are walls by default, the need may have been all that made this one a door.
        if (copy.hasDefaultSide() && !room.names(side)) {
            room.setSide(side, Side.DOOR);
        }
    }

    private @Nullable String twoWay(Exit exit) {
        if (connection(exit) >= 0 && copy.passage(connection(exit)).has("from")) {
            JsonTree passage = copy.passage(connection(exit));
            List<Object> ends =
                    List.of(passage.get("from").orElseThrow(), passage.get("to").orElseThrow());
            passage.put("between", ends).remove("from", "to");
            return "make " + words(exit) + " two-way";
        }
        Direction side = exit.way().direction().orElse(null);
        if (side == null || exit.to().room().type() == RoomType.PIT) {
            return null;
        }
        boolean saidHere = exit.from().room().side(side) != Side.DOOR;
        room(saidHere ? exit.from() : exit.to()).makeTwoWay(saidHere ? side : side.opposite());
        return Labels.isShortcut(exit.way())
                ? "make the shortcut " + side.keyword() + " of " + copy.words(exit.from()) + " a plain door"
                : "make the one-way " + side.keyword() + " door of " + copy.words(exit.from()) + " two-way";
    }

    private boolean unlock(Exit exit, Item item) {
        Direction side = exit.way().direction().orElse(null);
        if (connection(exit) >= 0) {
            return (temple.spends(item) || item.equals(Item.BOSS_KEY)) && erase(exit, "locked");
        } else if (side != null) {
            boolean nearChanged = unlock(exit.from(), side, item);
            return ((nearChanged || item.equals(Item.BOMB)) && unlock(exit.to(), side.opposite(), item)) || nearChanged;
        }
        Room here = exit.from().room();
        Room beyond = exit.to().room();
        if (!here.lock().equals(Optional.of(item))) {
            return false;
        }
        room(exit.from()).drop("locked");
        if (temple.spends(item)
                && beyond.lock().equals(here.lock())
                && beyond.target().equals(Optional.of(here.position()))) {
            room(exit.to()).drop("locked");
        }
        return true;
    }

    /** False if this end of the door does not ask for the item. */
    private boolean unlock(Spot spot, Direction side, Item item) {
        Room room = spot.room();
        boolean needed = room.condition(side).equals(Condition.has(item));
        if (needed) {
            dropNeeds(spot, side);
        }
        boolean locked = item.equals(Item.BOMB)
                ? room.side(side) == Side.BOMBABLE || room.lock(side).isPresent()
                : room.lock(side).equals(Optional.of(item));
        return (locked && room(spot).unlock(side)) || needed;
    }

    /** A way's place in the list of passages; -1 for a door or a link. */
    private static int connection(Exit exit) {
        return World.of(exit.source().temple()).connectionOf(exit.way());
    }

    /** The object in which a way's {@code needs} or {@code locked} is written, under its {@link #key}. */
    private JsonTree holder(Exit exit, String field) {
        return connection(exit) >= 0
                ? copy.passage(connection(exit))
                : room(exit.from()).json().open(exit.way().direction().isPresent() ? field : "content");
    }

    private static String key(Exit exit, String field) {
        return exit.way().direction().map(Direction::keyword).orElse(field);
    }

    private void write(Exit exit, String field, Object value) {
        holder(exit, field).put(key(exit, field), value);
    }

    /** False if the passage or the link did not have the field. */
    private boolean erase(Exit exit, String field) {
        boolean had = holder(exit, field).has(field);
        holder(exit, field).remove(field);
        return had;
    }

    private String words(Exit exit) {
        if (connection(exit) >= 0) {
            return "the passage from " + copy.words(exit.from()) + " to " + copy.words(exit.to());
        }
        String door =
                exit.way().direction().isEmpty() ? "" : "the " + exit.way().title() + " of ";
        return door + copy.words(exit.from());
    }

    private RoomJson room(Spot spot) {
        return copy.room(spot.cell());
    }
}
