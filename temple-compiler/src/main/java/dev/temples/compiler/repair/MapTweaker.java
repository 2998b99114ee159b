package dev.temples.compiler.repair;

import dev.temples.compiler.read.map.MapEdit;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns tweaks into changes that a designer can make in the editor. */
final class MapTweaker {
    /** A door that nothing bars is an error unless its rule allows that. */
    private static final String PLAIN_DOOR = " (or delete it, if its rule lacks mayBePlain)";

    final List<MapEdit> edits = new ArrayList<>();

    /** The tiles to change, with both ends of what is moved. */
    final Set<Position> marks = new LinkedHashSet<>();

    private final SourcedTemple original;
    private final Temple temple;

    MapTweaker(SourcedTemple original) {
        this.original = original;
        temple = original.temple();
    }

    /** Makes the tweak and says what it did; empty if it cannot be made. */
    Optional<String> make(Tweak tweak) {
        Spot first = tweak.spots().get(0);
        if (first.thing().isPresent()) {
            // Only what the designer drew can be changed, and not what an earlier tweak added.
            return first.thing()
                    .filter(thing -> original.things().containsKey(thing.id()))
                    .flatMap(thing -> change(tweak, thing));
        } else if (tweak instanceof Tweak.OnExit on) {
            return change(tweak, on.exit().passage(), tiles(first));
        } else if (tweak instanceof Tweak.Restart) {
            return made(
                    Phrases.RESTART + ", with \"restart\": true in the legend",
                    tiles(first).start(),
                    new MapEdit.Declare(TempleBuilder::restart));
        }
        return tiles(first).freeIn(first).flatMap(tile -> add(tweak, tile));
    }

    private MapTiles tiles(Spot spot) {
        return new MapTiles(spot.source().temple(), original);
    }

    private Optional<String> add(Tweak tweak, Position tile) {
        String at = " at " + Labels.position(temple, tile);
        if (tweak instanceof Tweak.Add add) {
            List<Item> items = Amount.items(List.of(new Amount(add.item(), add.count())));
            return made(
                    "put " + Phrases.items(temple, add.item(), add.count()) + at,
                    tile,
                    new MapEdit.AddLoot(tile, items, Availability.MISSABLE));
        } else if (tweak instanceof Tweak.Refill refill) {
            Holding holding = temple.mechanics().holding(refill.item());
            if (holding.max().isEmpty()) {
                edits.add(new MapEdit.Declare(builder -> builder.spent(holding.upTo(refill.max()))));
            }
            return made(
                    Phrases.refill(temple, refill, at),
                    tile,
                    new MapEdit.AddLoot(tile, List.of(refill.item()), Availability.REFILLS));
        } else if (tweak instanceof Tweak.AddLever add) {
            Lever lever = add.lever();
            List<Setting> states = lever.states().stream()
                    .map(state -> new Setting(lever.switchName(), state))
                    .toList();
            return made("put " + Phrases.lever(lever) + at, tile, new MapEdit.AddLever(tile, states));
        } else if (tweak instanceof Tweak.AddButton add
                && original.things().containsKey(add.door().id())) {
            return made(
                    "put a button" + at + " that opens " + Labels.thing(temple, add.door()),
                    tile,
                    new MapEdit.AddButton(tile, add.door().id()));
        } else if (tweak instanceof Tweak.Warp warp) {
            MapTiles tiles = tiles(warp.to());
            boolean back = warp.to().room().type() == RoomType.ENTRANCE;
            Position to = back
                    ? tiles.start()
                    : tiles.freeIn(warp.to()).orElse(warp.to().place());
            String where = back
                    ? "back to the start, " + Labels.position(temple, to) + ","
                    : "to " + Labels.position(temple, to);
            return made("put a warp " + where + at, tile, new MapEdit.AddWarp(tile, to));
        }
        return Optional.empty();
    }

    private Optional<String> change(Tweak tweak, Thing thing) {
        String id = thing.id();
        String name = Labels.thing(temple, thing);
        if (tweak instanceof Tweak.Move move) {
            marks.add(thing.tile());
            boolean automates = move.kind() == Tweak.Kind.AUTOMATIC;
            if (automates) {
                edits.add(new MapEdit.MakeAutomatic(id));
            }
            // Automatic loot is taken only by a hero who steps on it.
            Optional<Position> to = automates
                    ? move.to().beside().flatMap(Passage::step).map(Step::fromTile)
                    : tiles(move.to()).freeIn(move.to());
            return to.flatMap(tile -> made(
                    "move " + name + " to " + Labels.position(temple, tile)
                            + (automates && !thing.automatic() ? ", and make it automatic" : ""),
                    tile,
                    new MapEdit.MoveTo(id, tile)));
        } else if (tweak instanceof Tweak.Automate && !thing.automatic()) {
            return made("make " + name + " automatic", thing.tile(), new MapEdit.MakeAutomatic(id));
        } else if (tweak instanceof Tweak.Price price) {
            return made(
                    Phrases.price(name, price),
                    thing.tile(),
                    new MapEdit.SetPrice(id, price.price().count()));
        } else if (tweak instanceof Tweak.Free free) {
            boolean isLeftPlain = thing.kind() == Thing.Kind.DOOR
                    && thing.openedBy().isAlways()
                    && (free.ofLock() ? thing.needs().isAlways() : thing.lock().isEmpty());
            String clause = free.ofLock()
                    ? "unlock " + name
                    : "let " + name + " " + Phrases.without(temple, "work", thing.needs());
            return made(
                    clause + (isLeftPlain ? PLAIN_DOOR : ""),
                    thing.tile(),
                    free.ofLock() ? new MapEdit.Unlock(id) : new MapEdit.RemoveCondition(id));
        }
        return tweak instanceof Tweak.Cut
                ? made("remove " + name, thing.tile(), new MapEdit.Remove(id))
                : Optional.empty();
    }

    private Optional<String> change(Tweak tweak, Passage way, MapTiles tiles) {
        Optional<Thing> warp = way.warp();
        if (tweak instanceof Tweak.TwoWay) {
            return way.step()
                    .filter(step -> warp.isEmpty())
                    .flatMap(tiles::ledgeOf)
                    .flatMap(ledge -> made(
                            "make the ledge at " + tiles.words(ledge) + " plain floor, so that it is two-way",
                            ledge.at(),
                            new MapEdit.RemoveLedge(ledge.at().floor(), ledge.tiles())));
        }
        Optional<MapTiles.Patch> crossed = warp.map(thing -> new MapTiles.Patch(thing.tile(), thing.covers()))
                .or(() -> way.step().flatMap(tiles::wholeLedgeOf))
                .or(() -> way.step().flatMap(step -> tiles.stripAtJump(step, tweak instanceof Tweak.Bar)));
        if (tweak instanceof Tweak.Bar bar) {
            String what = warp.map(thing -> "the floor under " + thing.name())
                    .orElse(temple.map().orElseThrow().gait().hasBody() ? "the floor before the ledge" : "the ledge");
            return crossed.flatMap(floor -> made(
                    "bar " + what + " at " + tiles.words(floor) + ", so that it needs "
                            + Narration.condition(temple, bar.needs()),
                    floor.at(),
                    new MapEdit.AddCondition(floor.at().floor(), floor.tiles(), bar.needs())));
        }
        return warp.flatMap(Thing::target)
                .map(to -> new MapTiles.Patch(to, new Tiles(to.row(), to.col(), 1, 1)))
                .or(() -> crossed)
                .filter(floor -> tweak instanceof Tweak.Finale)
                .flatMap(floor -> made(
                        "put a finale on " + tiles.words(floor) + Phrases.FINALE,
                        floor.at(),
                        new MapEdit.AddFinale(floor.at().floor(), floor.tiles())));
    }

    private Optional<String> made(String clause, Position tile, MapEdit edit) {
        marks.add(tile);
        edits.add(edit);
        return Optional.of(clause);
    }
}
