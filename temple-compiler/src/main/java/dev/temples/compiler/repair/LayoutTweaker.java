package dev.temples.compiler.repair;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.repair.Tweak.Exit;
import dev.temples.compiler.write.MechanicsWriter;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.explain.Story;
import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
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
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns tweaks into changes to a layout's rooms. */
final class LayoutTweaker {
    private final LayoutCopy copy;
    private final Temple original;

    LayoutTweaker(LayoutCopy copy, Temple original) {
        this.copy = copy;
        this.original = original;
    }

    /** Makes the tweak and says what it did; empty if it cannot be made. */
    Optional<String> make(Tweak tweak) {
        if (!tweak.spots().stream().allMatch(spot -> copy.hasRoom(spot.cell()))) {
            return Optional.empty();
        } else if (tweak instanceof Tweak.Add add) {
            return give(add.item(), add.count(), add.at())
                    .map(place -> "add " + Phrases.items(original, add.item(), add.count()) + " to " + place);
        } else if (tweak instanceof Tweak.Move move) {
            return move(move);
        } else if (tweak instanceof Tweak.Unlock unlock) {
            return unlock(unlock)
                    ? Optional.of(Phrases.unlock(original, unlock.item(), words(unlock.exit())))
                    : Optional.empty();
        } else if (tweak instanceof Tweak.Dig dig) {
            return dig(dig) ? Optional.of(Phrases.dig(dig, words(dig.from()))) : Optional.empty();
        } else if (tweak instanceof Tweak.Warp warp) {
            return warp(warp.from(), warp.to());
        } else if (tweak instanceof Tweak.Cut cut && cut.kind() == Tweak.Kind.CUT) {
            room(cut.at()).removeLink();
            return Optional.of("make an empty room of " + words(cut.at()));
        }
        return mechanic(tweak).or(() -> wholeGame(tweak));
    }

    private Optional<String> wholeGame(Tweak tweak) {
        if (tweak instanceof Tweak.Cut cut) {
            room(cut.at()).json().peek("content").remove("checkpoint");
            return Optional.of("take the checkpoint out of " + words(cut.at()));
        } else if (tweak instanceof Tweak.Finale finale) {
            room(finale.exit().to()).json().open("content").put("finale", true);
            return Optional.of("make " + words(finale.exit().to()) + " a finale" + Phrases.FINALE);
        } else if (tweak instanceof Tweak.Restart) {
            copy.declare("restart", true);
            return Optional.of(Phrases.RESTART);
        } else if (tweak instanceof Tweak.Relax relax) {
            return Optional.of(relax(relax));
        } else if (tweak instanceof Tweak.Refill refill) {
            return refill(refill);
        }
        return tweak instanceof Tweak.Price price ? price(price) : Optional.empty();
    }

    private String relax(Tweak.Relax relax) {
        Spot at = relax.at();
        Temple temple = at.source().temple();
        Set<String> relaxed = Set.copyOf(relax.switches());
        for (Room room : temple.rooms()) {
            for (Passage way : temple.exits(room.position())) {
                Condition written = way.direction().map(room::condition).orElse(way.condition());
                Condition rest = ConditionParts.withoutFirstStates(temple, written, relaxed);
                if (!rest.equals(written) && copy.hasRoom(way.from())) {
                    Exit exit = new Exit(way, at.movedTo(way.from()), at.movedTo(way.to()));
                    if (!rest.isAlways()) {
                        holder(exit, "needs")
                                .ifPresent(holder ->
                                        holder.put(key(exit, "needs"), new MechanicsWriter(original).condition(rest)));
                    } else {
                        unbar(exit);
                    }
                }
            }
        }
        return "let "
                + Labels.some(relax.switches(), name -> name, "more switch").replace("; ", ", ") + " shut no way";
    }

    private Optional<String> refill(Tweak.Refill refill) {
        Item item = refill.item();
        if (original.mechanics().holding(item).max().isEmpty()) {
            List<Object> spent = copy.spent();
            spent.removeIf(entry -> RoomJson.isFor(entry, item));
            spent.add(JsonTree.object()
                    .put("item", item.name())
                    .put("max", refill.max())
                    .putIf(original.mechanics().holding(item).wastable(), "wastable", true));
            copy.declare("spent", spent);
        }
        Loot there = refill.at().room().loot();
        boolean isThere = !there.isEmpty()
                && there.count(item) == there.items().size()
                && there.gold() == 0
                && refill.at().room().mechanics().isEmpty();
        boolean inPlace = isThere || room(refill.at()).type() == RoomType.EMPTY;
        return (inPlace ? Optional.of(room(refill.at())) : annex(refill.at(), "refill")).map(room -> {
            if (!isThere) {
                room.give(item, 1);
            }
            room.json().open("content").put("refills", true);
            return Phrases.refill(
                    original, refill, " in " + (inPlace ? "" : "a new room beside ") + words(refill.at()));
        });
    }

    /** Both ends of a lock must ask the same. */
    private Optional<String> price(Tweak.Price tweak) {
        Spot at = tweak.at();
        Thing thing = at.thing().orElseThrow();
        Temple temple = at.source().temple();
        JsonTree price =
                MechanicsWriter.amount(tweak.price().item(), tweak.price().count());
        Lock lock = World.of(temple).lockOf(thing).orElse(null);
        if (lock == null) {
            room(at).json().open("content").put("locked", price);
            return Optional.of(Phrases.price(Story.loot(temple, thing) + " in " + words(at), tweak));
        }
        String name = "";
        for (Position end : thing.rooms()) {
            for (Passage way : temple.exits(end)) {
                if (way.locks().contains(lock) && copy.hasRoom(way.from()) && copy.hasRoom(way.to())) {
                    Exit exit = new Exit(way, at.movedTo(way.from()), at.movedTo(way.to()));
                    name = name.isEmpty() ? words(exit) : name;
                    holder(exit, "locked").ifPresent(holder -> holder.put(key(exit, "locked"), price));
                }
            }
        }
        return Optional.of(Phrases.price(name, tweak));
    }

    private Optional<String> mechanic(Tweak tweak) {
        if (tweak instanceof Tweak.Automate automate) {
            room(automate.at()).json().open("content").put("automatic", true);
            return Optional.of("make taking "
                    + Narration.loot(automate.at().room().loot()) + " in " + words(automate.at()) + " automatic");
        } else if (tweak instanceof Tweak.AddLever add) {
            Lever lever = add.lever();
            return Optional.of(
                    room(add.at()).addLever(lever)
                            ? "add " + Phrases.lever(lever) + " to " + words(add.at())
                            : "let the lever in " + words(add.at()) + " also set " + lever.switchName() + " to "
                                    + Wording.or(lever.states()));
        } else if (tweak instanceof Tweak.Free free) {
            room(free.at()).json().peek("content").remove(free.ofLock() ? "locked" : "needs");
            return Optional.of(
                    free.ofLock()
                            ? "unlock the chest in " + words(free.at())
                            : "let what " + words(free.at()) + " offers need nothing");
        } else if (tweak instanceof Tweak.Bar bar) {
            return bar(bar.exit(), bar.needs());
        } else if (tweak instanceof Tweak.Unbar unbar) {
            return unbar(unbar.exit());
        }
        return tweak instanceof Tweak.TwoWay twoWay ? twoWay(twoWay.exit()) : Optional.empty();
    }

    /** A way's place in the list of passages; -1 for a door or a link. */
    private static int connection(Exit exit) {
        return World.of(exit.from().source().temple()).connectionOf(exit.passage());
    }

    /** The object in which a way's {@code needs} or {@code locked} is written, under its {@link #key}. */
    private Optional<JsonTree> holder(Exit exit, String field) {
        if (connection(exit) >= 0) {
            return copy.passage(connection(exit));
        }
        return Optional.of(
                room(exit.from()).json().open(exit.passage().direction().isPresent() ? field : "content"));
    }

    private static String key(Exit exit, String field) {
        return exit.passage().direction().map(Direction::keyword).orElse(field);
    }

    private Optional<String> bar(Exit exit, Condition needs) {
        return holder(exit, "needs").map(holder -> {
            Object added = new MechanicsWriter(original).condition(needs);
            holder.put(
                    key(exit, "needs"),
                    holder.get(key(exit, "needs"))
                            .<Object>map(old -> List.of(old, added))
                            .orElse(added));
            return "bar " + words(exit) + ", so that it needs " + Narration.condition(original, needs);
        });
    }

    /** A door that says the same at both ends loses both, or what is left would bar only the way back. */
    private Optional<String> unbar(Exit exit) {
        Optional<Direction> side = exit.passage().direction();
        if (side.isEmpty()) {
            return holder(exit, "needs").filter(holder -> holder.has("needs")).map(holder -> {
                holder.remove("needs");
                return "let " + words(exit) + " need nothing";
            });
        }
        Condition needs = exit.from().room().condition(side.get());
        if (needs.isAlways()) {
            return Optional.empty();
        }
        dropNeeds(exit.from(), side.get());
        if (exit.to().room().condition(side.get().opposite()).equals(needs)) {
            dropNeeds(exit.to(), side.get().opposite());
        }
        return Optional.of("let " + words(exit) + " " + Phrases.without(original, "open", needs));
    }

    private void dropNeeds(Spot spot, Direction side) {
        RoomJson room = room(spot);
        room.json().peek("needs").remove(side.keyword());
        // Where sides are walls by default, the need may have been all that made this one a door.
        if (copy.hasDefaultSide() && !room.names(side)) {
            room.setSide(side, Side.DOOR);
        }
    }

    private Optional<String> twoWay(Exit exit) {
        if (connection(exit) >= 0) {
            return copy.passage(connection(exit))
                    .filter(passage -> passage.has("from"))
                    .map(passage -> {
                        passage.put(
                                        "between",
                                        List.of(
                                                passage.get("from").orElseThrow(),
                                                passage.get("to").orElseThrow()))
                                .remove("from", "to");
                        return "make " + words(exit) + " two-way";
                    });
        }
        if (exit.passage().direction().isEmpty() || exit.to().room().type() == RoomType.PIT) {
            return Optional.empty();
        }
        Direction side = exit.passage().direction().orElseThrow();
        boolean saidHere = exit.from().room().side(side) != Side.DOOR;
        room(saidHere ? exit.from() : exit.to()).makeTwoWay(saidHere ? side : side.opposite());
        boolean isShortcut = exit.passage().lock().filter(Lock::isShortcut).isPresent();
        return Optional.of(
                isShortcut
                        ? "make the shortcut " + side.keyword() + " of " + words(exit.from()) + " a plain door"
                        : "make the one-way " + side.keyword() + " door of " + words(exit.from()) + " two-way");
    }

    private Optional<String> move(Tweak.Move move) {
        String between = " from " + words(move.from()) + " to ";
        if (move.kind() == Tweak.Kind.CHECKPOINT) {
            room(move.from()).json().peek("content").remove("checkpoint");
            room(move.to()).json().open("content").put("checkpoint", true);
            return Optional.of("move the checkpoint" + between + words(move.to()));
        }
        boolean automates = move.kind() == Tweak.Kind.AUTOMATIC;
        boolean stays = move.from().cell().equals(move.to().cell());
        int count = move.item().map(room(move.from())::take).orElse(0);
        if (count == 0
                || ((automates || stays)
                        && !GridBench.canHoldItems(room(move.to()).type()))
                || (automates && stays)) {
            return Optional.empty();
        }
        String items = Phrases.items(original, move.item().get(), count);
        Optional<String> place = give(move.item().get(), count, move.to());
        if (automates) {
            room(move.to()).json().open("content").put("automatic", true);
        }
        return place.map(to -> stays
                ? "let " + to + " really hand out " + items
                : "move " + items + between + to + (automates ? ", and make it automatic" : ""));
    }

    /** Says where the items went. */
    private Optional<String> give(Item item, int count, Spot at) {
        boolean inPlace = GridBench.canHoldItems(room(at).type());
        Optional<RoomJson> holder = inPlace ? Optional.of(room(at)) : annex(at, "chest");
        holder.ifPresent(room -> room.give(item, count));
        return holder.map(room -> (inPlace ? "" : "a new room beside ") + words(at));
    }

    private boolean unlock(Tweak.Unlock unlock) {
        Exit exit = unlock.exit();
        Optional<Item> item = Optional.of(unlock.item());
        Room here = exit.from().room();
        Room beyond = exit.to().room();
        if (connection(exit) >= 0) {
            Optional<JsonTree> passage = copy.passage(connection(exit)).filter(json -> json.has("locked"));
            boolean isLock = original.spends(unlock.item()) || unlock.item().equals(Item.BOSS_KEY);
            passage.filter(json -> isLock).ifPresent(json -> json.remove("locked"));
            return isLock && passage.isPresent();
        }
        if (exit.passage().direction().isEmpty()) {
            if (!here.lock().equals(item)) {
                return false;
            }
            room(exit.from()).unlockContent();
            if (original.spends(unlock.item())
                    && beyond.lock().equals(item)
                    && beyond.target().equals(Optional.of(here.position()))) {
                room(exit.to()).unlockContent();
            }
            return true;
        }
        Direction side = exit.passage().direction().get();
        boolean nearChanged = unlock(exit.from(), side, unlock.item());
        boolean eitherEnd = nearChanged || unlock.item().equals(Item.BOMB);
        return (eitherEnd && unlock(exit.to(), side.opposite(), unlock.item())) || nearChanged;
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
            RoomJson corridor = walledIn(dig.gap().get(), "corridor");
            join(near, dig.side(), corridor);
            near = corridor;
        }
        join(near, dig.side(), room(dig.to()));
        return true;
    }

    private static void join(RoomJson near, Direction side, RoomJson far) {
        near.setSide(side, Side.DOOR);
        if (far.names(side.opposite())) {
            far.setSide(side.opposite(), Side.DOOR);
        }
    }

    private Optional<String> warp(Spot from, Spot to) {
        RoomJson room = room(from);
        if (room.type().isLink() && from.room().target().filter(copy::hasRoom).isEmpty()) {
            room.leadTo(to.cell());
            return Optional.of("let " + words(from) + " lead to " + words(to));
        }
        if (!original.mechanics().connections().isEmpty()) {
            copy.addPassage(from.cell(), to.cell());
            return Optional.of("add a way " + (to.room().type() == RoomType.ENTRANCE ? "back " : "") + "from "
                    + words(from) + " to " + words(to));
        }
        boolean inPlace = room.type() == RoomType.EMPTY;
        return (inPlace ? Optional.of(room) : annex(from, "teleport")).map(teleport -> {
            teleport.become(RoomType.TELEPORT);
            teleport.leadTo(to.cell());
            return "put a teleport to " + words(to) + " in " + (inPlace ? "" : "a new room beside ") + words(from);
        });
    }

    /** A new dead end that opens only to this room. */
    private Optional<RoomJson> annex(Spot host, String purpose) {
        for (Direction side : Direction.values()) {
            Position cell = host.cell().step(side);
            if (room(host).type() != RoomType.PIT && cell.row() >= 0 && cell.col() >= 0 && !copy.hasRoom(cell)) {
                RoomJson annex = walledIn(cell, purpose);
                join(room(host), side, annex);
                return Optional.of(annex);
            }
        }
        return Optional.empty();
    }

    private RoomJson walledIn(Position cell, String purpose) {
        RoomJson room = copy.addRoom(cell, purpose);
        for (Direction side : Direction.values()) {
            if (copy.hasRoom(cell.step(side))) {
                room.setSide(side, Side.WALL);
            }
        }
        return room;
    }

    private RoomJson room(Spot spot) {
        return copy.room(spot.cell());
    }

    private String words(Exit exit) {
        if (connection(exit) >= 0) {
            return "the passage from " + words(exit.from()) + " to " + words(exit.to());
        }
        return (exit.passage().direction().isEmpty()
                        ? ""
                        : "the " + exit.passage().title() + " of ")
                + words(exit.from());
    }

    /** The room as the author knows it, before any tweak. */
    private String words(Spot spot) {
        Room room = original.roomAt(spot.cell()).orElse(spot.room());
        return room.title() + " at " + spot.cell().label();
    }
}
