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
import java.util.List;
import java.util.Map;

/** Reads what a cell of a converted dungeon holds. */
final class CellReader {
    static final Shape CELL = Shape.open(
                    "a cell",
                    "row",
                    "col",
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
                    "teleport")
            .misplaced("under \"sides\"", Sides.DIRECTIONS)
            .misplaced("in a link, under \"stairs\", \"hole\" or \"teleport\"", "to", "lock")
            .misplaced("in a layout; a cell's locks go under \"sides\"", "locked", "needs")
            .misplaced("in a layout; a cell has \"chest\", \"keyDrop\" and \"potKey\"", "content", "drops", "keyId")
            .misplaced("in a layout; a cell has \"shutter\"", "lockOnEnter")
            .misplaced(Slips.IN_THE_PLAN + ", as an edit", "miniboss")
            .suspecting(Slips.CHECK);

    static final Shape LINK = Shape.open("a link", "to", "row", "col", "lock")
            .misplaced("on the cell, beside the link", CELL.keys())
            .misplaced("in a layout; a link's lock is \"lock\"", "locked", "needs")
            .suspecting(Slips.CHECK);

    private static final Keywords<CellSide> SIDES = Keywords.of(CellSide.values());
    private static final Keywords<Chest> CHESTS = Keywords.of(Chest.values());
    private static final Keywords<KeyDrop> KEY_DROPS = Keywords.of(KeyDrop.values());
    private static final Keywords<Link.Lock> LOCKS = Keywords.of(Link.Lock.values());

    private CellReader() {}

    static Cell read(JsonObject fields, Position position, List<String> floors) {
        CellBuilder cell = Cell.at(position, fields.location())
                .room(fields.get("room").text().orElse(""))
                .enemies(fields.get("enemies").integer(0, Integer.MAX_VALUE).orElse(0))
                .keyDrop(fields.get("keyDrop").keyword(KEY_DROPS))
                .potKey(fields.get("potKey").flag())
                .boss(fields.get("boss").flag())
                .puzzle(fields.get("puzzle").flag())
                .shutter(fields.get("shutter").flag())
                .entrance(fields.get("entrance").flag());
        for (Map.Entry<Direction, CellSide> side :
                Sides.keywords(fields.get("sides"), SIDES).entrySet()) {
            cell.side(side.getKey(), side.getValue());
        }
        List<Chest> chests = new ArrayList<>();
        for (JsonValue chest : fields.get("chest").oneOrList()) {
            chests.add(chest.keyword(CHESTS).orElse(Chest.OTHER));
        }
        OwnData ownData = new OwnData().add(fields);
        for (Link.Kind kind : Link.Kind.values()) {
            JsonValue value = fields.get(kind.keyword());
            if (value.isPresent()) {
                JsonObject link = value.object(LINK);
                ownData.nest(link);
                cell.link(link(link, kind, floors));
            }
        }
        return cell.chests(chests).properties(ownData.gameData()).build();
    }

    private static Link link(JsonObject link, Link.Kind kind, List<String> floors) {
        Position to = new Position(
                FloorNames.match(link.require("to").name().orElse(""), floors),
                link.require("row").coordinate().orElse(0),
                link.require("col").coordinate().orElse(0));
        return new Link(kind, to, link.get("lock").keyword(LOCKS));
    }
}
