package dev.temples.compiler.repair;

import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.read.map.MapEdit;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.model.Amount;
import dev.temples.model.Area;
import dev.temples.model.Availability;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Level;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Step;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Makes tweaks in a copy of what was read from an editor's map, as changes that a designer can make in the editor. */
final class MapBench extends Workbench {
    private static final int STEPS_A_TILE = 3;

    /** A body's positions are flooded by runs in a row, each of which costs about as much as so many tiles. */
    private static final int TILES_A_RUN = 8;

    /** A door that nothing bars is an error unless its rule allows that. */
    private static final String PLAIN_DOOR = " (or delete it, if its rule lacks mayBePlain)";

    private final MapDrawing drawing;
    private final List<MapEdit> edits = new ArrayList<>();

    /** The tiles to change, with both ends of what is moved. */
    private final Set<Position> marks = new LinkedHashSet<>();

    MapBench(MapDrawing drawing, SourcedTemple source) {
        super(source);
        this.drawing = drawing;
    }

    @Override
    protected long overhead() {
        TileMap map = temple.map().orElseThrow();
        long tiles = 0;
        for (Level level : map.levels()) {
            tiles += (long) level.bounds().rows()
                    * (map.gait().hasBody() ? TILES_A_RUN : level.bounds().cols());
        }
        for (Area area : map.gait().hasBody() ? map.areas() : List.<Area>of()) {
            for (Tiles rectangle : area.tiles()) {
                tiles += (long) TILES_A_RUN * rectangle.rows();
            }
        }
        return STEPS_A_TILE * tiles;
    }

    @Override
    ToIntFunction<Position> trouble(SourcedTemple tweaked) {
        return place -> MapTiles.isPlain(tweaked.temple().areaAt(place).orElseThrow()) ? 0 : UNFIT;
    }

    @Override
    protected void clear() {
        edits.clear();
        marks.clear();
    }

    @Override
    protected List<String> changes() {
        return List.of(summary());
    }

    @Override
    protected Optional<SourcedTemple> read() {
        return drawing.edited(edits).map(source::with);
    }

    @Override
    protected Repair repair(String summary, List<Tweak> tweaks) {
        return new Repair(summary + ".", summary + ".", Optional.empty(), List.copyOf(marks), List.of());
    }

    @Override
    protected @Nullable String make(Tweak tweak) {
        Spot first = tweak.spots().get(0);
        Thing thing = first.thing().orElse(null);
        if (thing != null) {
            // Only what the designer drew can be changed, and not what an earlier tweak added.
            return source.things().containsKey(thing.id()) ? change(tweak, thing) : null;
        } else if (tweak instanceof Tweak.OnExit on) {
            return change(tweak, on.exit().way(), tiles(first));
        } else if (tweak instanceof Tweak.Restart) {
            return made(
                    RESTART + ", with \"restart\": true in the legend",
                    tiles(first).start(),
                    new MapEdit.Declare(TempleBuilder::restart));
        }
        return tiles(first).freeIn(first).map(tile -> add(tweak, tile)).orElse(null);
    }

    private MapTiles tiles(Spot spot) {
        return new MapTiles(spot.source().temple(), source);
    }

    private @Nullable String add(Tweak tweak, Position tile) {
        String at = " at " + Labels.position(temple, tile);
        if (tweak instanceof Tweak.Add add) {
            List<Item> items = Amount.items(List.of(new Amount(add.item(), add.count())));
            return made(
                    "put " + items(add.item(), add.count()) + at,
                    tile,
                    new MapEdit.AddLoot(tile, items, Availability.MISSABLE));
        } else if (tweak instanceof Tweak.Refill refill) {
            Holding holding = temple.mechanics().holding(refill.item());
            if (holding.max().isEmpty()) {
                edits.add(new MapEdit.Declare(builder -> builder.spent(holding.upTo(refill.max()))));
            }
            return made(
                    refilling(refill, at),
                    tile,
                    new MapEdit.AddLoot(tile, List.of(refill.item()), Availability.REFILLS));
        } else if (tweak instanceof Tweak.AddLever add) {
            Lever lever = add.lever();
            List<Setting> states = lever.states().stream()
                    .map(state -> new Setting(lever.switchName(), state))
                    .toList();
            return made("put " + lever(lever) + at, tile, new MapEdit.AddLever(tile, states));
        } else if (tweak instanceof Tweak.AddButton add
                && source.things().containsKey(add.door().id())) {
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
        return null;
    }

    private @Nullable String change(Tweak tweak, Thing thing) {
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
            String also = automates && !thing.automatic() ? ", and make it automatic" : "";
            return to.map(tile -> made(
                            "move " + name + " to " + Labels.position(temple, tile) + also,
                            tile,
                            new MapEdit.MoveTo(id, tile)))
                    .orElse(null);
        } else if (tweak instanceof Tweak.Automate && !thing.automatic()) {
            return made("make " + name + " automatic", thing.tile(), new MapEdit.MakeAutomatic(id));
        } else if (tweak instanceof Tweak.Price price) {
            return made(
                    pricing(name, price),
                    thing.tile(),
                    new MapEdit.SetPrice(id, price.price().count()));
        } else if (tweak instanceof Tweak.Free free) {
            boolean isLeftPlain = thing.kind() == Thing.Kind.DOOR
                    && thing.openedBy().isAlways()
                    && (free.ofLock() ? thing.needs().isAlways() : thing.lock().isEmpty());
            String clause = free.ofLock() ? "unlock " + name : "let " + name + " " + without("work", thing.needs());
            return made(
                    clause + (isLeftPlain ? PLAIN_DOOR : ""),
                    thing.tile(),
                    free.ofLock() ? new MapEdit.Unlock(id) : new MapEdit.RemoveCondition(id));
        }
        return tweak instanceof Tweak.Cut ? made("remove " + name, thing.tile(), new MapEdit.Remove(id)) : null;
    }

    private @Nullable String change(Tweak tweak, Passage way, MapTiles tiles) {
        Thing warp = way.warp().orElse(null);
        MapTiles.Patch floor = tiles.patchFor(tweak, way).orElse(null);
        if (floor == null) {
            return null;
        }
        String level = floor.at().floor();
        if (tweak instanceof Tweak.TwoWay) {
            return made(
                    "make the ledge at " + tiles.words(floor) + " plain floor, so that it is two-way",
                    floor.at(),
                    new MapEdit.RemoveLedge(level, floor.tiles()));
        } else if (tweak instanceof Tweak.Bar bar) {
            String ledge = temple.map().orElseThrow().gait().hasBody() ? "the floor before the ledge" : "the ledge";
            return made(
                    "bar " + (warp == null ? ledge : "the floor under " + warp.name()) + " at " + tiles.words(floor)
                            + ", so that it needs " + Narration.condition(temple, bar.needs()),
                    floor.at(),
                    new MapEdit.AddCondition(level, floor.tiles(), bar.needs()));
        }
        return tweak instanceof Tweak.Finale
                ? made(
                        "put a finale on " + tiles.words(floor) + FINALE,
                        floor.at(),
                        new MapEdit.AddFinale(level, floor.tiles()))
                : null;
    }

    private String made(String clause, Position tile, MapEdit edit) {
        marks.add(tile);
        edits.add(edit);
        return clause;
    }
}
