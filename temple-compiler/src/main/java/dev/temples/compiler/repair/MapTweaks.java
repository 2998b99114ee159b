package dev.temples.compiler.repair;

import dev.temples.audit.Labels;
import dev.temples.audit.Narration;
import dev.temples.compiler.read.map.MapEdit;
import dev.temples.compiler.repair.Tweak.Kind;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.LeftBehind;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Source;
import dev.temples.explain.Sources;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Proposes changes that a designer can make in the editor, the likeliest of each kind first. */
final class MapTweaks {
    private static final int AREAS_AN_ANCHOR = 2;
    private static final int MOST_SOURCES = 4;
    /** A door that nothing bars is an error unless its rule allows that. */
    private static final String PLAIN_DOOR = " (or delete it, if its rule lacks mayBePlain)";

    private final Loss loss;
    private final Temple temple;
    private final SourcedTemple original;
    private final MapTiles tiles;
    private final Position start;
    private final List<Tweak> tweaks = new ArrayList<>();

    private MapTweaks(Loss loss, SourcedTemple original) {
        this.loss = loss;
        this.original = original;
        temple = loss.temple;
        tiles = new MapTiles(temple, original);
        start = temple.map().orElseThrow().start();
    }

    /** The loss may be that of a map that earlier tweaks have changed. */
    static List<Tweak> proposals(Loss loss, SourcedTemple original) {
        MapTweaks map = new MapTweaks(loss, original);
        map.addPrecautions();
        map.addLevers();
        map.addItems();
        map.addUnlocks();
        if (loss.lacksAWay()) {
            map.addWays();
        }
        map.addWarpsOn();
        return map.tweaks;
    }

    private void addPrecautions() {
        Optional<Passage> fatal = loss.fatalPassage();
        for (LeftBehind loot : loss.leftBehind) {
            for (Source source : loot.sources()) {
                Thing thing = source.thing().orElseThrow();
                if (thing.needs().isAlways() && thing.lock().isEmpty() && isDrawn(thing)) {
                    MapEdit automatic = new MapEdit.MakeAutomatic(thing.id());
                    if (!thing.automatic()) {
                        add(
                                Kind.AUTOMATIC,
                                "make " + Labels.thing(temple, thing) + " automatic",
                                thing.tile(),
                                automatic);
                    }
                    // Automatic loot is taken only by a hero who steps on it.
                    fatal.flatMap(Passage::step)
                            .map(Step::fromTile)
                            .ifPresent(tile -> add(
                                    Kind.AUTOMATIC,
                                    "move " + Labels.thing(temple, thing) + " to " + Labels.position(temple, tile)
                                            + (thing.automatic() ? "" : ", and make it automatic"),
                                    tile,
                                    new MapEdit.MoveTo(thing.id(), tile),
                                    automatic));
                }
            }
        }
        fatal.ifPresent(way -> loss.precautions().forEach(needs -> addBar(way, needs)));
    }

    private void addBar(Passage way, Condition needs) {
        Optional<Thing> warp = way.warp();
        Position tile =
                warp.map(Thing::tile).orElseGet(() -> way.step().orElseThrow().toTile());
        if (warp.isPresent() || tiles.ledgeAt(tile).isPresent()) {
            Tiles barred = warp.map(Thing::covers).orElseGet(() -> tiles.widthOfLedge(tile));
            String what = warp.map(thing -> "the floor under " + thing.name()).orElse("the ledge");
            add(
                    Kind.BAR,
                    "bar " + what + " at " + tiles.words(tile.floor(), barred) + ", so that it needs "
                            + Narration.condition(temple, needs),
                    tile,
                    new MapEdit.AddCondition(tile.floor(), barred, needs));
        }
    }

    private void addLevers() {
        for (Loss.WantedState wanted : loss.wantedStates()) {
            Set<Position> places = new LinkedHashSet<>(freeTilesNear(wanted.room()));
            places.addAll(freeTilesNear(loss.standing()));
            for (Position tile : places) {
                for (Lever lever : loss.leversFor(wanted.test())) {
                    List<Setting> states = lever.states().stream()
                            .map(state -> new Setting(lever.switchName(), state))
                            .toList();
                    add(
                            Kind.LEVER,
                            "put " + Phrases.lever(lever) + " at " + Labels.position(temple, tile),
                            tile,
                            new MapEdit.AddLever(tile, states));
                }
            }
        }
        for (Passage barrier : loss.barriers()) {
            for (Thing door : barrier.things()) {
                if (isDrawn(door) && !loss.impasse.reach().meets(barrier.from(), door.openedBy())) {
                    for (Position tile : freeTilesNear(barrier.from())) {
                        add(
                                Kind.LEVER,
                                "put a button at " + Labels.position(temple, tile) + " that opens "
                                        + Labels.thing(temple, door),
                                tile,
                                new MapEdit.AddButton(tile, door.id()));
                    }
                }
            }
        }
    }

    private void addItems() {
        Set<Position> places = new LinkedHashSet<>(freeTilesNear(loss.arrival()));
        for (Obstacle obstacle : loss.impasse.obstacles()) {
            obstacle.room(loss.impasse.reach()).ifPresent(room -> places.addAll(freeTilesNear(room)));
        }
        places.addAll(freeTilesNear(loss.standing()));
        Sources sources = new Sources(temple);
        for (Item item : loss.wanted()) {
            List<Source> holders = sources.helping(Condition.has(item));
            for (Position tile : loss.addsUp(item) || holders.isEmpty() ? places : Set.<Position>of()) {
                add(
                        Kind.ADD,
                        "put " + Phrases.items(temple, item, 1) + " at " + Labels.position(temple, tile),
                        tile,
                        new MapEdit.AddLoot(tile, List.of(item)));
            }
        }
        for (Obstacle obstacle : loss.impasse.obstacles()) {
            obstacle.sources().stream()
                    .map(source -> source.thing().orElseThrow())
                    .filter(thing -> thing.kind() != Thing.Kind.GOAL && isDrawn(thing))
                    .limit(MOST_SOURCES)
                    .forEach(thing -> places.forEach(tile -> add(
                            Kind.MOVE,
                            "move " + Labels.thing(temple, thing) + " to " + Labels.position(temple, tile),
                            tile,
                            new MapEdit.MoveTo(thing.id(), tile))));
        }
    }

    private void addUnlocks() {
        Set<Thing> things = new LinkedHashSet<>();
        // A chest that ate the last key is a likelier slip than the door that wanted it.
        if (!loss.play.isEmpty()
                && loss.play.get(loss.play.size() - 1) instanceof Move.Collect last
                && last.thing().lock().isPresent()) {
            things.add(last.thing());
        }
        loss.impasse.barrier().ifPresent(barrier -> things.addAll(barrier.things()));
        for (int i = loss.play.size() - 1; i >= 0; i--) {
            if (loss.play.get(i) instanceof Move.Unlock unlock) {
                things.add(unlock.thing());
            } else if (loss.play.get(i) instanceof Move.Collect collect
                    && collect.thing().lock().isPresent()) {
                things.add(collect.thing());
            }
        }
        loss.impasse
                .obstacles()
                .forEach(obstacle -> obstacle.inSight().flatMap(Source::thing).ifPresent(things::add));
        loss.barriers().forEach(barrier -> things.addAll(barrier.things()));
        things.removeIf(thing -> thing.kind() == Thing.Kind.GOAL || !isDrawn(thing));
        for (Thing thing : things) {
            if (thing.lock().isPresent()) {
                boolean leavesItPlain = thing.kind() == Thing.Kind.DOOR
                        && thing.needs().isAlways()
                        && thing.openedBy().isAlways();
                add(
                        Kind.UNLOCK,
                        "unlock " + Labels.thing(temple, thing) + (leavesItPlain ? PLAIN_DOOR : ""),
                        thing.tile(),
                        new MapEdit.Unlock(thing.id()));
            }
            if (!thing.needs().isAlways()) {
                boolean leavesItPlain = thing.kind() == Thing.Kind.DOOR
                        && thing.lock().isEmpty()
                        && thing.openedBy().isAlways();
                add(
                        Kind.UNLOCK,
                        "let " + Labels.thing(temple, thing) + " work without "
                                + Narration.condition(temple, thing.needs()) + (leavesItPlain ? PLAIN_DOOR : ""),
                        thing.tile(),
                        new MapEdit.RemoveCondition(thing.id()));
            }
        }
    }

    private void addWays() {
        for (Passage way : loss.waysIn()) {
            Optional<Thing> warp = way.warp();
            if (warp.isPresent() && isDrawn(warp.get())) {
                add(
                        Kind.CUT,
                        "remove " + Labels.thing(temple, warp.get()),
                        warp.get().tile(),
                        new MapEdit.Remove(warp.get().id()));
            }
            way.step()
                    .filter(step -> warp.isEmpty())
                    .ifPresent(step -> tiles.ledgeOf(step)
                            .ifPresent(ledge -> add(
                                    Kind.TWO_WAY,
                                    "make the ledge at "
                                            + tiles.words(ledge.at().floor(), ledge.tiles())
                                            + " plain floor, so that it is two-way",
                                    ledge.at(),
                                    new MapEdit.RemoveLedge(ledge.at().floor(), ledge.tiles()))));
        }
        if (loss.lacksAWayBack()) {
            for (Position tile : freeTilesNear(loss.standing())) {
                add(
                        Kind.WARP,
                        "put a warp back to the start, " + Labels.position(temple, start) + ", at "
                                + Labels.position(temple, tile),
                        tile,
                        new MapEdit.AddWarp(tile, start));
            }
        }
        for (Passage way : holesInReach()) {
            way.warp()
                    .filter(this::isDrawn)
                    .ifPresent(hole -> add(
                            Kind.CUT,
                            "remove " + Labels.thing(temple, hole),
                            hole.tile(),
                            new MapEdit.Remove(hole.id())));
        }
    }

    /** Joins what is needed and no way leads to. */
    private void addWarpsOn() {
        for (Obstacle obstacle : loss.impasse.obstacles()) {
            if (obstacle.barrier().isPresent() || obstacle.inSight().isPresent()) {
                continue;
            }
            for (Source source : obstacle.sources()
                    .subList(0, Math.min(MOST_SOURCES, obstacle.sources().size()))) {
                for (Position room : source.rooms()) {
                    Position to = freeTilesNear(room).stream().findFirst().orElse(room);
                    for (Position tile : freeTilesNear(loss.standing())) {
                        add(
                                Kind.WARP,
                                "put a warp to " + Labels.position(temple, to) + " at " + Labels.position(temple, tile),
                                tile,
                                new MapEdit.AddWarp(tile, to));
                    }
                }
            }
        }
    }

    /** A hole cannot be walked over, so it may be all that shuts off the goal. */
    private List<Passage> holesInReach() {
        return loss.reach.stream()
                .flatMap(room -> temple.exits(room).stream())
                .filter(way -> way.kind() == Passage.Kind.STEP && way.warp().isPresent())
                .toList();
    }

    /** Free tiles in an area and those beside it, near to where the hero meets a barrier there, or comes in. */
    private List<Position> freeTilesNear(Position room) {
        Position near = room.equals(loss.entrance) ? start : room;
        for (Passage barrier : loss.barriers()) {
            if (barrier.from().equals(room) && barrier.step().isPresent()) {
                near = barrier.step().get().fromTile();
                break;
            }
        }
        Position wish = near;
        return loss.strollFrom(room).keySet().stream()
                .flatMap(area -> tiles.freeIn(area, wish).stream())
                .limit(AREAS_AN_ANCHOR)
                .toList();
    }

    /** Whether the designer drew it, and no earlier tweak did. */
    private boolean isDrawn(Thing thing) {
        return original.things().containsKey(thing.id());
    }

    private void add(Kind kind, String clause, Position tile, MapEdit... edits) {
        tweaks.add(new Tweak.OnMap(kind, List.of(edits), clause, tile));
    }
}
