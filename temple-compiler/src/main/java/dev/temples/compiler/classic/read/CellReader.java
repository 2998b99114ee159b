package dev.temples.compiler.classic.read;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellBuilder;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.FileKinds;
import dev.temples.compiler.read.fields.CompassFields;
import dev.temples.model.Position;
import java.util.List;

/** Reads what a cell of a converted dungeon holds. */
final class CellReader {
    private static final Shape FLAT_CELL = Shape.open("a cell", "row", "col")
            .and(CellFields.CONTENTS)
            .and("potKey", "boss", "puzzle", "shutter", "entrance")
            .and(CellFields.LINKS)
            .misplaced("under \"sides\"", CompassFields.DIRECTIONS)
            .misplaced("in a link, under \"stairs\", \"hole\" or \"teleport\"", "to", "lock")
            .misplaced("in a layout; a cell's locks go under \"sides\"", "locked", "needs")
            .misplaced("in a layout; a cell has \"chest\", \"keyDrop\" and \"potKey\"", "content", "drops", "keyId")
            .misplaced("in a layout", "sets", "onEnter", "onTake", "automatic")
            .misplaced("in a layout; a cell has \"shutter\"", "lockOnEnter")
            .misplaced(FileKinds.IN_THE_PLAN + ", as an edit", "miniboss");

    private static final Shape LINK = Shape.open("a link", "to", "row", "col", "lock")
            .misplaced("on the cell, beside the link", FLAT_CELL.keys())
            .misplaced("in a layout; a link's lock is \"lock\"", "locked", "needs");

    static final Shape CELL =
            FLAT_CELL.holding("stairs", LINK).holding("hole", LINK).holding("teleport", LINK);

    private CellReader() {}

    static Cell read(JsonObject fields, Position position, List<String> floors) {
        CellBuilder cell = Cell.at(position, fields.location())
                .room(fields.get("room").text().orElse(""))
                .enemies(fields.get("enemies").integer(0, Integer.MAX_VALUE).orElse(0))
                .chests(CellFields.chests(fields))
                .keyDrop(CellFields.keyDrop(fields));
        for (CellFlag flag : CellFlag.IN_A_FILE) {
            cell.flag(flag, fields.get(flag.key).flag());
        }
        OwnData ownData = new OwnData().add(fields);
        CellFields.sides(fields, ownData).forEach(cell::side);
        for (Link.Kind kind : Link.Kind.values()) {
            JsonValue value = fields.get(kind.keyword());
            if (value.isPresent()) {
                JsonObject link = value.object(LINK);
                ownData.nest(link);
                cell.link(link(link, kind, floors));
            }
        }
        return cell.properties(ownData.gameData()).build();
    }

    private static Link link(JsonObject link, Link.Kind kind, List<String> floors) {
        Position typed = CellFields.target(link);
        Position to = new Position(Spelling.match(typed.floor(), floors), typed.row(), typed.col());
        return new Link(kind, to, CellFields.lock(link));
    }
}
