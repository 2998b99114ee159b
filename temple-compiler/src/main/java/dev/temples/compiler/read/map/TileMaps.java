package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.ShapeProbe;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Gait;
import dev.temples.model.Level;
import dev.temples.model.Loot;
import dev.temples.model.Mechanics;
import dev.temples.model.Position;
import dev.temples.model.Step;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes a map from its pieces to the model's areas, things and steps. */
final class TileMaps {
    private final Survey survey;
    private final Terrain terrain;
    private final Patches patches;
    private final Landings landings;
    private final List<MapPiece> pieces;

    /** The id of each piece that is a thing, by its index. */
    final String[] ids;

    private final List<Patch> merged;

    /** What names the area of each of those patches, by its number. */
    private final Position[] rooms;

    private TileMaps(Survey survey, List<Patch> merged) {
        this.merged = merged;
        this.survey = survey;
        terrain = survey.terrain;
        patches = survey.patches;
        landings = survey.landings;
        pieces = survey.pieces;
        ids = ids(pieces);
        rooms = new Position[patches.all().size()];
        for (Patch patch : merged) {
            rooms[patch.number] = terrain.position(patch.tile);
        }
    }

    /** Empty if there is a fault. It merges the patches. */
    static Optional<TileMaps> of(Survey survey, Faults faults) {
        BreadthFirst reach = survey.reach();
        WallThings.check(survey, reach, faults);
        WarpChecks.check(survey, reach, faults);
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        keepApart(survey);
        List<Patch> merged = PatchMerger.merge(survey.terrain, survey.patches.all());
        if (merged.size() > MapLimit.AREAS.max()) {
            throw new PastLimit(survey.map.levels, MapLimit.AREAS);
        }
        return Optional.of(new TileMaps(survey, merged));
    }

    /** These mechanics with these dungeons, each with the tile to which its restart leads and what landing sets off. */
    Mechanics mechanics(Mechanics own, List<Dungeon> dungeons) {
        List<Dungeon> all = new ArrayList<>(dungeons);
        for (MapPiece piece : pieces) {
            if (!piece.meaning.restartOf.isEmpty()) {
                int tile = landings.of(piece);
                String[] enters = setOffByLanding(tile).toArray(new String[0]);
                all.replaceAll(it -> it.name().equals(piece.meaning.restartOf)
                        ? it.restartingAt(terrain.position(tile), enters)
                        : it);
            }
        }
        return new Mechanics(
                own.switches(),
                own.spent(),
                own.brings(),
                own.mayBring(),
                own.restart(),
                own.resets(),
                own.connections(),
                own.holdings(),
                all,
                own.restartsInPlace(),
                own.endless());
    }

    /** Marks the patches that must not be merged. */
    private static void keepApart(Survey survey) {
        for (MapPiece piece : survey.pieces) {
            for (Patch patch : survey.usedFrom(piece).keySet()) {
                patch.hasPiece |= piece.role() != Role.DOOR || piece.meaning.lock.isPresent();
            }
            if (piece.meaning.keepsOffset()) {
                for (Survey.Ride ride : survey.rides(piece)) {
                    ride.to().hasPiece = true;
                }
            } else if (piece.meaning.lands()) {
                survey.patches.at(survey.landings.of(piece)).hasPiece = true;
            }
        }
        for (Patch patch : survey.patches.all()) {
            patch.hasPiece |= !patch.cover.pieces.isEmpty()
                    || (survey.terrain.has(patch.tile, Terrain.SWITCHED) && !survey.map.unsteady.isEmpty());
            for (Patch.Exit exit : patch.steps.keySet()) {
                patch.hasPiece |= exit.hasCorners();
                exit.onto().hasPiece |= exit.hasCorners();
            }
        }
    }

    /** An object is known by its editor's id, so that moving it renames nothing. */
    private static String[] ids(List<MapPiece> pieces) {
        String[] ids = new String[pieces.size()];
        Set<String> taken = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        for (MapPiece piece : pieces) {
            if (piece.role().isThing()) {
                MapObject object = piece.source.object;
                String plain = piece.source.hasWorldwideId()
                        ? object.id()
                        : object.key().isEmpty()
                                ? piece.grid.name + "@" + piece.middleX + "," + piece.middleY
                                : piece.grid.name + "#" + (object.id().isEmpty() ? piece.label() : object.id());
                String id = plain;
                while (!taken.add(id)) {
                    id = plain + "~" + (copies.merge(plain, 1, Integer::sum) + 1);
                }
                ids[piece.index] = id;
            }
        }
        return ids;
    }

    TileMap map() {
        List<Level> levels = new ArrayList<>();
        for (LevelGrid grid : terrain.grids) {
            List<Level.Join> joins = new ArrayList<>();
            for (LevelGrid.Neighbour neighbour : grid.neighbours) {
                joins.add(new Level.Join(neighbour.grid().name, neighbour.south(), neighbour.east()));
            }
            levels.add(new Level(grid.name, grid.bounds.toTiles(), joins, grid.matched.level.id()));
        }
        ListsByKey<Patch, Tiles> rectangles = patches.rectangles();
        List<Area> areas = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        for (Patch patch : merged) {
            areas.add(new Area(
                    rooms[patch.number],
                    rectangles.get(patch),
                    terrain.ledge(patch.tile),
                    Condition.all(patch.cover.conditions)));
            for (Map.Entry<Patch.Exit, Patch.Crossing> step : patch.steps.entrySet()) {
                steps.add(step(patch, step.getKey(), step.getValue()));
            }
        }
        List<Walking.Offset> offsets = new ArrayList<>();
        for (MapPiece piece : pieces) {
            offsets.addAll(landings.offsets(piece, ids[piece.index]));
            if (piece.meaning.keepsOffset() && !piece.meaning.automatic) {
                addRides(piece, steps);
            }
        }
        int startTile = landings.of(MapPieces.withRole(Role.START, pieces).get(0));
        Walking walking = new Walking(terrain.gait, terrain.bars(), survey.jumps, offsets);
        return new TileMap(
                levels, areas, things(), steps, terrain.position(startTile), setOffByLanding(startTile), walking);
    }

    private Step step(Patch from, Patch.Exit exit, Patch.Crossing crossing) {
        List<String> enters = new ArrayList<>();
        for (MapPiece door : exit.cornerDoors()) {
            enters.add(ids[door.index]);
        }
        for (MapPiece piece : exit.onto().enteredFrom(from)) {
            enters.add(ids[piece.index]);
            if (piece.role() == Role.WARP) {
                enters.addAll(piece.meaning.keepsOffset() ? setOffByLanding(exit.end().tile) : List.of());
                break;
            }
        }
        List<Condition> needs = new ArrayList<>(exit.onto().cover.conditions);
        for (Condition more : terrain.gait.hasBody() ? from.cover.conditions : exit.cornerNeeds()) {
            if (!needs.contains(more)) {
                needs.add(more);
            }
        }
        return new Step(
                rooms[from.number],
                rooms[exit.end().number],
                terrain.position(crossing.fromTile()),
                terrain.position(crossing.toTile()),
                crossing.direction(),
                Condition.all(needs),
                enters);
    }

    private void addRides(MapPiece warp, List<Step> steps) {
        for (Survey.Ride ride : survey.rides(warp)) {
            List<String> enters = new ArrayList<>(List.of(ids[warp.index]));
            enters.addAll(setOffByLanding(ride.to().tile));
            Position tile = terrain.position(ride.tile());
            steps.add(new Step(
                    rooms[ride.from().number],
                    rooms[ride.to().number],
                    tile,
                    tile,
                    Direction.NORTH,
                    Condition.always(),
                    enters));
        }
    }

    private List<String> setOffByLanding(int tile) {
        List<MapPiece> acting = new ArrayList<>(terrain.cover(tile).pieces);
        acting.sort(MapPiece.ACTING_ORDER);
        List<String> setOff = new ArrayList<>();
        for (MapPiece piece : acting) {
            if (piece.meaning.automatic && piece.role() != Role.WARP) {
                setOff.add(ids[piece.index]);
            }
        }
        return setOff;
    }

    private List<Thing> things() {
        ListsByKey<Match, Condition> openers = new ListsByKey<>();
        for (MapPiece piece : pieces) {
            for (Match door : piece.source.opens) {
                openers.add(door, new Condition.Used(ids[piece.index]));
            }
        }
        List<Thing> things = new ArrayList<>();
        for (MapPiece piece : pieces) {
            if (piece.role().isThing()) {
                things.add(thing(piece, openedBy(piece, openers.get(piece.source))));
            }
        }
        return things;
    }

    /** A shut door that nothing opens stays shut, even if it waits for all of its openers. */
    private static Condition openedBy(MapPiece piece, List<Condition> openers) {
        if (!piece.isShut()) {
            return Condition.always();
        }
        boolean all = piece.meaning.opensWith == Meaning.OpensWith.ALL && !openers.isEmpty();
        return all ? Condition.all(openers) : Condition.any(openers);
    }

    private Thing thing(MapPiece piece, Condition openedBy) {
        List<Position> usedFrom = new ArrayList<>();
        for (Patch patch : survey.usedFrom(piece).keySet()) {
            usedFrom.add(rooms[patch.number]);
        }
        Meaning meaning = piece.meaning;
        int landing = landings.of(piece);
        boolean lands = landing != Terrain.NOWHERE;
        Gait gait = terrain.gait;
        Position middle = piece.position();
        Rect covers = (gait.hasBody()
                        ? ShapeProbe.SQUARE.around(piece.bounds()).orAround(middle.col(), middle.row())
                        : new Stance(survey.map, gait).in(piece).bounds())
                .intersection(piece.grid.walked.surroundings);
        return new Thing(
                ids[piece.index],
                Thing.Kind.valueOf(piece.role().name()),
                piece.source.object.id(),
                piece.label(),
                middle,
                (covers.isEmpty() ? Rect.tile(middle.col(), middle.row()) : covers).toTiles(),
                usedFrom,
                meaning.needs,
                openedBy,
                meaning.lock,
                new Loot(meaning.items, 0, Optional.empty()),
                meaning.sets,
                meaning.automatic,
                lands ? Optional.of(terrain.position(landing)) : Optional.empty(),
                lands && !meaning.keepsOffset() ? setOffByLanding(landing) : List.of(),
                meaning.lock.isPresent() ? meaning.price : 1,
                meaning.availability);
    }
}
