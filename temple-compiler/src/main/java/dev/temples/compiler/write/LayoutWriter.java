package dev.temples.compiler.write;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes a temple as a layout with nothing left to defaults. Read back, it is an equal temple. */
public final class LayoutWriter {
    private LayoutWriter() {}

    /** The layout's text, with a new token for each room. */
    public static String write(Temple temple) {
        return write(temple, Map.of());
    }

    /** The layout's text. A temple that came from a layout keeps its tokens, and so the constants named after them. */
    public static String write(SourcedTemple source) {
        Map<Position, String> wanted = new HashMap<>();
        if (source.kind() == SourcedTemple.Kind.LAYOUT) {
            for (Room room : source.temple().rooms()) {
                wanted.put(room.position(), source.origin(room.position()).label());
            }
        }
        return write(source.temple(), wanted);
    }

    private static String write(Temple temple, Map<Position, String> wanted) {
        Map<Position, String> tokens = tokens(temple.rooms(), wanted);
        JsonTree maze = JsonTree.object();
        for (Floor floor : temple.floors()) {
            maze.put(floor.name(), grid(floor, tokens));
        }
        JsonTree rooms = JsonTree.object();
        for (Room room : temple.rooms()) {
            rooms.put(tokens.getOrDefault(room.position(), ""), RoomWriter.write(room));
        }
        return JsonTree.object()
                .put("id", temple.id())
                .put("name", temple.name())
                .put("description", temple.description())
                .put("region", temple.region())
                .put("theme", temple.theme())
                .put("element", temple.element())
                .putIf(temple.generated(), "generated", true)
                .put("entrance", entrance(temple))
                .putIf(temple.endsInMasterRoom(), "exit", "master")
                .putIf(!temple.properties().isEmpty(), "properties", temple.properties())
                .put("maze", maze)
                .put("rooms", rooms)
                .fileText();
    }

    /** One token a cell: cells that shared one may differ now that their sides and targets are spelled out. */
    private static Map<Position, String> tokens(List<Room> rooms, Map<Position, String> wanted) {
        Map<Position, String> tokens = new HashMap<>();
        Set<String> reserved = new HashSet<>(wanted.values());
        Set<String> taken = new HashSet<>();
        int digits = Math.max(2, Integer.toString(rooms.size() - 1).length());
        for (Room room : rooms) {
            String token = wanted.get(room.position());
            if (token == null || !taken.add(token)) {
                String number = Integer.toString(tokens.size());
                String stem = token != null ? token + "-" : room.type().name().substring(0, 1);
                token = stem + "0".repeat(digits - number.length()) + number;
                while (!reserved.add(token)) {
                    token += "+";
                }
            }
            tokens.put(room.position(), token);
        }
        return tokens;
    }

    private static JsonTree grid(Floor floor, Map<Position, String> tokens) {
        JsonTree grid = JsonTree.list();
        int cols = floor.cols();
        for (int row = 0; row < floor.rows(); row++) {
            List<String> line = new ArrayList<>();
            for (int col = 0; col < cols; col++) {
                line.add(tokens.getOrDefault(new Position(floor.name(), row, col), "_"));
            }
            grid.add(line);
        }
        return grid;
    }

    private static Optional<List<Integer>> entrance(Temple temple) {
        Optional<Room> entrance = temple.entrance();
        for (int i = 0; entrance.isPresent() && i < temple.floors().size(); i++) {
            Position cell = entrance.get().position();
            if (temple.floors().get(i).name().equals(cell.floor())) {
                return Optional.of(List.of(i, cell.row(), cell.col()));
            }
        }
        return Optional.empty();
    }
}
