package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Play;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The floor of a losing play's last move, in ASCII. */
final class RoomSketch {
    private static final int MAX_COLUMNS = 11;
    private static final int MAX_ROWS = 14;
    private static final int MOST_PASSAGES = 8;
    private static final int MARGIN = 5;
    private static final int CELL = 7;
    private static final int DOOR = 3;

    private final Temple temple;
    private final Badges badges;
    /** Where the hero makes the last move, and the side of its door if it uses one. */
    private final Position hero;

    private final @Nullable Direction fatalSide;
    private final String pointer;
    private final Set<String> legend;

    /** What the marks mean is added to the legend. */
    RoomSketch(Temple temple, Play play, Set<String> legend) {
        this.temple = temple;
        this.badges = new Badges(temple);
        this.hero = play.last().from();
        this.fatalSide = Doorway.sideOf(play.last());
        this.pointer = "<- " + play.ending();
        this.legend = legend;
    }

    /** The lines, or none if the floor is too large to read. */
    List<String> draw(Floor floor) {
        RoomGrid grid = RoomGrid.of(floor, 0);
        Axis rows = grid.rows();
        Axis columns = grid.columns();
        if (columns.size() > MAX_COLUMNS || rows.size() > MAX_ROWS) {
            return List.of();
        }
        legend.add(fatalSide == null ? "*...* the hero's last move" : "@...@ the hero   * the last move");
        StringBuilder header = new StringBuilder(" ".repeat(MARGIN));
        for (int slot = 0; slot < columns.size(); slot++) {
            header.append(centred(Integer.toString(columns.line(slot)), CELL)).append(" ".repeat(DOOR));
        }
        List<String> lines = new ArrayList<>();
        lines.add("Floor " + Wording.oneLine(floor.name()) + ":");
        lines.add(header.toString().stripTrailing());
        for (int slot = 0; slot < rows.size(); slot++) {
            StringBuilder rooms = new StringBuilder(centred(Integer.toString(rows.line(slot)), MARGIN));
            StringBuilder doors = new StringBuilder(" ".repeat(MARGIN));
            for (int column = 0; column < columns.size(); column++) {
                Position cell = new Position(floor.name(), rows.line(slot), columns.line(column));
                rooms.append(room(cell)).append(door(cell, Direction.EAST));
                doors.append(centred(door(cell, Direction.SOUTH), CELL)).append(" ".repeat(DOOR));
            }
            lines.add(finished(rooms));
            if (slot < rows.size() - 1) {
                lines.add(finished(doors));
            }
        }
        addPassages(floor, lines);
        return lines;
    }

    private String finished(StringBuilder line) {
        return line.indexOf("*") < 0 ? line.toString().stripTrailing() : line + pointer;
    }

    private String room(Position cell) {
        Room room = temple.roomAt(cell).orElse(null);
        if (room == null) {
            return " ".repeat(CELL);
        }
        String word = centred(word(room), CELL - 2);
        if (cell.equals(hero)) {
            return fatalSide == null ? "*" + word + "*" : "@" + word + "@";
        }
        if (room.lock().isPresent() || !room.mechanics().needs().isAlways()) {
            legend.add("{...} what it offers is locked or has a condition");
            return "{" + word + "}";
        }
        return "[" + word + "]";
    }

    /** What opens doors matters most to a lost temple, so it goes before a room's type. */
    private String word(Room room) {
        int keys = room.loot().count(Item.SMALL_KEY);
        if (room.type() == RoomType.BOSS) {
            return "BOSS";
        }
        if (room.loot().count(Item.BOSS_KEY) > 0) {
            legend.add("B.Key Boss Key");
            return "B.Key";
        }
        if (keys > 0) {
            return keys == 1 ? "key" : keys < 10 ? keys + "keys" : "keys";
        }
        if (room.loot().count(Item.BOMB) > 0) {
            return "bomb";
        }
        if (!room.mechanics().levers().isEmpty()) {
            return "lever";
        }
        if (!room.mechanics().onEnter().isEmpty() || !room.mechanics().onTake().isEmpty()) {
            legend.add("sets: entering or taking sets a switch");
            return "sets";
        }
        for (Amount amount : room.loot().amounts()) {
            if (temple.spends(amount.item())) {
                legend.add("K.itm another spent item");
                return "K.itm";
            }
        }
        return RoomLook.of(room.type()).word();
    }

    /** Three characters: what bars the door in the middle, and an arrow if it does so one way only. */
    private String door(Position cell, Direction side) {
        Doorway doorway = Doorway.at(temple, cell, side);
        if (doorway == null) {
            return " ".repeat(DOOR);
        }
        boolean east = side == Direction.EAST;
        char[] marks = (east ? "---" : " | ").toCharArray();
        Passage forth = doorway.forth();
        Passage back = doorway.back();
        if (doorway.shared() != null) {
            marks[1] = barrier(doorway.shared(), marks[1]);
        } else if (isBarred(forth) && isBarred(back)) {
            marks[1] = '?';
            legend.add("? barred differently each way");
        } else {
            boolean forwards = back == null || isBarred(forth);
            marks[1] = barrier(forwards ? forth : back, marks[1]);
            marks[forwards ? 2 : 0] = (east ? "<>" : "^v").charAt(forwards ? 1 : 0);
            legend.add(forth == null || back == null ? "--> |v one way only" : "-L> Lv barred only that way");
        }
        boolean isFatal =
                cell.equals(hero) ? fatalSide == side : cell.step(side).equals(hero) && fatalSide == side.opposite();
        return isFatal ? new String(marks).replace('-', '*').replace(' ', '*') : new String(marks);
    }

    private static boolean isBarred(@Nullable Passage passage) {
        return passage != null && !passage.isFree();
    }

    private char barrier(@Nullable Passage passage, char open) {
        if (passage == null || passage.isFree()) {
            return open;
        }
        Badge first = badges.barriers(passage).get(0);
        String entry = switch (first.symbol()) {
            case SMALL_LOCK -> "L small lock";
            case CRACKED_WALL -> "% cracked wall";
            case BOSS_DOOR -> "B Boss door";
            case ITEM_GATE -> "I needs an item";
            case ITEM_LOCK -> "K lock for another spent item";
            case PRICE -> "$ has a price";
            case SHORTCUT -> "S shortcut";
            case SWITCH_GATE -> "~ needs a switch";
            default -> "C needs a condition";
        };
        legend.add(entry);
        return entry.charAt(0);
    }

    /** Passages join any two rooms, so they are listed and not drawn. */
    private void addPassages(Floor floor, List<String> lines) {
        List<Connection> all = temple.mechanics().connections().stream()
                .filter(way -> way.from().floor().equals(floor.name())
                        || way.to().floor().equals(floor.name()))
                .toList();
        for (Connection way : all.subList(0, Math.min(all.size(), MOST_PASSAGES))) {
            String needs = Captions.needs(temple, way.lock(), way.price(), way.needs());
            lines.add(Wording.oneLine("Passage " + way.from().label() + (way.bothWays() ? " <-> " : " -> ")
                    + way.to().label() + (needs.isEmpty() ? "" : ", needs " + needs)));
        }
        if (all.size() > MOST_PASSAGES) {
            lines.add("... and " + Wording.count(all.size() - MOST_PASSAGES, "more passage"));
        }
    }

    private static String centred(String text, int width) {
        int left = (width - text.length()) / 2;
        return " ".repeat(left) + text + " ".repeat(width - text.length() - left);
    }
}
