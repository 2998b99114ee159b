package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.geometry.Places;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.source.Backdrop;
import dev.temples.compiler.source.Drawn;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.internal.Misfits;
import dev.temples.model.Area;
import dev.temples.model.Position;
import dev.temples.model.Temple;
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
    private final List<Piece> pieces;
    private final boolean emptyIsFloor;
    private final Map<String, Piece> things = new HashMap<>();
    private final Map<Piece, String> ids = new HashMap<>();
    private final SourcedTemple source;

    MapDrawing(
            Temple temple,
            MapGrid grid,
            List<Piece> pieces,
            boolean emptyIsFloor,
            Location location,
            List<Diagnostic> findings) {
        this.grid = grid;
        this.pieces = pieces;
        this.emptyIsFloor = emptyIsFloor;
        Map<String, Location> thingLocations = new HashMap<>();
        for (Piece piece : pieces) {
            if (piece.role().isThing()) {
                String id = temple.things().get(things.size()).id();
                things.put(id, piece);
                ids.put(piece, id);
                thingLocations.put(id, piece.identity.location());
            }
        }
        Map<String, Backdrop> backdrops = new HashMap<>();
        for (LevelGrid level : grid.levels) {
            backdrops.put(
                    level.name,
                    new Backdrop(
                            grid.tileWidth,
                            grid.tileHeight,
                            level.matched.level().scenery(),
                            () -> shapes(level.name)));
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
    public List<Drawn> shapes(String level) {
        List<Drawn> shapes = new ArrayList<>();
        for (LevelGrid own : grid.levels) {
            for (Solid solid : own.name.equals(level) ? Solid.of(grid, own) : List.<Solid>of()) {
                addShape(solid.figure(), solid.meaning(), Optional.empty(), shapes);
            }
        }
        for (Piece piece : pieces) {
            for (Figure figure : piece.grid.name.equals(level) ? piece.figures : List.<Figure>of()) {
                if (grid.gait.hasBody() || figure.kind() != Figure.Kind.BOX) {
                    addShape(figure, piece.meaning, Optional.ofNullable(ids.get(piece)), shapes);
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
        Optional<Survey> survey = Survey.of(grid, grid.gait, copy.pieces, emptyIsFloor, faults);
        Temple before = source.temple();
        try {
            return survey.flatMap(it -> TileMaps.of(it, faults))
                    .map(map -> MapDungeons.in(
                                    before.toBuilder(),
                                    before.mechanics(),
                                    before.mechanics().dungeons(),
                                    survey.orElseThrow())
                            .map(sharingAreas(map)))
                    .map(builder -> {
                        for (MapEdit edit : edits) {
                            if (edit instanceof MapEdit.Declare declare) {
                                declare.change().accept(builder);
                            }
                        }
                        return builder.build();
                    });
        } catch (Misfits meaningless) {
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
                Pieces.withRole(Role.START, pieces).get(0).identity.location());
        for (Thing thing : map.things()) {
            Piece piece = things.get(thing.id());
            Optional<Area> area = temple.areaAt(thing.tile());
            if (piece != null && area.isPresent()) {
                lines.putIfAbsent(area.get().room(), piece.identity.location());
            }
        }
        for (Piece piece : pieces) {
            if (piece.role() == Role.LEDGE || piece.role() == Role.FLOOR) {
                temple.areaAt(piece.position(grid.gait))
                        .filter(area ->
                                area.ledge().isPresent() || !area.needs().isAlways())
                        .ifPresent(area -> lines.putIfAbsent(area.room(), piece.identity.location()));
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
            String label = Places.named(map.gait().unit(), room.col(), room.row(), room.floor());
            origins.put(room, new RoomOrigin(line, label, room, Optional.empty()));
        }
        return origins;
    }

    /** The layer that makes an area a ledge or gives it a condition; for any other, its level. */
    private Location layerOf(Area area, LevelGrid level) {
        int x = Math.floorDiv(area.room().col(), grid.gait.hasBody() ? grid.tileWidth : 1);
        int y = Math.floorDiv(area.room().row(), grid.gait.hasBody() ? grid.tileHeight : 1);
        boolean plain = area.ledge().isEmpty() && area.needs().isAlways();
        for (MatchedLevel.Tiles layer : plain ? List.<MatchedLevel.Tiles>of() : level.matched.layers()) {
            for (TileChunk chunk : layer.tiles().chunks()) {
                Rect place = grid.place(layer.tiles().layer(), chunk);
                int kind = place.contains(x, y) ? chunk.kindAt(x - place.left(), y - place.top()) : TileChunk.EMPTY;
                Meaning meaning =
                        kind == TileChunk.EMPTY ? null : layer.palette().get(kind);
                if (meaning != null
                        && (area.ledge().isPresent() ? meaning.role == Role.LEDGE : meaning.isConditionalFloor())) {
                    return layer.tiles().layer().location();
                }
            }
        }
        return level.matched.level().location();
    }
}
