package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import java.util.List;
import java.util.Optional;

/** What a layout room says of where its stairs, pit or teleport lead. The builder fills in the rest. */
record RoomLink(Optional<String> floor, Optional<Integer> row, Optional<Integer> col) {
    static final List<String> KEYS = List.of("targetLevel", "targetCoords", "to");

    static RoomLink read(JsonObject content, List<String> floors, OwnData ownData) {
        JsonObject cell = content.get("targetCoords").object(LayoutShapes.TARGET_COORDS);
        ownData.nest(cell);
        Optional<String> floor = content.get("targetLevel").name();
        Optional<Integer> col = cell.require("x").coordinate();
        Optional<Integer> row = cell.require("y").coordinate();
        JsonValue to = content.get("to");
        if (to.isPresent() && (floor.isPresent() || cell.isPresent())) {
            to.keyError("\"to\" stands in place of \"targetLevel\" and \"targetCoords\"; keep one spelling");
        }
        Optional<Position> named = to.position();
        if (named.isPresent()) {
            floor = Optional.of(named.get().floor());
            row = Optional.of(named.get().row());
            col = Optional.of(named.get().col());
        }
        return new RoomLink(floor.isPresent() ? Optional.of(Spelling.match(floor.get(), floors)) : floor, row, col);
    }

    /** Reports the link fields that a room of this type would ignore. No type is a {@code wall}. */
    static void refuseUnusable(JsonObject content, Optional<RoomType> type) {
        String word = "\"" + (type.isPresent() ? type.get().keyword() : "wall") + "\"";
        for (String key : KEYS) {
            if (content.get(key).isPresent() && !(type.isPresent() && type.get().isLink())) {
                content.get(key)
                        .keyError("\"" + key
                                + "\" is for stairs-up, stairs-down, pit and teleport, and this room's type is "
                                + word);
            }
        }
    }

    void describe(RoomBuilder room) {
        if (floor.isPresent()) {
            room.targetFloor(floor.get());
        }
        if (row.isPresent() && col.isPresent()) {
            room.targetCell(row.get(), col.get());
        }
    }
}
