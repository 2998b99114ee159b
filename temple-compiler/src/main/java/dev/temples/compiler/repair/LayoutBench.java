package dev.temples.compiler.repair;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.LayoutReader;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.repair.Tweak.Exit;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.MechanicsWriter;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.explain.Story;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes tweaks in a layout's JSON and reads that again, so that what is solved is what the author is told to type. */
final class LayoutBench extends GridBench {
    private static final int STEPS_A_BYTE = 10;

    private final JsonValue root;
    private final int size;
    private LayoutCopy copy;

    LayoutBench(byte[] file, SourcedTemple source) {
        super(source);
        root = JsonFile.parse(source.location().file(), file, new Diagnostics()).orElseThrow();
        size = file.length;
        copy = new LayoutCopy(root, source);
    }

    @Override
    protected long overhead() {
        return (long) STEPS_A_BYTE * size;
    }

    @Override
    protected void clear() {
        copy = new LayoutCopy(root, source);
    }

    @Override
    protected List<String> changes() {
        return copy.instructions();
    }

    @Override
    protected Optional<SourcedTemple> read() {
        Diagnostics problems = new Diagnostics();
        return JsonFile.parse(source.location().file(), copy.text().getBytes(StandardCharsets.UTF_8), problems)
                .flatMap(top -> LayoutReader.read(
                        top, new Heading(temple.id(), top.peek("id").keyLocation(), problems, 0)));
    }

    @Override
    protected Repair repair(String summary, List<Tweak> tweaks) {
        String how = String.join("; ", changes());
        return new Repair(summary + ".", summary + ": " + how + ".", Optional.empty(), marks(tweaks), copy.edits());
    }

    @Override
    protected @Nullable String make(Tweak tweak) {
        if (!tweak.spots().stream().allMatch(spot -> copy.hasRoom(spot.cell()))) {
            return null;
        } else if (tweak instanceof Tweak.OnExit on) {
            return copy.hasPassage(connection(on.exit())) ? change(tweak, on.exit()) : null;
        } else if (tweak instanceof Tweak.At one) {
            return change(tweak, one.at());
        } else if (tweak instanceof Tweak.Dig dig) {
            return dig(dig) ? dig.words(words(dig.from())) : null;
        }
        return tweak instanceof Tweak.Warp warp ? warp(warp.from(), warp.to()) : move((Tweak.Move) tweak);
    }

    private @Nullable String change(Tweak tweak, Spot at) {
        if (tweak instanceof Tweak.Add add) {
            String place = give(add.item(), add.count(), at);
            return place == null ? null : "add " + items(add.item(), add.count()) + " to " + place;
        } else if (tweak.kind() == Tweak.Kind.CUT) {
            room(at).removeLink();
            return "make an empty room of " + words(at);
        } else if (tweak instanceof Tweak.Cut) {
            room(at).drop("checkpoint");
            return "take the checkpoint out of " + words(at);
        } else if (tweak instanceof Tweak.Automate) {
            room(at).say("automatic", true);
            return "make taking " + Narration.loot(at.room().loot()) + " in " + words(at) + " automatic";
        } else if (tweak instanceof Tweak.AddLever add) {
            Lever lever = add.lever();
            return room(at).addLever(lever)
                    ? "add " + lever(lever) + " to " + words(at)
                    : "let the lever in " + words(at) + " also set " + lever.switchName() + " to "
                            + Wording.or(lever.states());
        } else if (tweak instanceof Tweak.Free free) {
            room(at).drop(free.ofLock() ? "locked" : "needs");
            return free.ofLock()
                    ? "unlock the chest in " + words(at)
                    : "let what " + words(at) + " offers need nothing";
        } else if (tweak instanceof Tweak.Restart) {
            copy.declared.put("restart", true);
            return RESTART;
        } else if (tweak instanceof Tweak.Relax relax) {
            return relax(at.source(), relax.switches());
        } else if (tweak instanceof Tweak.Refill refill) {
            return refill(refill, refill.item(), at);
        }
        return tweak instanceof Tweak.Price price ? pricing(price(at, price.price()), price) : null;
    }

    private @Nullable String change(Tweak tweak, Exit exit) {
        if (tweak instanceof Tweak.Unlock unlock) {
            return unlock(exit, unlock.item()) ? unlocking(unlock.item(), words(exit)) : null;
        } else if (tweak instanceof Tweak.Finale) {
            room(exit.to()).say("finale", true);
            return "make " + words(exit.to()) + " a finale" + FINALE;
        } else if (tweak instanceof Tweak.Bar bar) {
            Object added = new MechanicsWriter(temple).condition(bar.needs());
            Object old = holder(exit, "needs").get(key(exit, "needs")).orElse(null);
            write(exit, "needs", old == null ? added : List.of(old, added));
            return "bar " + words(exit) + ", so that it needs " + Narration.condition(temple, bar.needs());
        }
        return tweak instanceof Tweak.Unbar ? unbar(exit) : twoWay(exit);
    }

    private String relax(SourcedTemple seen, List<String> switches) {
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

    private @Nullable String refill(Tweak.Refill refill, Item item, Spot at) {
        Holding holding = temple.mechanics().holding(item);
        if (holding.max().isEmpty()) {
            List<Object> spent = copy.spent();
            spent.removeIf(entry -> RoomJson.isFor(entry, item));
            spent.add(JsonTree.object()
                    .put("item", item.name())
                    .put("max", refill.max())
                    .putIf(holding.wastable(), "wastable", true));
            copy.declared.put("spent", spent);
        }
        Loot there = at.room().loot();
        boolean isThere = !there.isEmpty()
                && there.count(item) == there.items().size()
                && there.gold() == 0
                && at.room().mechanics().isEmpty();
        RoomJson room = isThere || room(at).type() == RoomType.EMPTY ? room(at) : annex(at, "refill");
        if (room == null) {
            return null;
        } else if (!isThere) {
            room.give(item, 1);
        }
        room.say("refills", true);
        return refilling(refill, " in " + words(room, at));
    }

    /** Says what has the new price. Both ends of a lock must ask the same. */
    private String price(Spot at, Amount amount) {
        Thing thing = at.thing().orElseThrow();
        Temple seen = at.source().temple();
        JsonTree price = MechanicsWriter.amount(amount.item(), amount.count());
        Lock lock = World.of(seen).lockOf(thing).orElse(null);
        if (lock == null) {
            room(at).say("locked", price);
            return Story.loot(seen, thing) + " in " + words(at);
        }
        String name = "";
        for (Position end : thing.rooms()) {
            for (Passage way : seen.exits(end)) {
                if (way.locks().contains(lock) && copy.hasRoom(way.from()) && copy.hasRoom(way.to())) {
                    Exit exit = new Exit(at.source(), way);
                    name = name.isEmpty() ? words(exit) : name;
                    write(exit, "locked", price);
                }
            }
        }
        return name;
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
        return "let " + words(exit) + " " + without("open", needs);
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
                ? "make the shortcut " + side.keyword() + " of " + words(exit.from()) + " a plain door"
                : "make the one-way " + side.keyword() + " door of " + words(exit.from()) + " two-way";
    }

    private @Nullable String move(Tweak.Move move) {
        String between = " from " + words(move.from()) + " to ";
        if (move.kind() == Tweak.Kind.CHECKPOINT) {
            room(move.from()).drop("checkpoint");
            room(move.to()).say("checkpoint", true);
            return "move the checkpoint" + between + words(move.to());
        }
        boolean automates = move.kind() == Tweak.Kind.AUTOMATIC;
        boolean stays = move.from().cell().equals(move.to().cell());
        int count = move.item().map(room(move.from())::take).orElse(0);
        boolean fits = canHoldItems(room(move.to()).type());
        if (count == 0 || ((automates || stays) && !fits) || (automates && stays)) {
            return null;
        }
        String items = items(move.item().get(), count);
        String to = give(move.item().get(), count, move.to());
        if (to == null) {
            return null;
        } else if (automates) {
            room(move.to()).say("automatic", true);
        }
        return stays
                ? "let " + to + " really hand out " + items
                : "move " + items + between + to + (automates ? ", and make it automatic" : "");
    }

    /** Says where the items went. */
    private @Nullable String give(Item item, int count, Spot at) {
        RoomJson room = canHoldItems(room(at).type()) ? room(at) : annex(at, "chest");
        if (room == null) {
            return null;
        }
        room.give(item, count);
        return words(room, at);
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

    private boolean dig(Tweak.Dig dig) {
        if (dig.gap().filter(copy::hasRoom).isPresent()) {
            return false;
        }
        RoomJson near = room(dig.from());
        if (dig.gap().isPresent()) {
            RoomJson corridor = copy.addRoom(dig.gap().get(), "corridor");
            near.join(dig.side(), corridor);
            near = corridor;
        }
        near.join(dig.side(), room(dig.to()));
        return true;
    }

    private @Nullable String warp(Spot from, Spot to) {
        RoomJson room = room(from);
        if (room.type().isLink() && from.room().target().filter(copy::hasRoom).isEmpty()) {
            room.leadTo(to.cell());
            return "let " + words(from) + " lead to " + words(to);
        }
        if (!temple.mechanics().connections().isEmpty()) {
            copy.addPassage(from.cell(), to.cell());
            return "add a way " + (to.room().type() == RoomType.ENTRANCE ? "back " : "") + "from " + words(from)
                    + " to " + words(to);
        }
        RoomJson teleport = room.type() == RoomType.EMPTY ? room : annex(from, "teleport");
        if (teleport == null) {
            return null;
        }
        teleport.become(RoomType.TELEPORT);
        teleport.leadTo(to.cell());
        return "put a teleport to " + words(to) + " in " + words(teleport, from);
    }

    /** A new dead end that opens only to this room. */
    private @Nullable RoomJson annex(Spot host, String purpose) {
        for (Direction side : Direction.values()) {
            Position cell = host.cell().step(side);
            if (room(host).type() != RoomType.PIT && cell.row() >= 0 && cell.col() >= 0 && !copy.hasRoom(cell)) {
                RoomJson annex = copy.addRoom(cell, purpose);
                room(host).join(side, annex);
                return annex;
            }
        }
        return null;
    }

    private RoomJson room(Spot spot) {
        return copy.room(spot.cell());
    }

    private String words(Exit exit) {
        if (connection(exit) >= 0) {
            return "the passage from " + words(exit.from()) + " to " + words(exit.to());
        }
        String door =
                exit.way().direction().isEmpty() ? "" : "the " + exit.way().title() + " of ";
        return door + words(exit.from());
    }

    /** The room of a spot, or its {@link #annex}. */
    private String words(RoomJson room, Spot host) {
        return (room == room(host) ? "" : "a new room beside ") + words(host);
    }

    /** The room as the author knows it, before any tweak. */
    private String words(Spot spot) {
        Room room = temple.roomAt(spot.cell()).orElse(spot.room());
        return room.title() + " at " + spot.cell().label();
    }
}
