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
import dev.temples.model.Amount;
import dev.temples.model.Connection;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.World;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws rooms: a tile with a row of symbols above the name. Coordinates count from the tile's centre. */
final class RoomPainter {
    private static final int ICON_Y = -17;
    private static final int NAME_WIDTH = RoomGrid.ROOM_WIDTH - 18;
    private static final int PLATES_Y = 34;

    private final Temple temple;
    private final World world;
    private final Badges badges;
    private final Plates plates;
    private final Set<Position> oneWayLandings = new HashSet<>();

    RoomPainter(Temple temple, Badges badges, Plates plates) {
        this.temple = temple;
        this.badges = badges;
        this.plates = plates;
        world = World.of(temple);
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
        RoomLook look = RoomLook.of(room.type());
        String style = ("room " + look.tint()).strip() + (room.sealed() ? " sealed" : "");
        String loot = RoomLook.loot(room);
        canvas.groupAt(grid.x(cell), grid.y(cell)).add(" class=\"{}\" data-room=\"{}\">", style, world.number(cell));
        canvas.add("<title>{}{}{}</title>", Wording.capitalised(room.label()), loot.isEmpty() ? "" : ": ", loot);
        grid.outline("tile", 0, 5, canvas);
        if (room.sealed()) {
            grid.outline("seal", 4, 2, canvas);
            canvas.explain(Symbol.SEALED);
        }
        int lift = plates.count(room) * RoomGrid.PLATE_HEIGHT / 2;
        if (lift > 0) {
            canvas.groupAt(0, -lift).add(">");
        }
        if (look.symbol() != null && room.type().isLink()) {
            paintLink(room, look.symbol(), canvas);
        } else {
            paintSymbols(room, look.symbol(), canvas);
        }
        paintName(room, canvas);
        plates.paint(room, PLATES_Y, canvas);
        canvas.add(lift > 0 ? "</g>" : "");
        paintBarriers(room, -grid.roomHeight() / 2 + 2, canvas);
        if (oneWayLandings.contains(cell)) {
            canvas.draw(Symbol.LANDING, -RoomGrid.ROOM_WIDTH / 2 + 1, grid.roomHeight() / 2 - 1, 16);
        }
        canvas.add("</g>\n");
    }

    /** What bars the room's link, loot, levers or goal, from its top right corner leftwards. */
    private void paintBarriers(Room room, int y, Canvas canvas) {
        Passage link = link(room);
        List<Badge> barriers = link == null ? List.of() : badges.barriers(link);
        String tooltip = link == null ? "" : Captions.passage(temple, link);
        for (Thing thing : world.place(room.position()).things()) {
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
        if (link == null) {
            canvas.add("<g class=\"link\">");
        } else {
            String way = Wording.capitalised(Captions.passage(temple, link));
            canvas.add("<g class=\"link\" data-to=\"{}\">", world.number(link.to()));
            canvas.add("<title>{}: to {}</title>", way, temple.room(link.to()).label());
        }
        canvas.rectangle("", -41, -32, 82, 30, 6);
        canvas.draw(symbol, -25, ICON_Y, 24);
        if (link == null) {
            canvas.label("", 14, -13, "nowhere");
        } else {
            canvas.label("", 14, -19, "to " + Lettering.clip(link.to().floor(), 34));
            canvas.label("", 14, -7, "(" + link.to().row() + "," + link.to().col() + ")");
        }
        canvas.add("</g>");
    }

    private void paintSymbols(Room room, @Nullable Symbol type, Canvas canvas) {
        // The Master Room's own symbol stands for its Pegasus.
        Thing held = room.type() == RoomType.MASTER ? null : world.lootOf(room).orElse(null);
        Collection<Heap> loot = held == null ? List.of() : heaps(held);
        int typeWidth = type == null ? 0 : 28;
        int size = Math.min(type == null ? 26 : 22, (NAME_WIDTH + 8 - typeWidth) / Math.max(1, loot.size()));
        int x = -(typeWidth + size * loot.size()) / 2;
        if (type != null) {
            canvas.draw(type, x + typeWidth / 2, ICON_Y, 26);
        }
        if (held == null || loot.isEmpty()) {
            return;
        }
        canvas.add("<g data-state=\"{}\">", StateKeys.used(held));
        x += typeWidth + size / 2;
        for (Heap heap : loot) {
            canvas.draw(heap.badge, x, ICON_Y, size);
            if (heap.count > 1) {
                canvas.label("count", x + size / 2 - 2, -5, Integer.toString(heap.count));
            }
            x += size;
        }
        canvas.add("</g>");
    }

    /** So many items that are drawn alike. */
    private record Heap(Badge badge, int count) {}

    private Collection<Heap> heaps(Thing held) {
        Map<String, Heap> heaps = new LinkedHashMap<>();
        for (Amount amount : Amount.of(world.itemsOf(held))) {
            Badge badge = badges.item(amount.item());
            Heap known = heaps.getOrDefault(badge.label(), new Heap(badge, 0));
            heaps.put(badge.label(), new Heap(known.badge, known.count + amount.count()));
        }
        if (held.loot().gold() > 0) {
            Badge gold = Badge.of(Symbol.GOLD);
            heaps.putIfAbsent(gold.label(), new Heap(gold, 1));
        }
        return heaps.values();
    }

    private static void paintName(Room room, Markup svg) {
        boolean named = RoomLook.isNamed(room);
        boolean bare = room.type() == RoomType.EMPTY;
        // Messages call a room with no name by its token.
        String unnamed =
                (bare ? "" : RoomLook.name(room.type())) + " " + room.token().orElse("");
        List<String> lines = Lettering.wrap(named ? room.title() : unnamed, NAME_WIDTH, bare ? 4 : 3);
        int lineHeight = lines.size() == 3 && !bare ? 11 : 12;
        int y = (bare ? 4 : 19) - (lines.size() - 1) * lineHeight / 2;
        for (String line : lines) {
            svg.add("<text").attribute("class", named ? "" : "unnamed").add(" y=\"{}\">{}</text>", y, line);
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
}
