package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.TempleBuilder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Writes a finished draft's rooms into a temple. */
final class Assembly {
    private Assembly() {}

    /** Adds the floors and rooms, and says where each room came from. */
    static Map<Position, RoomOrigin> addRooms(DraftTemple draft, TempleBuilder temple) {
        for (FloorGrid floor : draft.floors) {
            temple.floor(floor.name);
            if (floor.longerSide() > Limit.ROW_OR_COLUMN.max() + 1) {
                throw new DraftTemple.TooLarge(Limit.ROW_OR_COLUMN);
            }
        }
        Map<Position, RoomOrigin> origins = new HashMap<>();
        for (Slot slot : draft.slots) {
            Piece piece = slot.piece;
            Cell cell = piece.node.cell;
            Position position = slot.position();
            RoomBuilder room = temple.room(position, piece.type).properties(slot.properties);
            for (Direction direction : Direction.values()) {
                room.side(direction, sideOf(slot, direction));
            }
            for (Direction direction : slot.inOnly) {
                // The run ends where the Pegasus lies, so nobody ever brings it here.
                room.needs(direction, Item.PEGASUS);
            }
            fill(room, piece);
            boolean named = !cell.room().isBlank();
            if (named) {
                room.name(piece.keepsCell ? cell.room() : cell.room() + " " + capitalised(piece.role));
            }
            Optional<String> role = piece.keepsCell ? Optional.empty() : Optional.of(piece.role);
            String label = named ? cell.room() : cell.position().toString();
            origins.put(position, new RoomOrigin(cell.location(), label, cell.position(), role));
        }
        return origins;
    }

    /** Both ends of a door agree, except that a pit repeats no lock of a door that nobody can pass. */
    private static Side sideOf(Slot slot, Direction direction) {
        Side side = slot.doors.getOrDefault(direction, Side.WALL);
        boolean idle = side != Side.WALL
                && slot.is(RoomType.PIT)
                && slot.beyond(direction).inOnly.contains(direction.opposite());
        return idle ? Side.DOOR : side;
    }

    private static void fill(RoomBuilder room, Piece piece) {
        if (piece.type == RoomType.LOOT) {
            room.contents(lootOf(piece));
        } else if (piece.sealed && (!piece.items.isEmpty() || piece.gold > 0)) {
            room.drops(lootOf(piece));
        }
        if (piece.sealed) {
            room.sealed(true);
        }
        if (piece.chore != null) {
            room.chore(piece.chore);
        }
        if (piece.target != null) {
            room.target(piece.target.position()).stairsLock(piece.stairsLock);
        }
    }

    private static Loot lootOf(Piece piece) {
        String chest = piece.items.isEmpty() ? "gold" : piece.items.get(0).equals(Item.BOMB) ? "loot" : "dungeon";
        return new Loot(piece.items, piece.gold, Optional.of(chest));
    }

    private static String capitalised(String words) {
        char[] letters = words.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = i == 0 || letters[i - 1] == ' ' ? Character.toUpperCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }
}
