package dev.temples.compiler.classic.plan;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.classic.read.CellFields;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.CompassFields;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a plan's {@code edits}. */
final class EditReader {
    private static final Shape EDIT = Shape.open("an edit", "add", "change", "reason")
            .and(CellFields.CONTENTS)
            .and("miniboss", "shutter", "puzzle", "potKey", "boss", "entrance")
            .and(CellFields.LINKS)
            .and("twoWay", "remove", "unlock")
            .misplaced("under \"sides\"", CompassFields.DIRECTIONS);
    private static final Shape LINK = Shape.of("a link", "to", "row", "col", "lock");

    private static final Shape PROPERTIES = Shape.free("\"properties\"");
    private static final Keywords<Link.Kind> KINDS = Keywords.of(Link.Kind.values());
    private static final Keywords<EditStep.Part> PARTS = Keywords.of(EditStep.Part.values());

    private EditReader() {}

    static List<Edit> read(JsonValue list) {
        List<Edit> edits = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            JsonObject json = entry.object(EDIT);
            boolean adds = json.get("add").isPresent();
            if (json.isPresent() && adds == json.get("change").isPresent()) {
                entry.error(
                        "an edit names its cell under either \"add\" or \"change\", such as \"change\": \"1F:0,2\"");
            }
            Optional<Position> cell = json.get(adds ? "add" : "change").signedPosition();
            List<EditStep> steps = contents(json);
            addWays(json, steps);
            String reason = reason(json);
            if (cell.isPresent()) {
                edits.add(new Edit(cell.get(), adds, steps, reason, json.location()));
            }
        }
        return edits;
    }

    static String reason(JsonObject json) {
        Optional<String> reason = json.require("reason").text();
        if (reason.isPresent() && reason.get().isBlank()) {
            json.get("reason").error("\"reason\" must say why");
        }
        return reason.orElse("");
    }

    private static List<EditStep> contents(JsonObject json) {
        List<EditStep> steps = new ArrayList<>();
        json.get("room").name().ifPresent(name -> steps.add(new EditStep.SetRoom(name)));
        json.get("enemies").integer(0, Integer.MAX_VALUE).ifPresent(count -> steps.add(new EditStep.SetEnemies(count)));
        for (CellFlag flag : CellFlag.values()) {
            json.get(flag.key).bool().ifPresent(on -> steps.add(new EditStep.SetFlag(flag, on)));
        }
        for (JsonValue part : json.get("remove").oneOrList()) {
            part.keyword(PARTS).ifPresent(word -> steps.add(new EditStep.Remove(word)));
        }
        CellFields.keyDrop(json).ifPresent(drop -> steps.add(new EditStep.SetKeyDrop(drop)));
        for (Chest chest : CellFields.chests(json)) {
            steps.add(new EditStep.AddChest(chest));
        }
        GameData properties = new OwnData()
                .addKeys(json)
                .add(json.get("properties").object(PROPERTIES))
                .gameData();
        if (json.get("properties").isPresent() || !properties.isEmpty()) {
            steps.add(new EditStep.AddProperties(properties));
        }
        return steps;
    }

    private static void addWays(JsonObject json, List<EditStep> steps) {
        for (Map.Entry<Direction, CellSide> side :
                CellFields.sides(json, new OwnData()).entrySet()) {
            steps.add(new EditStep.SetSide(side.getKey(), side.getValue()));
        }
        json.get("unlock").keyword(KINDS).ifPresent(kind -> steps.add(new EditStep.Unlock(kind)));
        boolean twoWay = json.get("twoWay").flag();
        for (Link.Kind kind : Link.Kind.values()) {
            Optional<Link> link = link(kind, json.get(kind.keyword()));
            if (link.isPresent()) {
                steps.add(new EditStep.AddLink(link.get(), twoWay && kind != Link.Kind.HOLE));
            }
        }
        if (twoWay && !json.get("stairs").isPresent() && !json.get("teleport").isPresent()) {
            json.get("twoWay").keyError("\"twoWay\" needs \"stairs\" or \"teleport\" in the same edit");
        }
    }

    /** {@code "B1:0,0"}, or an object whose {@code to} is that, or an object as a dungeon's file has it. */
    private static Optional<Link> link(Link.Kind kind, JsonValue value) {
        Optional<Position> to;
        Optional<Link.Lock> lock = Optional.empty();
        if (value.isObject()) {
            JsonObject json = value.object(LINK);
            lock = CellFields.lock(json);
            boolean apart = json.get("row").isPresent() || json.get("col").isPresent();
            to = apart
                    ? Optional.of(CellFields.target(json))
                    : json.require("to").signedPosition();
        } else {
            to = value.signedPosition();
        }
        return to.isPresent() ? Optional.of(new Link(kind, to.get(), lock)) : Optional.empty();
    }
}
