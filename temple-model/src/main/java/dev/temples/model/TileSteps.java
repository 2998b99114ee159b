package dev.temples.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Single steps on the tiles of a temple that is an editor's map. For a hero with a body, a tile is a pixel. */
public final class TileSteps {
    private TileSteps() {}

    /**
     * The floor tile that a step leads onto, in this level or in one that touches it. It is empty where a wall, a side or
     * a ledge is in the way. A body crosses a ledge in one step. Doors and conditions are left to the {@link #passage}.
     */
    public static Optional<Position> next(Temple temple, Position tile, Direction direction) {
        return next(temple, tile, direction.rowStep(), direction.colStep());
    }

    /** The same for a step of -1, 0 or 1 rows and columns, which only a diagonal hero takes along both. */
    public static Optional<Position> next(Temple temple, Position tile, int rows, int cols) {
        Walking walking = map(temple).walking();
        if (Math.max(Math.abs(rows), Math.abs(cols)) != 1
                || (rows != 0 && cols != 0 && walking.gait().kind() != Gait.Kind.DIAGONAL)) {
            return Optional.empty();
        }
        int length = walking.length(tile, rows, cols);
        Optional<Position> next =
                floor(temple, new Position(tile.floor(), tile.row() + length * rows, tile.col() + length * cols));
        Optional<Area> here = temple.areaAt(tile);
        if (next.isEmpty()
                || here.isEmpty()
                || walking.isBarred(tile, Walking.bit(rows, cols), true)
                || walking.isBarred(next.get(), Walking.bit(rows, cols), false)) {
            return Optional.empty();
        }
        Area there = area(temple, next.get());
        // Where ledges cross, an area tells only one of their directions, and no passage leads in or out.
        boolean leads = allows(here.get(), rows, cols)
                && allows(there, rows, cols)
                && (here.get().room().equals(there.room())
                        || passage(temple, tile, next.get()).isPresent());
        return leads ? next : Optional.empty();
    }

    /** Whether a step carries a body over a ledge. */
    public static boolean jumps(Temple temple, Step step) {
        Direction way = step.direction();
        return map(temple).walking().length(step.fromTile(), way.rowStep(), way.colStep()) > 1;
    }

    /** The floor tile at a place as its level counts it, which may be a tile of a level that touches it. */
    public static Optional<Position> floor(Temple temple, Position place) {
        if (temple.areaAt(place).isPresent()) {
            return Optional.of(place);
        }
        for (Level.Join join : joins(temple, place.floor())) {
            Position beyond = new Position(join.level(), place.row() + join.rows(), place.col() + join.cols());
            if (temple.areaAt(beyond).isPresent()) {
                return Optional.of(beyond);
            }
        }
        return Optional.empty();
    }

    /** A tile as another level counts it; empty unless that is its own or touches it. */
    public static Optional<Position> seenFrom(Temple temple, String level, Position tile) {
        if (level.equals(tile.floor())) {
            return Optional.of(tile);
        }
        for (Level.Join join : joins(temple, level)) {
            if (join.level().equals(tile.floor())) {
                return Optional.of(new Position(level, tile.row() - join.rows(), tile.col() - join.cols()));
            }
        }
        return Optional.empty();
    }

    /** The passage that a step from a tile to its {@link #next} takes; empty if both are in one area. */
    public static Optional<Passage> passage(Temple temple, Position tile, Position next) {
        List<Passage> passages = passages(temple, tile, next);
        return passages.isEmpty() ? Optional.empty() : Optional.of(passages.get(0));
    }

    /** Each passage from the area of a tile onto another tile. They differ in the corners that diagonal steps pass. */
    public static List<Passage> passages(Temple temple, Position tile, Position next) {
        Position onto = area(temple, next).room();
        List<Passage> passages = new ArrayList<>();
        for (Passage passage : temple.exits(area(temple, tile).room())) {
            if (passage.kind() == Passage.Kind.STEP
                    && area(temple, passage.step().get().toTile()).room().equals(onto)
                    && end(temple, passage, next).isPresent()) {
                passages.add(passage);
            }
        }
        return passages;
    }

    /**
     * Where a hero ends up who takes a passage onto this tile, or rides its warp from it. It is empty if the warp would
     * land them in another area than the passage's.
     */
    public static Optional<Position> end(Temple temple, Passage passage, Position tile) {
        Optional<Thing> warp = passage.warp();
        Optional<Position> end = warp.isPresent() ? map(temple).walking().landing(warp.get(), tile) : Optional.of(tile);
        end = end.isPresent() ? floor(temple, end.get()) : end;
        Optional<Area> area = end.isPresent() ? temple.areaAt(end.get()) : Optional.empty();
        return area.isPresent() && area.get().room().equals(passage.to()) ? end : Optional.empty();
    }

    private static Area area(Temple temple, Position tile) {
        Optional<Area> area = temple.areaAt(tile);
        if (!area.isPresent()) {
            throw new IllegalArgumentException(tile + " is no floor tile of " + temple.id());
        }
        return area.get();
    }

    private static boolean allows(Area area, int rows, int cols) {
        Optional<Direction> ledge = area.ledge();
        return !ledge.isPresent()
                || (ledge.get().rowStep() == rows && ledge.get().colStep() == cols);
    }

    private static TileMap map(Temple temple) {
        if (!temple.map().isPresent()) {
            throw new IllegalArgumentException(temple.id() + " is no map");
        }
        return temple.map().get();
    }

    private static List<Level.Join> joins(Temple temple, String name) {
        for (Level level : map(temple).levels()) {
            if (level.name().equals(name)) {
                return level.joins();
            }
        }
        throw new IllegalArgumentException(temple.id() + " has no level " + name);
    }
}
