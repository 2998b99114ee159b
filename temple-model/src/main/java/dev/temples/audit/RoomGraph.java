package dev.temples.audit;

import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A temple's rooms, numbered in its order, and where each leads with every door open. */
final class RoomGraph {
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final int[][] successors;

    RoomGraph(Temple temple) {
        List<Room> rooms = temple.rooms();
        for (Room room : rooms) {
            numbers.put(room.position(), numbers.size());
        }
        successors = new int[rooms.size()][];
        for (int room = 0; room < successors.length; room++) {
            List<Passage> exits = temple.exits(rooms.get(room).position());
            successors[room] = new int[exits.size()];
            for (int i = 0; i < exits.size(); i++) {
                successors[room][i] = number(exits.get(i).to());
            }
        }
    }

    int number(Position room) {
        return Objects.requireNonNull(numbers.get(room));
    }

    /** For each room, the ends of its {@link Temple#exits}, in their order. */
    int[][] successors() {
        return successors;
    }
}
