package dev.temples.compiler.report.tiles;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.Backdrop;
import dev.temples.compiler.source.Drawn;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Wording;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Restart;
import dev.temples.model.Area;
import dev.temples.model.Dungeon;
import dev.temples.model.Gait;
import dev.temples.model.Level;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.TileSteps;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The maps of a temple that was read from an editor's map. */
public final class TileAtlas implements Atlas {

    private final Temple temple;
    private final TileMap map;
    private final Map<String, Backdrop> backdrops;
    private final Map<String, Scale> scales = new HashMap<>();
    private final Map<String, Integer> floorNumbers = new HashMap<>();
    private final IdentityHashMap<Play, List<List<Footsteps.Stretch>>> walks = new IdentityHashMap<>();

    /** The atlas of this temple. */
    public TileAtlas(SourcedTemple source) {
        temple = source.temple();
        backdrops = source.backdrops();
        map = temple.map().orElseThrow();
    }

    @Override
    public List<String> floorNames() {
        return map.levels().stream().map(Level::name).toList();
    }

    @Override
    public boolean isLayout() {
        return false;
    }

    @Override
    public List<FloorMap> draw(List<Play> plays, Badges badges, Spots spots) {
        Map<String, List<Area>> areas = map.areas().stream()
                .collect(Collectors.groupingBy(area -> area.room().floor()));
        Map<String, LevelPainter> painters = new HashMap<>();
        for (Level level : map.levels()) {

            Backdrop backdrop = of(backdrops, level.name());
            Scale scale = new Scale(level, map.gait(), backdrop.tileWidth(), backdrop.tileHeight());
            scales.put(level.name(), scale);
            List<Drawn> shapes = backdrop.shapes().get();
            painters.put(level.name(), new LevelPainter(temple, spots, badges, level, scale, shapes));
        }
        Map<String, List<Walking.Bar>> bars = map.walking().bars().stream()
                .collect(Collectors.groupingBy(bar -> bar.first().floor()));
        List<FloorMap> floors = new ArrayList<>();
        BreadthFirst ledTo = ledTo(World.of(temple).logic().graph());
        for (Level level : map.levels()) {
            of(painters, level.name())
                    .paintGround(
                            areas.getOrDefault(level.name(), List.of()),
                            ledTo,
                            bars.getOrDefault(level.name(), List.of()));
        }
        paintThings(map, painters);
        for (int number = 0; number < plays.size() && plays.get(number).loses(); number++) {
            Play play = plays.get(number);
            Position tile =
                    fatalTile(temple, play.last(), walk(play).get(walk(play).size() - 1));
            of(painters, tile.floor()).paintFatal(tile, number, play.ending());
        }
        for (Level level : map.levels()) {
            floorNumbers.put(level.name(), floors.size());
            floors.add(of(painters, level.name()).finish());
        }
        return floors;
    }

    private List<List<Footsteps.Stretch>> walk(Play play) {
        Scale scale = of(scales, map.start().floor());
        return walks.computeIfAbsent(
                play, absent -> Footsteps.of(temple, play.steps(), Math.min(scale.across, scale.down)));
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

    private static <T> T of(Map<String, T> byLevel, String level) {
        return Objects.requireNonNull(byLevel.get(level), level);
    }

    private void paintThings(TileMap map, Map<String, LevelPainter> painters) {
        for (Thing thing : map.things()) {
            of(painters, thing.tile().floor()).paintWires(thing);
            of(painters, thing.tile().floor()).reserveCaption(thing);
            if (thing.kind() == Thing.Kind.WARP && thing.target().isPresent()) {
                Position landing = thing.target().get();
                of(painters, landing.floor()).paintMark(Symbol.LANDING, landing, 18, thing.name() + " lands here");
            }
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            dungeon.restartAt()
                    .ifPresent(tile -> of(painters, tile.floor())
                            .paintMark(Symbol.RESTART, tile, 22, "A restart in " + dungeon.name() + " lands here"));
        }
        of(painters, map.start().floor())
                .paintMark(Symbol.ENTRANCE, map.start(), 26, "The start, " + Labels.position(temple, map.start()));
        for (Thing thing : map.things()) {
            of(painters, thing.tile().floor()).paint(thing);
        }
    }

    /** The thing of a losing play's last move, else the tile on which it ends. A restart is lost where it is made. */
    static Position fatalTile(Temple temple, Move move, List<Footsteps.Stretch> stretches) {
        Optional<Thing> thing = thingOf(temple, move);
        if (thing.isPresent()) {
            return thing.get().tile();
        }
        return stretches
                .get(move instanceof Move.Restart ? 0 : stretches.size() - 1)
                .last();
    }

    /** The thing that a move takes, unlocks or uses, or the warp that it rides or falls into. */
    static Optional<Thing> thingOf(Temple temple, Move move) {
        return move instanceof Move.Go go ? go.passage().warp() : GraphMoves.thing(temple, move);
    }

    @Override
    public List<Integer> pin(Position tile) {
        if (placeAt(tile) < 0 || World.of(temple).number(tile) >= 0) {
            return List.of();
        }
        Scale scale = of(scales, tile.floor());
        return List.of(of(floorNumbers, tile.floor()), scale.x(tile), scale.y(tile));
    }

    @Override
    public List<JsonTree> course(Play play) {
        List<JsonTree> course = new ArrayList<>();
        for (List<Footsteps.Stretch> step : walk(play)) {
            JsonTree stretches = JsonTree.list();
            for (Footsteps.Stretch stretch : step) {
                int floor = of(floorNumbers, stretch.first().floor());
                Scale scale = of(scales, stretch.first().floor());
                stretches.add(List.of(
                        floor,
                        scale.x(stretch.first()),
                        scale.y(stretch.first()),
                        stretch.tiles(),
                        scale.x(stretch.last()),
                        scale.y(stretch.last())));
            }
            course.add(stretches);
        }
        return course;
    }

    @Override
    public int stride() {
        return Scale.TILE;
    }

    @Override
    public List<Double> body() {
        Scale scale = of(scales, map.start().floor());
        double width = map.gait().width() * Scale.TILE / scale.across;
        double height = map.gait().height() * Scale.TILE / scale.down;
        return map.gait().hasBody()
                ? List.of(width, height, map.gait().kind() == Gait.Kind.DISC ? width : 0)
                : List.of();
    }

    @Override
    public List<String> sketch(Play play, Set<String> legend) {
        // What stops a body is finer than a character.
        return map.gait().hasBody() ? List.of() : TileSketch.of(temple, play, legend);
    }

    @Override
    public String start() {
        return "on " + Labels.position(temple, map.start());
    }

    @Override
    public int placeAt(Position tile) {
        return temple.areaAt(tile)
                .map(area -> World.of(temple).number(area.room()))
                .orElse(-1);
    }

    @Override
    public boolean isPassedOver(Place place) {
        Area area = temple.areaAt(place.position()).orElseThrow();
        return area.ledge().isPresent() || !area.needs().isAlways();
    }

    @Override
    public JsonTree card(Place place, Map<String, String> facts) {
        Area area = temple.areaAt(place.position()).orElseThrow();
        int tiles = 0;
        for (Tiles rectangle : area.tiles()) {
            tiles += rectangle.rows() * rectangle.cols();
        }
        if (!area.needs().isAlways()) {
            facts.put("Needs", Narration.condition(temple, area.needs()));
        }
        return JsonTree.object()
                .put("title", GroundPainter.title(area))
                .put("type", "Area of " + Wording.count(tiles, map.gait().unit()));
    }

    /** Areas are named after their level, and the tile by which they are entered. */
    @Override
    public List<String> nameOf(List<Place> places, Optional<Passage> entry) {
        Position first = places.get(0).position();
        Position tile = entry.map(this::end)
                .orElse(placeAt(map.start()) == places.get(0).number() ? map.start() : first);
        return List.of(first.floor(), map.gait().unit() + " " + tile.col() + "," + tile.row());
    }

    private Position end(Passage way) {
        return TileSteps.end(temple, way, way.next())
                .or(() -> way.warp().flatMap(Thing::target))
                .orElse(way.next());
    }

    /** A move is at the tile where a step or a warp ends, where a restart begins, or at that of its thing. */
    @Override
    public void locate(Move move, JsonTree entry) {
        Position tile = move instanceof Move.Go go
                ? end(go.passage())
                : move instanceof Move.Restart
                        ? Footsteps.restartTile(temple, move).orElse(move.room())
                        : move.room();
        entry.put("room", tile).put("x", tile.col()).put("y", tile.row());
        Thing thing = thingOf(temple, move).orElse(null);
        if (thing != null) {
            entry.put("thing", thing.name()).putIf(!thing.editorId().isEmpty(), "editorId", thing.editorId());
        } else if (move instanceof Move.Go go) {
            entry.put("from", go.passage().step().orElseThrow().fromTile());
        }
    }
}
