package dev.temples.model;

import java.util.List;

/**
 * Draws 1F of a temple for a test. Letters are rooms, and between them stand their sides: a space or {@code -} for a
 * door, {@code #} for a wall, {@code L} for a lock and {@code *} for a cracked wall. Sides between rows go on a line of
 * their own.
 */
public final class Sketch {
    private Sketch() {}

    /** E entrance, G gate, B boss, M Master Room, m miniboss, K Boss Key, k key, b Bomb, $ shop, S save, . empty. */
    public static TempleBuilder of(String... lines) {
        TempleBuilder temple = Temple.builder("sketch");
        for (int y = 0; y < lines.length; y += 2) {
            for (int x = 0; x < lines[y].length(); x += 2) {
                if (lines[y].charAt(x) != ' ') {
                    addRoom(temple, new Position("1F", y / 2, x / 2), lines, x, y);
                }
            }
        }
        return temple;
    }

    public static Position at(int row, int col) {
        return new Position("1F", row, col);
    }

    private static void addRoom(TempleBuilder temple, Position cell, String[] lines, int x, int y) {
        RoomBuilder room = switch (lines[y].charAt(x)) {
            case 'E' -> temple.room(cell, RoomType.ENTRANCE);
            case 'G' -> temple.room(cell, RoomType.GATE);
            case 'B' -> temple.room(cell, RoomType.BOSS);
            case 'M' -> temple.room(cell, RoomType.MASTER);
            case 'm' -> temple.room(cell, RoomType.MINIBOSS);
            case 'K' -> temple.room(cell, RoomType.LOOT).contents(Loot.of(Item.BOSS_KEY, Item.MAP, Item.COMPASS));
            case 'k' -> temple.room(cell, RoomType.KEY);
            case 'b' -> temple.room(cell, RoomType.LOOT).contents(Loot.of(Item.BOMB));
            case '$' -> temple.room(cell, RoomType.SHOP);
            case 'S' -> temple.room(cell, RoomType.SAVE);
            default -> temple.room(cell, RoomType.EMPTY);
        };
        for (Direction direction : Direction.values()) {
            int row = y + direction.rowStep();
            int col = x + direction.colStep();
            int mark = row >= 0 && row < lines.length && col >= 0 && col < lines[row].length()
                    ? "#L*".indexOf(lines[row].charAt(col))
                    : -1;
            if (mark >= 0) {
                room.side(
                        direction,
                        List.of(Side.WALL, Side.LOCKED, Side.BOMBABLE).get(mark));
            }
        }
    }
}
