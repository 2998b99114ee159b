package dev.temples.compiler.write;

import dev.temples.compiler.json.JsonTree;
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

    /**
     * The layout's text. A room keeps its token, and so the constant named after it, or else gets a new one.
     *
     * @throws IllegalArgumentException if the temple is an editor's map, which no grid of rooms can hold
     */
    public static String write(Temple temple) {
        if (temple.map().isPresent()) {
            throw new IllegalArgumentException(
                    temple.id() + " is an editor's map, which has no layout; keep the map and its legend");
        }
        Map<Position, String> tokens = tokens(temple.rooms(), usableTokens(temple));
        JsonTree maze = JsonTree.object();
        for (Floor floor : temple.floors()) {
            maze.put(floor.name(), grid(floor, tokens));
        }
        MechanicsWriter mechanics = new MechanicsWriter(temple);
        RoomWriter roomWriter = new RoomWriter(mechanics);
        JsonTree rooms = JsonTree.object();
        for (Room room : temple.rooms()) {
            rooms.put(tokens.getOrDefault(room.position(), ""), roomWriter.write(room));
        }
        JsonTree top = JsonTree.object()
                .put("id", temple.id())
                .put("name", temple.name())
                .put("description", temple.description())
                .put("region", temple.region())
                .put("theme", temple.theme())
                .put("element", temple.element())
                .putIf(temple.generated(), "generated", true)
                .put("entrance", entrance(temple))
                .putIf(temple.endsInMasterRoom(), "exit", "master")
                .putIf(!temple.properties().isEmpty(), "properties", temple.properties());
        JsonTree passages = mechanics.passages();
        return mechanics
                .addDeclarations(top)
                .put("maze", maze)
                .put("rooms", rooms)
                .putIf(!passages.isEmpty(), "passages", passages)
                .fileText();
    }

    /** Passages and dungeons name rooms by cell, so no token may then look like another room's cell. */
    private static Map<Position, String> usableTokens(Temple temple) {
        boolean namesCells = !temple.mechanics().connections().isEmpty()
                || !temple.mechanics().dungeons().isEmpty();
        Map<Position, String> tokens = new HashMap<>();
        for (Room room : temple.rooms()) {
            String token = room.token().orElse("_");
            Position named = namesCells ? Position.parse(token).orElse(room.position()) : room.position();
            if (!token.equals("_") && named.equals(room.position())) {
                tokens.put(room.position(), token);
            }
        }
        return tokens;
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
