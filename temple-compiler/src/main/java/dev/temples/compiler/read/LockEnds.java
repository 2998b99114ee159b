package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonValue;
import dev.temples.model.Amount;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reports doors and stairs whose two ends do not fit, once for each pair of tokens. */
final class LockEnds {
    private LockEnds() {}

    static void checkDoors(Maze maze) {
        Set<List<Object>> seen = new HashSet<>();
        for (Map.Entry<Position, RoomEntry> cell : maze.rooms.entrySet()) {
            RoomEntry near = cell.getValue();
            for (Direction direction : near.sides().named()) {
                RoomEntry far = maze.rooms.get(cell.getKey().step(direction));
                if (far != null && seen.add(List.of(near, direction, far))) {
                    near.sides().checkAgainst(direction, far.sides());
                }
            }
        }
    }

    /** It needs the temple, as only the builder knows where stairs lead by default. */
    static void checkStairs(Temple temple, Maze maze) {
        Set<Position> reported = new HashSet<>();
        for (Room stairs : temple.rooms()) {
            Optional<Amount> cost = cost(stairs);
            Room twin = cost.isEmpty()
                    ? null
                    : stairs.target().flatMap(temple::roomAt).orElse(null);
            if (twin != null
                    && twin.target().equals(Optional.of(stairs.position()))
                    && cost(twin).isPresent()
                    && !cost(twin).equals(cost)
                    && !reported.contains(twin.position())) {
                reported.add(stairs.position());
                JsonValue lock =
                        maze.at(stairs.position()).value().peek("content").peek("locked");
                JsonValue there = maze.at(twin.position()).value();
                lock.error(RoomSides.twoItems(cost.get(), cost(twin).get(), there));
            }
        }
    }

    private static Optional<Amount> cost(Room room) {
        return room.type().isStairs() && !room.lock().equals(Optional.of(Item.BOSS_KEY))
                ? room.price()
                : Optional.empty();
    }
}
