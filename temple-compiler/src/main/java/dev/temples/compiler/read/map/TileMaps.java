package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Level;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Step;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes a map from its pieces to the model's areas, things and steps. */
final class TileMaps {
    private final Terrain terrain;
    private final Patches patches;
    private final Footing footing;
    private final List<Piece> pieces;
    private final String[] ids;
    private final Map<Patch, Position> rooms = new HashMap<>();

    private TileMaps(Terrain terrain, Patches patches, Footing footing, List<Piece> pieces) {
        this.terrain = terrain;
        this.patches = patches;
        this.footing = footing;
        this.pieces = pieces;
        ids = ids(pieces);
    }

    /** The map, whose things are in the order of their pieces; empty if there is a fault. */
    static Optional<TileMap> of(Terrain terrain, List<Piece> pieces, Faults faults) {
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        Footing footing = new Footing(terrain, pieces, faults);
        Location whole = terrain.grids.get(0).matched.level().location();
        Optional<Patches> flooded = Patches.flood(terrain, LegendLimit.PATCHES.max);
        if (flooded.isEmpty()) {
            faults.add(whole, "the map", LegendLimit.PATCHES.complaint());
        }
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        Patches patches = flooded.orElseThrow();
        Piece start = Pieces.withRole(Role.START, pieces).get(0);
        WallThings.check(terrain, patches, footing, pieces, start, faults);
        for (Piece piece : pieces) {
            for (int tile : piece.role().isThing() ? footing.usedFrom(piece) : new int[0]) {
                patches.at(tile).hasPiece |= piece.role() != Role.DOOR || piece.meaning.lock.isPresent();
            }
            if (piece.role() == Role.START || piece.role() == Role.WARP) {
                patches.at(footing.landing(piece)).hasPiece = true;
            }
        }
        for (Patch patch : patches.all()) {
            patch.hasPiece |= !patch.cover.pieces.isEmpty();
            checkHoles(patch, footing, faults);
        }
        List<Patch> merged = PatchMerger.merge(terrain, patches.all());
        if (merged.size() > LegendLimit.AREAS.max) {
            faults.add(whole, "the map", LegendLimit.AREAS.complaint());
        }
        return faults.isEmpty()
                ? Optional.of(new TileMaps(terrain, patches, footing, pieces).build(merged, start))
                : Optional.empty();
    }

    /** Two automatic warps on one tile cannot both apply, unless they agree. */
    private static void checkHoles(Patch patch, Footing footing, Faults faults) {
        Piece first = null;
        for (Piece piece : patch.cover.pieces) {
            if (piece.role() == Role.WARP) {
                first = first == null ? piece : first;
                if (footing.landing(piece) != footing.landing(first)) {
                    faults.add(
                            piece,
                            "overlaps " + first.describe() + ", and each is an automatic warp to another tile; move"
                                    + " them apart");
                }
            }
        }
    }

    /** An object is known by its editor's id, so that moving it renames nothing. */
    private static String[] ids(List<Piece> pieces) {
        String[] ids = new String[pieces.size()];
        Set<String> taken = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        for (Piece piece : pieces) {
            if (piece.role().isThing()) {
                Piece.Identity identity = piece.identity;
                String plain = identity.isWorldwide()
                        ? identity.id()
                        : identity.key().isEmpty()
                                ? piece.grid.name + "@" + piece.middleX + "," + piece.middleY
                                : piece.grid.name + "#" + (identity.id().isEmpty() ? piece.label() : identity.id());
                String id = plain;
                while (!taken.add(id)) {
                    id = plain + "~" + (copies.merge(plain, 1, Integer::sum) + 1);
                }
                ids[piece.index] = id;
            }
        }
        return ids;
    }

    private TileMap build(List<Patch> merged, Piece start) {
        List<Level> levels = new ArrayList<>();
        for (LevelGrid grid : terrain.grids) {
            List<Level.Join> joins = new ArrayList<>();
            for (LevelGrid.Neighbour neighbour : grid.neighbours) {
                joins.add(new Level.Join(neighbour.grid().name, neighbour.south(), neighbour.east()));
            }
            levels.add(new Level(grid.name, grid.bounds.toTiles(), joins));
        }
        Map<Patch, List<Tiles>> rectangles = patches.rectangles();
        List<Area> areas = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        for (Patch patch : merged) {
            areas.add(new Area(
                    room(patch),
                    rectangles.getOrDefault(patch, List.of()),
                    terrain.ledge(patch.tile),
                    Condition.all(patch.cover.conditions)));
            for (Map.Entry<Patch, Patch.Crossing> step : patch.steps.entrySet()) {
                steps.add(step(patch, step.getKey(), step.getValue()));
            }
        }
        int startTile = footing.landing(start);
        return new TileMap(levels, areas, things(), steps, terrain.position(startTile), setOffByLanding(startTile));
    }

    private Position room(Patch patch) {
        return rooms.computeIfAbsent(patch, it -> terrain.position(it.tile));
    }

    private Step step(Patch from, Patch onto, Patch.Crossing crossing) {
        Patch to = onto;
        List<String> enters = new ArrayList<>();
        for (Piece piece : onto.enteredFrom(from)) {
            enters.add(ids[piece.index]);
            if (piece.role() == Role.WARP) {
                to = patches.at(footing.landing(piece));
                break;
            }
        }
        return new Step(
                room(from),
                room(to),
                terrain.position(crossing.fromTile()),
                terrain.position(crossing.toTile()),
                crossing.direction(),
                Condition.all(onto.cover.conditions),
                enters);
    }

    private List<String> setOffByLanding(int tile) {
        List<Piece> acting = new ArrayList<>(terrain.cover(tile).pieces);
        acting.sort(Piece.ACTING_ORDER);
        List<String> setOff = new ArrayList<>();
        for (Piece piece : acting) {
            if (piece.role() == Role.LOOT || piece.role() == Role.SWITCH) {
                setOff.add(ids[piece.index]);
            }
        }
        return setOff;
    }

    private List<Thing> things() {
        Map<Integer, List<Condition>> openers = new HashMap<>();
        for (Piece piece : pieces) {
            for (int door : piece.opens) {
                openers.computeIfAbsent(door, none -> new ArrayList<>()).add(new Condition.Used(ids[piece.index]));
            }
        }
        List<Thing> things = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.role().isThing()) {
                things.add(thing(piece, openedBy(piece, openers.getOrDefault(piece.index, List.of()))));
            }
        }
        return things;
    }

    /** A shut door that nothing opens stays shut, even if it waits for all of its openers. */
    private static Condition openedBy(Piece piece, List<Condition> openers) {
        if (!piece.shut) {
            return Condition.always();
        }
        boolean all = piece.meaning.opensWith == Meaning.OpensWith.ALL && !openers.isEmpty();
        return all ? Condition.all(openers) : Condition.any(openers);
    }

    private Thing thing(Piece piece, Condition openedBy) {
        List<Position> usedFrom = new ArrayList<>();
        for (Patch patch : patches.at(footing.usedFrom(piece))) {
            usedFrom.add(room(patch));
        }
        Meaning meaning = piece.meaning;
        boolean isWarp = piece.role() == Role.WARP;
        return new Thing(
                ids[piece.index],
                Thing.Kind.valueOf(piece.role().name()),
                piece.identity.id(),
                piece.label(),
                new Position(piece.grid.name, piece.middleY, piece.middleX),
                (piece.onMap().isEmpty() ? Rect.tile(piece.middleX, piece.middleY) : piece.onMap()).toTiles(),
                usedFrom,
                meaning.needs,
                openedBy,
                meaning.lock,
                new Loot(meaning.items, 0, Optional.empty()),
                meaning.sets,
                meaning.automatic,
                isWarp ? Optional.of(terrain.position(footing.landing(piece))) : Optional.empty(),
                isWarp ? setOffByLanding(footing.landing(piece)) : List.of());
    }
}
