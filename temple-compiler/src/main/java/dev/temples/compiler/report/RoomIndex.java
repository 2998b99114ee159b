package dev.temples.compiler.report;

import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers a temple's rooms. The page refers to rooms by number, so that no user's text becomes an identifier. */
final class RoomIndex {
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> floors = new HashMap<>();

    RoomIndex(Temple temple) {
        for (Floor floor : temple.floors()) {
            floors.put(floor.name(), floors.size());
        }
        for (Room room : temple.rooms()) {
            numbers.put(room.position(), numbers.size());
        }
    }

    /** The room's number, or -1 if the cell has none. */
    int of(Position cell) {
        return numbers.getOrDefault(cell, -1);
    }

    /** The number of the cell's floor, from the bottom. */
    int floorOf(Position cell) {
        return floors.getOrDefault(cell.floor(), -1);
    }

    /** The numbers of those cells that have a room, with spaces between them. */
    String listOf(List<Position> cells) {
        StringBuilder list = new StringBuilder();
        for (Position cell : cells) {
            if (numbers.containsKey(cell)) {
                list.append(list.isEmpty() ? "" : " ").append(of(cell));
            }
        }
        return list.toString();
    }
}
