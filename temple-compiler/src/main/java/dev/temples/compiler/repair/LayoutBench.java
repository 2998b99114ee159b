package dev.temples.compiler.repair;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.LayoutReader;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.MechanicsWriter;
import dev.temples.explain.Narration;
import dev.temples.explain.Story;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Direction;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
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
            return ways().make(tweak, on.exit());
        } else if (tweak instanceof Tweak.At one) {
            return change(tweak, one.at());
        } else if (tweak instanceof Tweak.Dig dig) {
            return dig(dig) ? dig.words(copy.words(dig.from())) : null;
        }
        return tweak instanceof Tweak.Warp warp ? warp(warp.from(), warp.to()) : move((Tweak.Move) tweak);
    }

    private @Nullable String change(Tweak tweak, Spot at) {
        if (tweak instanceof Tweak.Add add) {
            String place = give(add.item(), add.count(), at);
            return place == null ? null : "add " + items(add.item(), add.count()) + " to " + place;
        } else if (tweak.kind() == Tweak.Kind.CUT) {
            room(at).removeLink();
            return "make an empty room of " + copy.words(at);
        } else if (tweak instanceof Tweak.Cut) {
            room(at).drop("checkpoint");
            return "take the checkpoint out of " + copy.words(at);
        } else if (tweak instanceof Tweak.Automate) {
            room(at).say("automatic", true);
            return "make taking " + Narration.loot(at.room().loot()) + " in " + copy.words(at) + " automatic";
        } else if (tweak instanceof Tweak.AddLever add) {
            Lever lever = add.lever();
            return room(at).addLever(lever)
                    ? "add " + lever(lever) + " to " + copy.words(at)
                    : "let the lever in " + copy.words(at) + " also set " + lever.switchName() + " to "
                            + Wording.or(lever.states());
        } else if (tweak instanceof Tweak.Free free) {
            room(at).drop(free.ofLock() ? "locked" : "needs");
            return free.ofLock()
                    ? "unlock the chest in " + copy.words(at)
                    : "let what " + copy.words(at) + " offers need nothing";
        } else if (tweak instanceof Tweak.Restart) {
            copy.declared.put("restart", true);
            return RESTART;
        } else if (tweak instanceof Tweak.Relax relax) {
            return ways().relax(at.source(), relax.switches());
        } else if (tweak instanceof Tweak.Refill refill) {
            return refill(refill, refill.item(), at);
        }
        return tweak instanceof Tweak.Price price ? pricing(price(at, price.price()), price) : null;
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

    /** Says what has the new price. */
    private String price(Spot at, Amount amount) {
        Thing thing = at.thing().orElseThrow();
        Temple seen = at.source().temple();
        JsonTree price = MechanicsWriter.amount(amount.item(), amount.count());
        Lock lock = World.of(seen).lockOf(thing).orElse(null);
        if (lock == null) {
            room(at).say("locked", price);
            return Story.loot(seen, thing) + " in " + copy.words(at);
        }
        return ways().price(at, lock, price);
    }

    private @Nullable String move(Tweak.Move move) {
        String between = " from " + copy.words(move.from()) + " to ";
        if (move.kind() == Tweak.Kind.CHECKPOINT) {
            room(move.from()).drop("checkpoint");
            room(move.to()).say("checkpoint", true);
            return "move the checkpoint" + between + copy.words(move.to());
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
            return "let " + copy.words(from) + " lead to " + copy.words(to);
        }
        if (!temple.mechanics().connections().isEmpty()) {
            copy.addPassage(from.cell(), to.cell());
            return "add a way " + (to.room().type() == RoomType.ENTRANCE ? "back " : "") + "from " + copy.words(from)
                    + " to " + copy.words(to);
        }
        RoomJson teleport = room.type() == RoomType.EMPTY ? room : annex(from, "teleport");
        if (teleport == null) {
            return null;
        }
        teleport.become(RoomType.TELEPORT);
        teleport.leadTo(to.cell());
        return "put a teleport to " + copy.words(to) + " in " + words(teleport, from);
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

    private LayoutWays ways() {
        return new LayoutWays(this, copy);
    }

    private RoomJson room(Spot spot) {
        return copy.room(spot.cell());
    }

    /** The room of a spot, or its {@link #annex}. */
    private String words(RoomJson room, Spot host) {
        return (room == room(host) ? "" : "a new room beside ") + copy.words(host);
    }
}
