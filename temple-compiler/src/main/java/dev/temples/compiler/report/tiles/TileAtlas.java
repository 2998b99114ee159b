package dev.temples.compiler.report.tiles;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Card;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.report.tiles.Footsteps.Stretch;
import dev.temples.compiler.source.Backdrop;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Wording;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Restart;
import dev.temples.model.Area;
import dev.temples.model.Dungeon;
import dev.temples.model.Level;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.TileSteps;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The maps of a temple that was read from an editor's map. */
public final class TileAtlas implements Atlas {
    private final Temple temple;
    private final TileMap map;
    private final Map<String, Backdrop> backdrops;
    private final Map<String, Integer> levelNumbers = new LinkedHashMap<>();

    /** The atlas of this temple. */
    public TileAtlas(SourcedTemple source) {
        temple = source.temple();
        backdrops = source.backdrops();
        map = temple.map().orElseThrow();
        for (Level level : map.levels()) {
            levelNumbers.put(level.name(), levelNumbers.size());
        }
    }

    @Override
    public List<String> floorNames() {
        return List.copyOf(levelNumbers.keySet());
    }

    /** The number of a tile's level. */
    private int level(Position tile) {
        return Objects.requireNonNull(levelNumbers.get(tile.floor()));
    }

    private Scale scale(Position tile) {
        return scale(map.levels().get(level(tile)));
    }

    private Scale scale(Level level) {
        return new Scale(
                level, map.gait(), backdrop(level).tileWidth(), backdrop(level).tileHeight());
    }

    private Backdrop backdrop(Level level) {
        return Objects.requireNonNull(backdrops.get(level.name()));
    }

    @Override
    public Maps draw(List<Play> plays, Badges badges, Spots spots) {
        List<LevelPainter> painters = new ArrayList<>();
        for (Level level : map.levels()) {
            painters.add(new LevelPainter(
                    temple, badges, scale(level), backdrop(level).shapes().get()));
        }
        paintGround(painters);
        paintThings(painters, spots);
        Scale scale = scale(map.start());
        List<Course> courses = new ArrayList<>();
        for (Play play : plays) {
            List<List<Stretch>> walk = Footsteps.of(temple, play.steps(), Math.min(scale.across, scale.down));
            if (play.loses()) {
                Position tile = fatalTile(temple, play.last(), walk.get(walk.size() - 1));
                painters.get(level(tile)).paintFatal(tile, courses.size(), play.ending());
            }
            courses.add(
                    new Course("on " + Labels.position(temple, map.start()), points(walk), Scale.TILE, scale.body()));
        }
        List<FloorMap> floors = new ArrayList<>();
        for (Level level : map.levels()) {
            floors.add(painters.get(floors.size()).finish(level.name()));
        }
        return new Maps(floors, "floor level", false, courses);
    }

    private void paintGround(List<LevelPainter> painters) {
        for (Area area : map.areas()) {
            painters.get(level(area.room())).areas.add(area);
        }
        for (Walking.Bar bar : map.walking().bars()) {
            painters.get(level(bar.first())).bars.add(bar);
        }
        BreadthFirst ledTo = ledTo(World.of(temple).logic().graph());
        for (LevelPainter painter : painters) {
            painter.paintGround(ledTo);
        }
    }

    /** The places that the start leads to once everything is open. */
    private static BreadthFirst ledTo(LogicGraph graph) {
        BreadthFirst search = new BreadthFirst(graph.places).start(graph.start.place);
        while (search.hasNext()) {
            int place = search.next();
            for (int way : graph.waysFrom(place)) {
                search.reach(graph.ways[way].to);
            }
            for (Restart restart : graph.start.restarts) {
                if (restart.isMadeFrom(place)) {
                    search.reach(restart.placeAfter(place));
                }
            }
        }
        return search;
    }

    private void paintThings(List<LevelPainter> painters, Spots spots) {
        for (Thing thing : map.things()) {
            painters.get(level(thing.tile())).prepare(thing);
            if (thing.kind() == Thing.Kind.WARP && thing.target().isPresent()) {
                Position landing = thing.target().get();
                painters.get(level(landing)).paintMark(Symbol.LANDING, landing, 18, thing.name() + " lands here");
            }
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            String tooltip = "A restart in " + dungeon.name() + " lands here";
            dungeon.restartAt().ifPresent(at -> painters.get(level(at)).paintMark(Symbol.RESTART, at, 22, tooltip));
        }
        Position start = map.start();
        painters.get(level(start))
                .paintMark(Symbol.ENTRANCE, start, 26, "The start, " + Labels.position(temple, start));
        for (Thing thing : map.things()) {
            painters.get(level(thing.tile())).paint(thing, spots.of(thing));
        }
    }

    /** The thing of a losing play's last move, else the tile on which it ends. A restart is lost where it is made. */
    static Position fatalTile(Temple temple, Move move, List<Stretch> stretches) {
        Stretch end = stretches.get(move instanceof Move.Restart ? 0 : stretches.size() - 1);
        return thingOf(temple, move).map(Thing::tile).orElse(end.last());
    }

    /** The thing that a move takes, unlocks or uses, or the warp that it rides or falls into. */
    private static Optional<Thing> thingOf(Temple temple, Move move) {
        return move instanceof Move.Go go ? go.passage().warp() : GraphMoves.thing(temple, move);
    }

    @Override
    public List<Integer> pin(Position tile) {
        if (placeAt(tile) < 0 || World.of(temple).number(tile) >= 0) {
            return List.of();
        }
        return List.of(level(tile), scale(tile).x(tile), scale(tile).y(tile));
    }

    private List<JsonTree> points(List<List<Stretch>> walk) {
        List<JsonTree> steps = new ArrayList<>();
        for (List<Stretch> step : walk) {
            JsonTree stretches = JsonTree.list();
            for (Stretch stretch : step) {
                Position first = stretch.first();
                Position last = stretch.last();
                Scale scale = scale(first);
                stretches.add(List.of(
                        level(first), scale.x(first), scale.y(first), stretch.tiles(), scale.x(last), scale.y(last)));
            }
            steps.add(stretches);
        }
        return steps;
    }

    @Override
    public List<String> sketch(Play play, Set<String> legend) {
        // What stops a body is finer than a character.
        if (map.gait().hasBody()) {
            return List.of();
        }
        TileSketch sketch = new TileSketch(temple, play.steps(), legend);
        return sketch.draw(map.levels().get(level(sketch.fatal)), "<- " + play.ending());
    }

    @Override
    public int placeAt(Position tile) {
        Optional<Area> area = temple.areaAt(tile);
        return area.isPresent() ? World.of(temple).number(area.get().room()) : -1;
    }

    @Override
    public boolean isPassedOver(Place place) {
        Area area = temple.areaAt(place.position()).orElseThrow();
        return area.ledge().isPresent() || !area.needs().isAlways();
    }

    @Override
    public List<Card> cards() {
        List<Card> cards = new ArrayList<>();
        for (Room room : temple.rooms()) {
            Area area = temple.areaAt(room.position()).orElseThrow();
            int tiles = 0;
            for (Tiles rectangle : area.tiles()) {
                tiles += rectangle.rows() * rectangle.cols();
            }
            cards.add(new Card()
                    .titled(
                            GroundPainter.title(area),
                            "Area of " + Wording.count(tiles, map.gait().unit()))
                    .tell("Needs", Captions.needs(temple, Optional.empty(), 1, area.needs())));
        }
        return cards;
    }

    /** Areas are named after their level, and the tile by which they are entered. */
    @Override
    public Name nameOf(List<Place> places, @Nullable Passage entry) {
        Place first = places.get(0);
        Position start = placeAt(map.start()) == first.number() ? map.start() : first.position();
        Position tile = entry == null ? start : end(entry);
        String level = first.position().floor();
        String where = map.gait().unit() + " " + tile.col() + "," + tile.row();
        return new Name(level, where, level + ", " + where);
    }

    private Position end(Passage way) {
        Optional<Position> target = way.warp().isPresent() ? way.warp().get().target() : Optional.empty();
        return TileSteps.end(temple, way, way.next()).orElse(target.orElse(way.next()));
    }

    /** A move is at the tile where a step or a warp ends, where a restart begins, or at that of its thing. */
    @Override
    public void locate(Move move, JsonTree entry) {
        Position tile = move instanceof Move.Go go ? end(go.passage()) : move.room();
        if (move instanceof Move.Restart) {
            tile = Footsteps.restartTile(temple, move).orElse(tile);
        }
        entry.put("room", tile).put("x", tile.col()).put("y", tile.row());
        Thing thing = thingOf(temple, move).orElse(null);
        if (thing != null) {
            entry.put("thing", thing.name()).putIf(!thing.editorId().isEmpty(), "editorId", thing.editorId());
        } else if (move instanceof Move.Go go) {
            entry.put("from", go.passage().step().orElseThrow().fromTile());
        }
    }
}
