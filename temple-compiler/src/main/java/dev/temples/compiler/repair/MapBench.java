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
import java.util.stream.Stream;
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
            return isDrawn(thing) ? change(tweak, thing) : null;
        } else if (tweak instanceof Tweak.OnExit on) {
            Passage way = on.exit().way();
            return tiles(first)
                    .patchFor(tweak, way)
                    .map(floor -> change(tweak, way, floor))
                    .orElse(null);
        } else if (tweak instanceof Tweak.Restart) {
            marks.add(tiles(first).start());
            edits.add(new MapEdit.Declare(TempleBuilder::restart));
            return RESTART + ", with \"restart\": true in the legend";
        }
        return tiles(first).freeIn(first).map(tile -> add(tweak, tile)).orElse(null);
    }

    /** Only what the designer drew can be changed, and not what an earlier tweak added. */
    private boolean isDrawn(Thing thing) {
        return source.things().containsKey(thing.id());
    }

    private MapTiles tiles(Spot spot) {
        return new MapTiles(spot.source().temple(), source);
    }

    private @Nullable String add(Tweak tweak, Position tile) {
        marks.add(tile);
        String at = " at " + Labels.position(temple, tile);
        if (tweak instanceof Tweak.Add add) {
            List<Item> items = Amount.items(List.of(new Amount(add.item(), add.count())));
            edits.add(new MapEdit.AddLoot(tile, items, Availability.MISSABLE));
            return "put " + items(add.item(), add.count()) + at;
        } else if (tweak instanceof Tweak.Refill refill) {
            Holding holding = temple.mechanics().holding(refill.item());
            if (holding.max().isEmpty()) {
                edits.add(new MapEdit.Declare(builder -> builder.spent(holding.upTo(refill.max()))));
            }
            edits.add(new MapEdit.AddLoot(tile, List.of(refill.item()), Availability.REFILLS));
            return refilling(refill, at);
        } else if (tweak instanceof Tweak.AddLever add) {
            Lever lever = add.lever();
            Stream<Setting> states = lever.states().stream().map(state -> new Setting(lever.switchName(), state));
            edits.add(new MapEdit.AddLever(tile, states.toList()));
            return "put " + lever(lever) + at;
        } else if (tweak instanceof Tweak.AddButton add && isDrawn(add.door())) {
            edits.add(new MapEdit.AddButton(tile, add.door().id()));
            return "put a button" + at + " that opens " + Labels.thing(temple, add.door());
        } else if (tweak instanceof Tweak.Warp warp) {
            Spot end = warp.to();
            boolean back = end.room().type() == RoomType.ENTRANCE;
            Position to = back ? tiles(end).start() : tiles(end).freeIn(end).orElse(end.place());
            edits.add(new MapEdit.AddWarp(tile, to));
            String landing = Labels.position(temple, to);
            return "put a warp " + (back ? "back to the start, " + landing + "," : "to " + landing) + at;
        }
        return null;
    }

    private @Nullable String change(Tweak tweak, Thing thing) {
        marks.add(thing.tile());
        String id = thing.id();
        String name = Labels.thing(temple, thing);
        if (tweak instanceof Tweak.Move move) {
            return move(thing, move.to(), move.kind() == Tweak.Kind.AUTOMATIC);
        } else if (tweak instanceof Tweak.Automate && !thing.automatic()) {
            edits.add(new MapEdit.MakeAutomatic(id));
            return "make " + name + " automatic";
        } else if (tweak instanceof Tweak.Price price) {
            edits.add(new MapEdit.SetPrice(id, price.price().count()));
            return pricing(name, price);
        } else if (tweak instanceof Tweak.Free free) {
            edits.add(free.ofLock() ? new MapEdit.Unlock(id) : new MapEdit.RemoveCondition(id));
            boolean isLeftPlain = thing.kind() == Thing.Kind.DOOR
                    && thing.openedBy().isAlways()
                    && (free.ofLock() ? thing.needs().isAlways() : thing.lock().isEmpty());
            String clause = free.ofLock() ? "unlock " + name : "let " + name + " " + without("work", thing.needs());
            return clause + (isLeftPlain ? PLAIN_DOOR : "");
        } else if (tweak instanceof Tweak.Cut) {
            edits.add(new MapEdit.Remove(id));
            return "remove " + name;
        }
        return null;
    }

    private @Nullable String move(Thing thing, Spot to, boolean automates) {
        // Automatic loot is taken only by a hero who steps on it.
        Optional<Position> tile = automates
                ? to.beside().flatMap(Passage::step).map(Step::fromTile)
                : tiles(to).freeIn(to);
        if (tile.isEmpty()) {
            return null;
        } else if (automates) {
            edits.add(new MapEdit.MakeAutomatic(thing.id()));
        }
        marks.add(tile.get());
        edits.add(new MapEdit.MoveTo(thing.id(), tile.get()));
        return "move " + Labels.thing(temple, thing) + " to " + Labels.position(temple, tile.get())
                + (automates && !thing.automatic() ? ", and make it automatic" : "");
    }

    private @Nullable String change(Tweak tweak, Passage way, MapTiles.Patch floor) {
        marks.add(floor.at());
        String level = floor.at().floor();
        String tiles = floor.words(temple);
        if (tweak instanceof Tweak.TwoWay) {
            edits.add(new MapEdit.RemoveLedge(level, floor.tiles()));
            return "make the ledge at " + tiles + " plain floor, so that it is two-way";
        } else if (tweak instanceof Tweak.Bar bar) {
            edits.add(new MapEdit.AddCondition(level, floor.tiles(), bar.needs()));
            String ledge = temple.map().orElseThrow().gait().hasBody() ? "the floor before the ledge" : "the ledge";
            String what =
                    way.warp().map(warp -> "the floor under " + warp.name()).orElse(ledge);
            return "bar " + what + " at " + tiles + ", so that it needs " + Narration.condition(temple, bar.needs());
        } else if (tweak instanceof Tweak.Finale) {
            edits.add(new MapEdit.AddFinale(level, floor.tiles()));
            return "put a finale on " + tiles + FINALE;
        }
        return null;
    }
}
