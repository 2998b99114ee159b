package dev.temples.compiler.names;

import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import dev.temples.model.Room;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The enum constant of each room of a temple. A name depends only on its own room and on whether another room wants it
 * too, never on a count or an order. So an edit renames only the rooms that it makes clash.
 */
public final class RoomConstants {
    private final Map<Position, String> names;

    private RoomConstants(Map<Position, String> names) {
        this.names = names;
    }

    /** Names every room of this temple. */
    public static RoomConstants of(SourcedTemple source) {
        Map<Position, Room> parents = new HashMap<>();
        for (Room room : source.temple().rooms()) {
            RoomOrigin origin = source.origin(room.position());
            if (origin.role().isEmpty()) {
                parents.putIfAbsent(origin.cell(), room);
            }
        }
        Map<Position, String> names = new HashMap<>();
        for (Room room : source.temple().rooms()) {
            RoomOrigin origin = source.origin(room.position());
            names.put(room.position(), plainName(room, origin, parents.getOrDefault(origin.cell(), room)));
        }
        Set<Position> placed = new HashSet<>();
        Set<String> shared = ConstantNames.shared(names.values());
        // None of the rooms that share a name keeps it, so no name passes silently from one room to another.
        while (!shared.isEmpty()) {
            for (Map.Entry<Position, String> entry : names.entrySet()) {
                Position room = entry.getKey();
                if (shared.contains(entry.getValue().toUpperCase(Locale.ROOT))) {
                    String suffix =
                            placed.add(room) ? cellSuffix(source.origin(room).cell()) : uniqueSuffix(room);
                    entry.setValue(entry.getValue() + suffix);
                }
            }
            shared = ConstantNames.shared(names.values());
        }
        return new RoomConstants(names);
    }

    /** The constant of the room in this cell of the finished temple, such as {@code HERA_LOBBY}. */
    public String name(Position room) {
        return Objects.requireNonNull(names.get(room));
    }

    private static String plainName(Room room, RoomOrigin origin, Room parent) {
        List<String> words = IdentifierWords.of(room.id().orElse(""));
        if (words.isEmpty() && origin.role().isPresent()) {
            words = parent.position().equals(room.position())
                    ? IdentifierWords.of(origin.label())
                    : ownWords(parent, origin);
            words.addAll(IdentifierWords.of(origin.role().get()));
        }
        if (words.isEmpty()) {
            words = ownWords(room, origin);
        }
        if (Character.isDigit(words.get(0).codePointAt(0))) {
            words.remove("ROOM");
            words.add(0, "ROOM");
        }
        return String.join("_", words);
    }

    private static List<String> ownWords(Room room, RoomOrigin origin) {
        for (String text : List.of(room.id().orElse(""), room.name().orElse(""), origin.label())) {
            List<String> words = IdentifierWords.of(text);
            if (!words.isEmpty()) {
                return words;
            }
        }
        return IdentifierWords.of(room.type().name());
    }

    private static String cellSuffix(Position cell) {
        return "_" + String.join("_", IdentifierWords.of(cell.floor())) + "_" + cell.row() + "_" + cell.col();
    }

    /** For rooms that even their cells do not tell apart, as on floors named {@code east wing} and {@code East-Wing}. */
    private static String uniqueSuffix(Position room) {
        return ConstantNames.hashSuffix(room.toString());
    }
}
