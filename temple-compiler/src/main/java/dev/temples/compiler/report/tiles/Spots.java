package dev.temples.compiler.report.tiles;

import dev.temples.model.Area;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Numbers what can be selected on a map: its areas in the order of the temple's rooms, and then its things. */
final class Spots {
    private final Temple temple;
    private final Map<String, Integer> byId = new HashMap<>();
    private final Map<Position, Integer> byTile = new HashMap<>();

    Spots(Temple temple) {
        this.temple = temple;
        for (Thing thing : temple.things()) {
            int number = temple.rooms().size() + byId.size();
            byId.put(thing.id(), number);
            byTile.putIfAbsent(thing.tile(), number);
        }
    }

    int ofArea(Position room) {
        return World.of(temple).number(room);
    }

    int ofThing(String id) {
        return byId.getOrDefault(id, -1);
    }

    /** The thing on a tile, else its area; -1 for a bare wall. */
    int at(Position tile) {
        Optional<Area> area = temple.areaAt(tile);
        return byTile.getOrDefault(tile, area.isPresent() ? ofArea(area.get().room()) : -1);
    }
}
