package dev.temples.compiler.read;

import dev.temples.compiler.dungeon.Cell;
import dev.temples.compiler.dungeon.CellBuilder;
import dev.temples.compiler.dungeon.CellSide;
import dev.temples.compiler.dungeon.Chest;
import dev.temples.compiler.dungeon.KeyDrop;
import dev.temples.compiler.dungeon.Link;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what a cell of a converted dungeon holds. A plan's edits describe cells in the same words. */
public final class CellReader {
    /** The words for a side. */
    public static final Keywords<CellSide> SIDES = Keywords.of(CellSide.values());
    /** The words for a chest. */
    public static final Keywords<Chest> CHESTS = Keywords.of(Chest.values());
    /** The words for a dropped key. */
    public static final Keywords<KeyDrop> KEY_DROPS = Keywords.of(KeyDrop.values());
    /** The words for a link's lock. */
    public static final Keywords<Link.Lock> LOCKS = Keywords.of(Link.Lock.values());

    static final int MOST_ENEMIES = 10_000;

    private static final List<String> CONTENT_KEYS = List.of(
            "room",
            "sides",
            "enemies",
            "chest",
            "keyDrop",
            "potKey",
            "boss",
            "puzzle",
            "shutter",
            "entrance",
            "stairs",
            "hole",
            "teleport");

    static final Shape LINK = Shape.open("a link", "to", "row", "col", "lock")
            .misplaced("on the cell, beside the link", CONTENT_KEYS)
            .misplaced("in a layout; a link's lock is \"lock\"", "locked", "needs")
            .suspecting(Slips.CHECK);

    private CellReader() {}

    /** The shape of an object that has these keys of its own and then a cell's contents. */
    public static Shape shape(String what, String... ownKeys) {
        List<String> keys = new ArrayList<>(List.of(ownKeys));
        keys.addAll(CONTENT_KEYS);
        return Shape.open(what, keys.toArray(new String[0]))
                .misplaced("under \"sides\"", Sides.DIRECTIONS)
                .misplaced("in a link, under \"stairs\", \"hole\" or \"teleport\"", "to", "lock")
                .misplaced("in a layout; a cell's locks go under \"sides\"", "locked", "needs")
                .misplaced("in a layout; a cell has \"chest\", \"keyDrop\" and \"potKey\"", "content", "drops", "keyId")
                .misplaced("in a layout; a cell has \"shutter\"", "lockOnEnter")
                .misplaced(Slips.IN_THE_PLAN + ", as an edit", "miniboss")
                .suspecting(Slips.CHECK);
    }

    /**
     * The cell with each field that the object gives put in place of its own. Sides change one by one, at this end
     * only, and a link replaces those of its kind.
     *
     * @param fields an object of a {@link #shape}
     * @param floors the dungeon's floors, whose letter case a link need not match
     */
    public static Cell read(JsonObject fields, Cell base, Collection<String> floors) {
        CellBuilder cell = base.toBuilder()
                .room(fields.get("room").text().orElse(base.room()))
                .enemies(fields.get("enemies").integer(0, MOST_ENEMIES).orElse(base.enemies()))
                .potKey(fields.get("potKey").bool().orElse(base.potKey()))
                .boss(fields.get("boss").bool().orElse(base.boss()))
                .puzzle(fields.get("puzzle").bool().orElse(base.puzzle()))
                .shutter(fields.get("shutter").bool().orElse(base.shutter()))
                .entrance(fields.get("entrance").bool().orElse(base.entrance()));
        for (Map.Entry<Direction, CellSide> side : sides(fields.get("sides")).entrySet()) {
            cell.side(side.getKey(), side.getValue());
        }
        if (fields.get("chest").isPresent()) {
            cell.chests(chests(fields.get("chest")));
        }
        if (fields.get("keyDrop").isPresent()) {
            cell.keyDrop(fields.get("keyDrop").keyword(KEY_DROPS));
        }
        OwnData ownData = new OwnData().add(fields);
        List<Link> links = new ArrayList<>(base.links());
        for (Link.Kind kind : Link.Kind.values()) {
            JsonValue value = fields.get(kind.keyword());
            if (value.isPresent()) {
                JsonObject link = value.object(LINK);
                ownData.nest(link);
                links = withoutKind(links, kind);
                link(link, kind, floors).ifPresent(links::add);
            }
        }
        return cell.links(links).properties(ownData.over(base.properties())).build();
    }

    /** The sides that a {@code sides} object names, walls included. */
    public static Map<Direction, CellSide> sides(JsonValue value) {
        return Sides.keywords(value, SIDES);
    }

    /** The link in an object that has the keys {@code to}, {@code row}, {@code col} and {@code lock}. */
    public static Optional<Link> link(JsonObject link, Link.Kind kind, Collection<String> floors) {
        Optional<String> floor = link.require("to").name();
        Optional<Integer> row = link.require("row").coordinate();
        Optional<Integer> col = link.require("col").coordinate();
        Optional<Link.Lock> lock = link.get("lock").keyword(LOCKS);
        if (floor.isEmpty() || row.isEmpty() || col.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                new Link(kind, new Position(FloorNames.match(floor.get(), floors), row.get(), col.get()), lock));
    }

    private static List<Chest> chests(JsonValue value) {
        List<Chest> chests = new ArrayList<>();
        for (JsonValue chest : value.oneOrList()) {
            chests.add(chest.keyword(CHESTS).orElse(Chest.OTHER));
        }
        return chests;
    }

    private static List<Link> withoutKind(List<Link> links, Link.Kind kind) {
        List<Link> others = new ArrayList<>();
        for (Link link : links) {
            if (link.kind() != kind) {
                others.add(link);
            }
        }
        return others;
    }
}
