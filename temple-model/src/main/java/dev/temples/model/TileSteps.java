package dev.temples.model;

import java.util.Optional;

/** Single steps on the tiles of a temple that is an editor's map. */
public final class TileSteps {
    private TileSteps() {}

    /**
     * The floor tile that a step leads onto, in this level or in one that touches it. It is empty where a wall or a ledge
     * is in the way. Doors and conditions are left to the step's {@link #passage}.
     */
    public static Optional<Position> next(Temple temple, Position tile, Direction direction) {
        Position next = tile.step(direction);
        Optional<Area> there = temple.areaAt(next);
        if (!there.isPresent()) {
            for (Level.Join join : level(temple, tile.floor()).joins()) {
                Position beyond = new Position(join.level(), next.row() + join.rows(), next.col() + join.cols());
                there = temple.areaAt(beyond);
                if (there.isPresent()) {
                    next = beyond;
                    break;
                }
            }
        }
        Optional<Area> here = temple.areaAt(tile);
        if (!allows(here, direction) || !allows(there, direction)) {
            return Optional.empty();
        }
        // Where ledges cross, an area tells only one of their directions, and no passage leads in or out.
        boolean leads = here.get().room().equals(there.get().room())
                || passage(temple, tile, next).isPresent();
        return leads ? Optional.of(next) : Optional.empty();
    }

    /** The passage that a step from a tile to its {@link #next} takes; empty if both are in one area. */
    public static Optional<Passage> passage(Temple temple, Position tile, Position next) {
        Position onto = room(temple, next);
        for (Passage passage : temple.exits(room(temple, tile))) {
            if (passage.step().isPresent()
                    && room(temple, passage.step().get().toTile()).equals(onto)) {
                return Optional.of(passage);
            }
        }
        return Optional.empty();
    }

    private static Position room(Temple temple, Position tile) {
        Optional<Area> area = temple.areaAt(tile);
        if (!area.isPresent()) {
            throw new IllegalArgumentException(tile + " is no floor tile of " + temple.id());
        }
        return area.get().room();
    }

    private static boolean allows(Optional<Area> area, Direction direction) {
        return area.isPresent() && area.get().ledge().orElse(direction) == direction;
    }

    private static Level level(Temple temple, String name) {
        if (temple.map().isPresent()) {
            for (Level level : temple.map().get().levels()) {
                if (level.name().equals(name)) {
                    return level;
                }
            }
        }
        throw new IllegalArgumentException(temple.id() + " has no level " + name);
    }
}
