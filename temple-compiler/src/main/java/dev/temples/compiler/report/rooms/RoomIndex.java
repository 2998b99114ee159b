package dev.temples.compiler.report.rooms;

import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.HashMap;
import java.util.Map;

/** Numbers a temple's rooms in their order. */
final class RoomIndex {
    private final Map<Position, Integer> numbers = new HashMap<>();

    RoomIndex(Temple temple) {
        for (Room room : temple.rooms()) {
            numbers.put(room.position(), numbers.size());
        }
    }

    /** The room's number, or -1 if the cell has none. */
    int of(Position cell) {
        return numbers.getOrDefault(cell, -1);
    }
}
