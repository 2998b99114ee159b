package dev.temples.compiler.report.tiles;

import dev.temples.audit.Labels;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Grid;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.BreadthFirst;
import dev.temples.logic.LogicGraph;
import dev.temples.model.Area;
import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.moves.Move;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The maps of a temple that was read from an editor's map. */
public final class TileAtlas implements Atlas {
    private final CheckedTemple checked;
    private final Spots spots;
    private final List<List<Walk.Stretch>> walk;
    private final List<FloorMap> floors = new ArrayList<>();
    private final Map<String, Integer> floorNumbers = new HashMap<>();

    /** Draws every level. The moves are those that the page steps through. */
    public TileAtlas(CheckedTemple checked, List<Move> moves, Badges badges) {
        this.checked = checked;
        Temple temple = checked.temple();
        TileMap map = temple.map().orElseThrow();
        spots = new Spots(temple);
        walk = Walk.of(temple, moves);
        Map<String, List<Area>> areas = new HashMap<>();
        Map<String, LevelPainter> painters = new HashMap<>();
        for (Level level : map.levels()) {
            areas.put(level.name(), new ArrayList<>());
            painters.put(level.name(), new LevelPainter(temple, spots, badges, level));
        }
        for (Area area : map.areas()) {
            of(areas, area.room().floor()).add(area);
        }
        BreadthFirst ledTo = ledTo(World.of(temple).logic().graph());
        for (Level level : map.levels()) {
            of(painters, level.name()).paintGround(of(areas, level.name()), ledTo);
        }
        paintThings(map, painters);
        if (!checked.solution().play().isEmpty()) {
            Position tile = fatalTile(moves.get(moves.size() - 1), walk.get(walk.size() - 1));
            of(painters, tile.floor()).paintFatal(tile, Captions.loss(checked.solution()));
        }
        for (Level level : map.levels()) {
            floorNumbers.put(level.name(), floors.size());
            floors.add(of(painters, level.name()).finish());
        }
    }

    /** The places that the start leads to once everything is open. */
    private static BreadthFirst ledTo(LogicGraph graph) {
        BreadthFirst search = new BreadthFirst(graph.places).start(graph.start.place);
        while (search.hasNext()) {
            for (int way : graph.waysFrom(search.next())) {
                search.reach(graph.ways[way].to);
            }
        }
        return search;
    }

    private static <T> T of(Map<String, T> byLevel, String level) {
        return Objects.requireNonNull(byLevel.get(level), level);
    }

    private static void paintThings(TileMap map, Map<String, LevelPainter> painters) {
        for (Thing thing : map.things()) {
            of(painters, thing.tile().floor()).paintWires(thing);
            of(painters, thing.tile().floor()).reserveCaption(thing);
            if (thing.target().isPresent()) {
                Position landing = thing.target().get();
                of(painters, landing.floor()).paintMark(Symbol.LANDING, landing, 18, thing.name() + " lands here");
            }
        }
        of(painters, map.start().floor())
                .paintMark(Symbol.ENTRANCE, map.start(), 26, "The start, " + Labels.tile(map.start()));
        for (Thing thing : map.things()) {
            of(painters, thing.tile().floor()).paint(thing);
        }
    }

    /** The thing of a losing play's last move, else the tile on which it ends. A restart is lost where it is made. */
    static Position fatalTile(Move move, List<Walk.Stretch> stretches) {
        Optional<Thing> thing = TileCaptions.thingOf(move);
        if (thing.isPresent()) {
            return thing.get().tile();
        }
        return stretches
                .get(move instanceof Move.Restart ? 0 : stretches.size() - 1)
                .last();
    }

    @Override
    public List<FloorMap> floors() {
        return floors;
    }

    @Override
    public int spot(Position cell) {
        return spots.at(cell);
    }

    @Override
    public List<Integer> pin(Position cell) {
        List<Room> areas = checked.temple().rooms();
        int spot = spots.at(cell);
        if (spot < 0 || spot >= areas.size() || areas.get(spot).position().equals(cell)) {
            return List.of();
        }
        int floor = of(floorNumbers, cell.floor());
        Grid grid = floors.get(floor).grid();
        return List.of(floor, grid.x(cell), grid.y(cell));
    }

    @Override
    public JsonTree cards() {
        return TileCards.of(checked.source(), spots);
    }

    @Override
    public List<JsonTree> course() {
        List<JsonTree> course = new ArrayList<>();
        for (List<Walk.Stretch> step : walk) {
            JsonTree stretches = JsonTree.list();
            for (Walk.Stretch stretch : step) {
                int floor = of(floorNumbers, stretch.first().floor());
                Grid grid = floors.get(floor).grid();
                stretches.add(List.of(
                        floor,
                        grid.x(stretch.first()),
                        grid.y(stretch.first()),
                        stretch.tiles(),
                        stretch.colStep() * stride(),
                        stretch.rowStep() * stride()));
            }
            course.add(stretches);
        }
        return course;
    }

    @Override
    public int stride() {
        return LevelPainter.TILE;
    }
}
