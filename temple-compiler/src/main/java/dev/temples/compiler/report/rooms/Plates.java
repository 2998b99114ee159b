package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.internal.Wording;
import dev.temples.model.Connection;
import dev.temples.model.Dungeon;
import dev.temples.model.Floor;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines beneath a room's name: what it does to switches, and the passages that leave it. */
final class Plates {
    /** The room's card has the rest. */
    private static final int MOST = 5;

    private static final int WIDTH = RoomGrid.ROOM_WIDTH - 8;

    /** One line. It leads to the room numbered {@code to}, unless that is negative. */
    private record Plate(Badge icon, String text, String tooltip, int to, List<Badge> barriers) {}

    private final Temple temple;
    private final Badges badges;
    private final Map<Position, List<Plate>> plates = new HashMap<>();

    Plates(Temple temple, Badges badges) {
        this.temple = temple;
        this.badges = badges;
        for (Room room : temple.rooms(RoomType.ENTRANCE)) {
            addStart(room, temple.mechanics());
        }
        for (Dungeon dungeon : temple.mechanics().dungeons()) {
            String tooltip = "A restart in " + dungeon.name() + " lands here";
            dungeon.restartAt().ifPresent(cell -> add(cell, Badge.of(Symbol.RESTART), "restart", tooltip));
        }
        for (Thing thing : World.of(temple).things()) {
            addOwn(thing);
        }
        for (Connection connection : temple.mechanics().connections()) {
            addPassage(connection, connection.from());
            if (connection.bothWays()) {
                addPassage(connection, connection.to());
            }
        }
    }

    private void add(Position cell, Plate plate) {
        plates.computeIfAbsent(cell, absent -> new ArrayList<>()).add(plate);
    }

    private void add(Position cell, Badge icon, String text, String tooltip) {
        add(cell, new Plate(icon, text, tooltip, -1, List.of()));
    }

    private List<Plate> of(Position cell) {
        return plates.getOrDefault(cell, List.of());
    }

    private void addStart(Room room, Mechanics mechanics) {
        if (!mechanics.brings().isEmpty()) {
            String items = Captions.items(mechanics.brings());
            add(room.position(), Badge.of(Symbol.BROUGHT), items, "The hero brings " + items);
        }
        if (!mechanics.mayBring().isEmpty()) {
            String items = Captions.items(mechanics.mayBring());
            add(room.position(), Badge.of(Symbol.BROUGHT), "maybe " + items, "The hero may bring " + items);
        }
        if (mechanics.restart()) {
            String text = mechanics.restartsInPlace() ? "anywhere" : "restart";
            add(room.position(), Badge.of(Symbol.RESTART), text, Captions.restart(mechanics));
        }
    }

    private void addOwn(Thing thing) {
        List<Setting> sets = thing.sets();
        if (Captions.isLever(thing)) {
            String name = sets.get(0).switchName();
            String text = sets.size() == 1 ? Captions.setting(sets.get(0)) : name;
            add(thing.tile(), badges.lever(name), text, "A lever sets " + Captions.choice(sets));
            return;
        }
        for (Setting setting : sets) {
            Badge badge = badges.sets(thing, setting);
            add(thing.tile(), badge, badge.caption(), badge.label() + " to " + setting.state());
        }
        for (Badge trait : thing.kind() == Thing.Kind.SWITCH ? List.<Badge>of() : Badges.traits(thing)) {
            add(thing.tile(), trait, trait.caption(), trait.label());
        }
    }

    /** A room's connections are the last of its exits, in their order, so the next one without a plate is this one. */
    private void addPassage(Connection connection, Position from) {
        int skip = 0;
        for (Plate plate : of(from)) {
            skip += plate.to() >= 0 ? 1 : 0;
        }
        for (Passage passage : temple.exits(from)) {
            if (passage.kind() == Passage.Kind.PASSAGE && skip-- == 0) {
                Position to = passage.to();
                String cell = to.floor().equals(from.floor()) ? "(" + to.row() + "," + to.col() + ")" : to.label();
                String tooltip = Captions.passage(temple, passage) + ": to "
                        + temple.room(to).label();
                Badge icon = Badge.of(connection.bothWays() ? Symbol.PASSAGE_AND_BACK : Symbol.PASSAGE);
                add(from, new Plate(icon, cell, tooltip, World.of(temple).number(to), badges.barriers(passage)));
                return;
            }
        }
    }

    /** How many lines a room shows. */
    int count(Room room) {
        return Math.min(MOST, of(room.position()).size());
    }

    int most(Floor floor) {
        int most = 0;
        for (Room room : floor.rooms()) {
            most = Math.max(most, count(room));
        }
        return most;
    }

    /** Draws a room's lines downwards from this height. */
    void paint(Room room, int top, Canvas canvas) {
        List<Plate> all = of(room.position());
        for (int line = 0; line < count(room); line++) {
            int y = top + line * RoomGrid.PLATE_HEIGHT;
            if (line == MOST - 1 && all.size() > MOST) {
                canvas.label("unnamed", 0, y + 12, "and " + (all.size() - line) + " more");
            } else {
                paint(all.get(line), y, canvas);
            }
        }
    }

    private static void paint(Plate plate, int top, Canvas canvas) {
        canvas.add("<g class=\"plate\"").attribute("data-to", plate.to() < 0 ? "" : Integer.toString(plate.to()));
        canvas.add("><title>{}</title>", Wording.capitalised(plate.tooltip()));
        canvas.rectangle("", -WIDTH / 2, top, WIDTH, RoomGrid.PLATE_HEIGHT - 2, 4);
        canvas.draw(plate.icon(), -WIDTH / 2 + 9, top + 8, 14);
        int right = WIDTH / 2 + (plate.barriers().isEmpty() ? 0 : 6);
        for (Badge barrier : plate.barriers()) {
            right -= Canvas.barrierWidth(barrier);
        }
        String text = Lettering.clip(plate.text(), Math.max(24, (right + WIDTH / 2 - 18) * 11 / 10));
        canvas.label("", -WIDTH / 2 + 18, top + 12, text);
        canvas.drawBarriers(plate.barriers(), right, top + 8, plate.tooltip());
        canvas.add("</g>");
    }
}
