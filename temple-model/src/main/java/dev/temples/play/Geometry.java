package dev.temples.play;

import dev.temples.model.Area;
import dev.temples.model.Level;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import dev.temples.moves.Hero;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that saves know of cells and tiles. Games store the landmarks, so their words must never change. */
final class Geometry {
    private Geometry() {}

    /** The place that a cell or tile is in; empty where there is no floor. */
    static Optional<Position> placeAt(Temple temple, Position at) {
        return temple.map().isPresent()
                ? temple.areaAt(at).map(Area::room)
                : temple.roomAt(at).map(room -> at);
    }

    /** The proof takes it that a hero in an area can cross it, which holds only while its floor's condition does. */
    static boolean canStand(Hero hero, Position at) {
        return hero.temple().areaAt(at).map(area -> hero.meets(area.needs())).orElse(true);
    }

    /** The longer side of what a thing covers. */
    static int extent(Thing thing) {
        return Math.max(thing.covers().rows(), thing.covers().cols());
    }

    /** What {@link Landmarks} reads: a layout's rooms, or a map's levels, start and things. */
    static List<Place> landmarks(Temple temple) {
        List<Place> places = new ArrayList<>();
        if (temple.map().isEmpty()) {
            World.of(temple)
                    .places()
                    .forEach(it -> places.add(place(
                            it.position(),
                            it.id(),
                            it.room().type().keyword(),
                            it.room().loot())));
            return places;
        }
        TileMap map = temple.map().get();
        Map<String, Long> floors = floorHashes(map);
        for (Level level : map.levels()) {
            Tiles bounds = level.bounds();
            String corner = new Position(level.name(), bounds.row(), bounds.col()).toString();
            String floor = Long.toHexString(floors.getOrDefault(level.name(), 0L));
            places.add(new Place(corner, level.name(), Landmarks.LEVEL, bounds.cols() + "x" + bounds.rows()));
            places.add(new Place(
                    corner, level.editorId(), map.gait().hasBody() ? Landmarks.PIXELS : Landmarks.TILES, floor));
        }
        places.add(place(map.start(), "start", "start", Loot.NONE));
        for (Thing thing : map.things()) {
            String type = thing.kind().keyword() + (thing.editorId().isEmpty() ? Landmarks.DRAWN : "");
            places.add(place(thing.tile(), thing.id(), type, thing.loot()));
        }
        return places;
    }

    private static Place place(Position cell, String id, String type, Loot loot) {
        return new Place(cell.toString(), id, type, loot.isEmpty() ? "" : Fingerprint.of(loot));
    }

    /** Inner corners cancel, so a level's hash is the same however its floor is cut into areas. */
    private static Map<String, Long> floorHashes(TileMap map) {
        Map<String, Long> hashes = new HashMap<>();
        for (Area area : map.areas()) {
            for (Tiles tiles : area.tiles()) {
                long corners = edge(tiles, tiles.row()) - edge(tiles, tiles.row() + tiles.rows());
                hashes.merge(area.room().floor(), corners, Long::sum);
            }
        }
        return hashes;
    }

    private static long edge(Tiles tiles, int row) {
        return new Digest().add(row).add(tiles.col()).value()
                - new Digest().add(row).add(tiles.col() + tiles.cols()).value();
    }
}
