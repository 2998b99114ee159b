package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.Scenery;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.source.Backdrop;
import dev.temples.compiler.source.Drawn;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.internal.Misfits;
import dev.temples.model.Area;
import dev.temples.model.Mechanics;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** An editor's map as its legend reads it: the temple that it makes, and the tiles and objects that it was made from. */
public final class MapDrawing {
    private final MapGrid grid;
    private final List<MapPiece> pieces;

    private final Map<String, MapPiece> things = new HashMap<>();
    private final String[] ids;
    private final SourcedTemple source;

    /** @param ids that of each piece that is a thing, by its index */
    MapDrawing(
            Temple temple,
            MapGrid grid,
            List<MapPiece> pieces,
            String[] ids,
            Location location,
            List<Diagnostic> findings) {
        this.grid = grid;
        this.pieces = pieces;
        this.ids = ids;
        Map<String, Location> thingLocations = new HashMap<>();
        for (MapPiece piece : pieces) {
            if (piece.role().isThing()) {
                things.put(ids[piece.index], piece);
                thingLocations.put(ids[piece.index], piece.location());
            }
        }
        Map<String, Backdrop> backdrops = new HashMap<>();
        for (LevelGrid level : grid.levels) {
            List<Scenery> scenery = level.matched.level.scenery();
            backdrops.put(level.name, new Backdrop(grid.tileWidth, grid.tileHeight, scenery, () -> shapes(level)));
        }
        source = new SourcedTemple(
                temple,
                SourcedTemple.Kind.MAP,
                location,
                origins(temple),
                thingLocations,
                backdrops,
                findings,
                List.of(),
                Optional.empty());
    }

    /** The temple, with the way back to the lines of its files. */
    public SourcedTemple source() {
        return source;
    }

    /** See {@link Backdrop#shapes}. */
    private List<Drawn> shapes(LevelGrid level) {
        List<Drawn> shapes = new ArrayList<>();
        for (Solid solid : Solid.of(level)) {
            addShape(solid.figure(), solid.meaning(), Optional.empty(), shapes);
        }
        for (MapPiece piece : pieces) {
            for (Figure figure : piece.figures) {
                if (piece.grid == level && (grid.gait.hasBody() || figure.kind() != Figure.Kind.BOX)) {
                    addShape(figure, piece.meaning, Optional.ofNullable(ids[piece.index]), shapes);
                }
            }
        }
        return shapes;
    }

    private static void addShape(Figure figure, Meaning meaning, Optional<String> thing, List<Drawn> shapes) {
        if (thing.isPresent() || meaning.isSolid()) {
            shapes.add(new Drawn(figure, meaning.role.keyword(), thing, meaning.toward));
        }
    }

    /** The temple of this map with edits made in it, flooded anew; empty if the edited map would be an error. */
    public Optional<Temple> edited(List<MapEdit> edits) {
        EditedPieces copy = new EditedPieces(grid, pieces, things);
        for (MapEdit edit : edits) {
            copy.apply(edit);
        }
        Faults faults = new Faults();
        Mechanics mechanics = source.temple().mechanics();
        try {
            Optional<TileMaps> maps = TileMaps.of(new Survey(grid, grid.gait, copy.pieces, faults), faults);
            if (maps.isEmpty()) {
                return Optional.empty();
            }
            TempleBuilder builder = source.temple().toBuilder()
                    .mechanics(maps.get().mechanics(mechanics, mechanics.dungeons()))
                    .map(sharingAreas(maps.get().map()));
            for (MapEdit edit : edits) {
                if (edit instanceof MapEdit.Declare declare) {
                    declare.change().accept(builder);
                }
            }
            return Optional.of(builder.build());
        } catch (Misfits | PastLimit refused) {
            return Optional.empty();
        }
    }

    /** A search for repairs holds many edited maps at once, and most of their size is in areas that no edit touched. */
    private TileMap sharingAreas(TileMap map) {
        List<Area> areas = new ArrayList<>();
        for (Area area : map.areas()) {
            Area before = source.temple().areaAt(area.room()).orElse(area);
            areas.add(before.equals(area) ? before : area);
        }
        return new TileMap(
                map.levels(), areas, map.things(), map.steps(), map.start(), map.startEnters(), map.walking());
    }

    /** An area has no line of its own, so it takes that of the start, of a thing in it, or of what draws its ground. */
    private Map<Position, RoomOrigin> origins(Temple temple) {
        TileMap map = temple.map().orElseThrow();
        Map<Position, Location> lines = new HashMap<>();
        lines.put(
                temple.areaAt(map.start()).orElseThrow().room(),
                MapPieces.withRole(Role.START, pieces).get(0).location());
        for (Thing thing : map.things()) {
            MapPiece piece = things.get(thing.id());
            Optional<Area> area = temple.areaAt(thing.tile());
            if (piece != null && area.isPresent()) {
                lines.putIfAbsent(area.get().room(), piece.location());
            }
        }
        for (MapPiece piece : pieces) {
            if (piece.role() == Role.LEDGE || piece.role() == Role.FLOOR) {
                Area area = temple.areaAt(piece.position()).orElse(null);
                if (area != null && !isPlain(area)) {
                    lines.putIfAbsent(area.room(), piece.location());
                }
            }
        }
        Map<String, LevelGrid> levels = new HashMap<>();
        for (LevelGrid level : grid.levels) {
            levels.put(level.name, level);
        }
        Map<Position, RoomOrigin> origins = new HashMap<>();
        for (Area area : map.areas()) {
            Position room = area.room();
            Location line = lines.containsKey(room)
                    ? lines.get(room)
                    : layerOf(area, Objects.requireNonNull(levels.get(room.floor())));
            String label = TileMath.named(map.gait().unit(), room.col(), room.row(), room.floor());
            origins.put(room, new RoomOrigin(line, label, room, Optional.empty()));
        }
        return origins;
    }

    /** The layer that makes an area a ledge or gives it a condition; for any other, its level. */
    private Location layerOf(Area area, LevelGrid level) {
        int x = Math.floorDiv(area.room().col(), grid.gait.hasBody() ? grid.tileWidth : 1);
        int y = Math.floorDiv(area.room().row(), grid.gait.hasBody() ? grid.tileHeight : 1);
        for (MatchedLayer layer : isPlain(area) ? List.<MatchedLayer>of() : level.matched.layers) {
            for (TileRuns run = new TileRuns(grid, layer, Rect.tile(x, y)); run.next(); ) {
                Meaning meaning = run.tile().meaning;
                if (area.ledge().isPresent() ? meaning.role == Role.LEDGE : meaning.isConditionalFloor()) {
                    return layer.about.location();
                }
            }
        }
        return level.matched.location();
    }

    private static boolean isPlain(Area area) {
        return area.ledge().isEmpty() && area.needs().isAlways();
    }
}
