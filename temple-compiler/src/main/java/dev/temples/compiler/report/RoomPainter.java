package dev.temples.compiler.report;

import dev.temples.internal.Wording;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws rooms: a tile with a row of symbols above the name. Coordinates count from the tile's centre. */
final class RoomPainter {
    private static final int ICON_Y = -17;
    private static final int NAME_WIDTH = Grid.ROOM_WIDTH - 14;
    private static final String TILE = rectangle("tile", 0, 5);
    private static final String SEAL = rectangle("seal", 4, 2);

    private final Temple temple;
    private final RoomIndex index;
    private final Set<Position> oneWayLandings = new HashSet<>();

    RoomPainter(Temple temple, RoomIndex index) {
        this.temple = temple;
        this.index = index;
        for (Room room : temple.rooms()) {
            Passage link = link(room);
            if (link != null) {
                Passage back = link(temple.room(link.to()));
                if (back == null || !back.to().equals(room.position())) {
                    oneWayLandings.add(link.to());
                }
            }
        }
    }

    /** A rectangle that lies this far inside a room's edge. */
    static String rectangle(String style, int inset, int radius) {
        int width = Grid.ROOM_WIDTH - 2 * inset;
        int height = Grid.ROOM_HEIGHT - 2 * inset;
        Markup rect = new Markup().raw("<rect").attribute("class", style);
        rect.attribute("x", -width / 2).attribute("y", -height / 2);
        rect.attribute("width", width).attribute("height", height).attribute("rx", radius);
        return rect.raw("/>").toString();
    }

    void paint(Room room, Grid grid, Canvas canvas) {
        Position cell = room.position();
        Markup svg = canvas.groupAt(grid.x(cell), grid.y(cell));
        svg.raw(" class=\"room").raw(tint(room.type())).raw(room.sealed() ? " sealed\"" : "\"");
        svg.attribute("data-room", index.of(cell)).raw(">");
        String loot = Captions.loot(room);
        svg.element("title", Wording.capitalised(loot.isEmpty() ? room.label() : room.label() + ": " + loot));
        svg.raw(TILE);
        if (room.sealed()) {
            svg.raw(SEAL);
            canvas.explain(Symbol.SEALED);
        }
        Symbol symbol = symbol(room.type());
        if (symbol != null && room.type().isLink()) {
            paintLink(room, symbol, canvas);
        } else {
            paintSymbols(room, symbol, canvas);
        }
        paintName(room, svg);
        if (oneWayLandings.contains(cell)) {
            canvas.draw(Symbol.LANDING, -Grid.ROOM_WIDTH / 2 + 1, Grid.ROOM_HEIGHT / 2 - 1, 16);
        }
        svg.raw("</g>\n");
    }

    /** A plate that names the landing, with whatever bars the way on its corner. */
    private void paintLink(Room room, Symbol symbol, Canvas canvas) {
        Passage link = link(room);
        Markup svg = canvas.svg.raw("<g class=\"link\"");
        if (link == null) {
            svg.raw(">");
        } else {
            svg.attribute("data-to", index.of(link.to())).raw(">");
            svg.element(
                    "title",
                    Wording.capitalised(Captions.passage(link)) + ": to "
                            + temple.room(link.to()).label());
        }
        svg.raw("<rect x=\"-41\" y=\"-32\" width=\"82\" height=\"30\" rx=\"6\"/>");
        canvas.draw(symbol, -25, ICON_Y, 24);
        if (link == null) {
            svg.raw("<text x=\"14\" y=\"-13\">nowhere</text></g>");
            return;
        }
        svg.raw("<text x=\"14\" y=\"-19\">to ").text(Lettering.clip(link.to().floor(), 34));
        svg.raw("</text><text x=\"14\" y=\"-7\">(")
                .number(link.to().row())
                .raw(",")
                .number(link.to().col());
        svg.raw(")</text></g>");
        DoorPainter.paintBarriers(link, canvas, Grid.ROOM_WIDTH / 2 - 3, -Grid.ROOM_HEIGHT / 2 + 2, 0, 0);
    }

    private void paintSymbols(Room room, @Nullable Symbol type, Canvas canvas) {
        Map<Symbol, Integer> loot = loot(room);
        if (type == null && loot.isEmpty()) {
            return;
        }
        int typeWidth = type == null ? 0 : 28;
        int size = type == null ? 26 : Math.min(22, (NAME_WIDTH + 4 - typeWidth) / Math.max(1, loot.size()));
        int x = -(typeWidth + size * loot.size()) / 2;
        if (type != null) {
            canvas.draw(type, x + typeWidth / 2, ICON_Y, 26);
        }
        if (loot.isEmpty()) {
            return;
        }
        canvas.svg
                .raw("<g")
                .attribute(StateKeys.ATTRIBUTE, StateKeys.loot(index.of(room.position())))
                .raw(">");
        x += typeWidth + size / 2;
        for (Map.Entry<Symbol, Integer> entry : loot.entrySet()) {
            canvas.draw(entry.getKey(), x, ICON_Y, size);
            if (entry.getValue() > 1) {
                canvas.svg.raw("<text class=\"count\" y=\"-5\"").attribute("x", x + size / 2 - 2);
                canvas.svg.raw(">").number(entry.getValue()).raw("</text>");
            }
            x += size;
        }
        canvas.svg.raw("</g>");
    }

    /** The Master Room's own symbol stands for its Pegasus. */
    private static Map<Symbol, Integer> loot(Room room) {
        Map<Symbol, Integer> counts = new EnumMap<>(Symbol.class);
        if (room.type() != RoomType.MASTER) {
            for (Item item : room.loot().items()) {
                Symbol symbol = Symbol.of(item);
                counts.put(symbol, counts.getOrDefault(symbol, 0) + 1);
            }
            if (room.loot().gold() > 0) {
                counts.put(Symbol.GOLD, 1);
            }
        }
        return counts;
    }

    private static void paintName(Room room, Markup svg) {
        boolean named = room.name().isPresent() || room.id().isPresent();
        boolean bare = room.type() == RoomType.EMPTY;
        if (bare && !named) {
            return;
        }
        List<String> lines =
                Lettering.wrap(named ? room.title() : Captions.type(room.type()), NAME_WIDTH, bare ? 4 : 3);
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
                if (passage.kind() != Passage.Kind.DOOR) {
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
            case GATE, GOAL -> Symbol.GATE;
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
