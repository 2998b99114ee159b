package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.internal.Wording;
import dev.temples.model.Connection;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Totals;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws rooms: a tile with a row of symbols above the name. Coordinates count from the tile's centre. */
final class RoomPainter {
    private static final int ICON_Y = -17;
    private static final int NAME_WIDTH = RoomGrid.ROOM_WIDTH - 18;
    private static final int PLATES_Y = 34;

    private final Temple temple;
    private final Badges badges;
    private final Plates plates;
    private final Set<Position> oneWayLandings = new HashSet<>();

    RoomPainter(Temple temple, Badges badges, Plates plates) {
        this.temple = temple;
        this.badges = badges;
        this.plates = plates;
        for (Room room : temple.rooms()) {
            Passage link = link(room);
            if (link != null) {
                Passage back = link(temple.room(link.to()));
                if (back == null || !back.to().equals(room.position())) {
                    oneWayLandings.add(link.to());
                }
            }
        }
        for (Connection connection : temple.mechanics().connections()) {
            if (!connection.bothWays()) {
                oneWayLandings.add(connection.to());
            }
        }
    }

    void paint(Room room, RoomGrid grid, Canvas canvas) {
        Position cell = room.position();
        Markup svg = canvas.groupAt(grid.cells().x(cell), grid.cells().y(cell));
        svg.raw(" class=\"room").raw(tint(room.type())).raw(room.sealed() ? " sealed\"" : "\"");
        svg.attribute("data-room", World.of(temple).number(cell)).raw(">");
        String loot = RoomCaptions.loot(room);
        svg.element("title", Wording.capitalised(loot.isEmpty() ? room.label() : room.label() + ": " + loot));
        grid.outline("tile", 0, 5, svg);
        if (room.sealed()) {
            grid.outline("seal", 4, 2, svg);
            canvas.explain(Symbol.SEALED);
        }
        if (plates.count(room) == 0) {
            paintContents(room, canvas);
        } else {
            canvas.groupAt(0, -plates.count(room) * RoomGrid.PLATE_HEIGHT / 2).raw(">");
            paintContents(room, canvas);
            plates.paint(room, PLATES_Y, canvas);
            svg.raw("</g>");
        }
        paintBarriers(room, -grid.roomHeight() / 2 + 2, canvas);
        if (oneWayLandings.contains(cell)) {
            canvas.draw(Symbol.LANDING, -RoomGrid.ROOM_WIDTH / 2 + 1, grid.roomHeight() / 2 - 1, 16);
        }
        svg.raw("</g>\n");
    }

    private void paintContents(Room room, Canvas canvas) {
        Symbol symbol = symbol(room.type());
        if (symbol != null && room.type().isLink()) {
            paintLink(room, symbol, canvas);
        } else {
            paintSymbols(room, symbol, canvas);
        }
        paintName(room, canvas.svg);
    }

    /** What bars the room's link, loot, levers or goal, from its top right corner leftwards. */
    private void paintBarriers(Room room, int y, Canvas canvas) {
        Passage link = link(room);
        List<Badge> barriers = link == null ? List.of() : badges.barriers(link);
        String tooltip = link == null ? "" : Captions.passage(temple, link);
        for (Thing thing : World.of(temple).place(room.position()).things()) {
            if (barriers.isEmpty() && thing.kind() != Thing.Kind.DOOR) {
                barriers = badges.barriers(thing);
                tooltip = "needs " + Captions.needs(temple, thing);
            }
        }
        int right = RoomGrid.ROOM_WIDTH / 2 + 8;
        for (Badge barrier : barriers) {
            canvas.drawBarrier(barrier, right - Canvas.barrierWidth(barrier) / 2, y, tooltip);
            right -= Canvas.barrierWidth(barrier);
        }
    }

    /** A plate that names the landing. */
    private void paintLink(Room room, Symbol symbol, Canvas canvas) {
        Passage link = link(room);
        Markup svg = canvas.svg.raw("<g class=\"link\"");
        if (link == null) {
            svg.raw(">");
        } else {
            String way = Wording.capitalised(Captions.passage(temple, link));
            svg.attribute("data-to", World.of(temple).number(link.to())).raw(">");
            svg.element("title", way + ": to " + temple.room(link.to()).label());
        }
        svg.rectangle("", -41, -32, 82, 30, 6);
        canvas.draw(symbol, -25, ICON_Y, 24);
        if (link == null) {
            svg.label("", 14, -13, "nowhere");
        } else {
            svg.label("", 14, -19, "to " + Lettering.clip(link.to().floor(), 34));
            svg.label("", 14, -7, "(" + link.to().row() + "," + link.to().col() + ")");
        }
        svg.raw("</g>");
    }

    private void paintSymbols(Room room, @Nullable Symbol type, Canvas canvas) {
        List<Badge> loot = new ArrayList<>();
        List<Integer> counts = new ArrayList<>();
        // The Master Room's own symbol stands for its Pegasus.
        Thing held = World.of(temple).lootOf(room).orElse(null);
        if (held != null && room.type() != RoomType.MASTER) {
            Totals.of(World.of(temple).itemsOf(held))
                    .forEach((item, count) -> count(badges.item(item), count, loot, counts));
            if (room.loot().gold() > 0 && !temple.spends(Item.GOLD)) {
                count(Badge.of(Symbol.GOLD), 1, loot, counts);
            }
        }
        int typeWidth = type == null ? 0 : 28;
        int size = Math.min(type == null ? 26 : 22, (NAME_WIDTH + 8 - typeWidth) / Math.max(1, loot.size()));
        int x = -(typeWidth + size * loot.size()) / 2;
        if (type != null) {
            canvas.draw(type, x + typeWidth / 2, ICON_Y, 26);
        }
        if (held == null || loot.isEmpty()) {
            return;
        }
        canvas.svg
                .raw("<g")
                .attribute(StateKeys.ATTRIBUTE, StateKeys.used(held))
                .raw(">");
        x += typeWidth + size / 2;
        for (int i = 0; i < loot.size(); i++, x += size) {
            canvas.draw(loot.get(i), x, ICON_Y, size);
            if (counts.get(i) > 1) {
                canvas.svg.label("count", x + size / 2 - 2, -5, counts.get(i).toString());
            }
        }
        canvas.svg.raw("</g>");
    }

    private static void count(Badge badge, int count, List<Badge> loot, List<Integer> counts) {
        for (int i = 0; i < loot.size(); i++) {
            if (loot.get(i).label().equals(badge.label())) {
                counts.set(i, counts.get(i) + count);
                return;
            }
        }
        loot.add(badge);
        counts.add(count);
    }

    private static void paintName(Room room, Markup svg) {
        boolean named = room.name().isPresent() || room.id().isPresent();
        boolean bare = room.type() == RoomType.EMPTY;
        // Messages call a room with no name by its token.
        String unnamed = ((bare ? "" : RoomCaptions.type(room.type())) + " "
                        + room.token().orElse(""))
                .strip();
        List<String> lines = Lettering.wrap(named ? room.title() : unnamed, NAME_WIDTH, bare ? 4 : 3);
        int lineHeight = lines.size() == 3 && !bare ? 11 : 12;
        int y = (bare ? 4 : 19) - (lines.size() - 1) * lineHeight / 2;
        for (String line : lines) {
            svg.raw(named ? "<text" : "<text class=\"unnamed\"").attribute("y", y);
            svg.raw(">").text(line).raw("</text>");
            y += lineHeight;
        }
    }

    private @Nullable Passage link(Room room) {
        if (room.type().isLink()) {
            for (Passage passage : temple.exits(room.position())) {
                if (passage.kind() != Passage.Kind.DOOR && passage.kind() != Passage.Kind.PASSAGE) {
                    return passage;
                }
            }
        }
        return null;
    }

    private static @Nullable Symbol symbol(RoomType type) {
        return switch (type) {
            case EMPTY, KEY -> null;
            case ENTRANCE -> Symbol.ENTRANCE;
            case GATE -> Symbol.GATE;
            case GOAL -> Symbol.GOAL;
            case MONSTER -> Symbol.MONSTER;
            case MINIBOSS -> Symbol.MINIBOSS;
            case BOSS -> Symbol.BOSS;
            case MASTER -> Symbol.MASTER;
            case LOOT -> Symbol.CHEST;
            case PUZZLE -> Symbol.PUZZLE;
            case TRAP -> Symbol.TRAP;
            case SHOP -> Symbol.SHOP;
            case SAVE -> Symbol.SAVE;
            case CAMP -> Symbol.CAMP;
            case HEALTH -> Symbol.HEALTH;
            case MANA -> Symbol.MANA;
            case STAIRS_UP -> Symbol.STAIRS_UP;
            case STAIRS_DOWN -> Symbol.STAIRS_DOWN;
            case PIT -> Symbol.PIT;
            case TELEPORT -> Symbol.TELEPORT;
        };
    }

    private static String tint(RoomType type) {
        return switch (type) {
            case EMPTY, PUZZLE, TRAP -> "";
            case ENTRANCE, GATE, GOAL -> " way-in";
            case MONSTER, MINIBOSS -> " fight";
            case BOSS -> " lair";
            case MASTER, LOOT, KEY -> " treasure";
            case SHOP, SAVE, CAMP, HEALTH, MANA -> " rest";
            case STAIRS_UP, STAIRS_DOWN, PIT, TELEPORT -> " travel";
        };
    }
}
