package dev.temples.compiler.classic.plan;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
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
import java.util.EnumMap;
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
    private static final Keywords<Edit.Part> PARTS = Keywords.of(Edit.Part.values());

    /** Stands for a cell with a fault, in a plan that is then refused. */
    private static final Position FAULTY = new Position("", 0, 0);

    private EditReader() {}

    static List<Edit> read(JsonValue list) {
        List<Edit> edits = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            edits.add(edit(entry.object(EDIT)));
        }
        return edits;
    }

    private static Edit edit(JsonObject json) {
        boolean adds = json.get("add").isPresent();
        if (json.isPresent() && adds == json.get("change").isPresent()) {
            json.value()
                    .error("an edit names its cell under either \"add\" or \"change\", such as \"change\": \"1F:0,2\"");
        }
        Position cell = json.get(adds ? "add" : "change").signedPosition().orElse(FAULTY);
        Optional<String> room = json.get("room").name();
        Optional<Integer> enemies = json.get("enemies").integer(0, Integer.MAX_VALUE);
        Map<CellFlag, Boolean> flags = new EnumMap<>(CellFlag.class);
        for (CellFlag flag : CellFlag.values()) {
            if (json.get(flag.key).isPresent()) {
                flags.put(flag, json.get(flag.key).flag());
            }
        }
        List<Edit.Part> removed = PARTS.in(json.get("remove").oneOrList());
        Optional<KeyDrop> keyDrop = CellFields.keyDrop(json);
        List<Chest> chests = CellFields.chests(json);
        GameData data = new OwnData()
                .addKeys(json)
                .add(json.get("properties").object(PROPERTIES))
                .gameData();
        Optional<GameData> properties =
                json.get("properties").isPresent() || !data.isEmpty() ? Optional.of(data) : Optional.empty();
        Map<Direction, CellSide> sides = CellFields.sides(json, new OwnData());
        Optional<Link.Kind> unlock = json.get("unlock").keyword(KINDS);
        boolean twoWay = json.get("twoWay").flag();
        List<Link> links = new ArrayList<>();
        for (Link.Kind kind : Link.Kind.values()) {
            if (json.get(kind.keyword()).isPresent()) {
                links.add(link(kind, json.get(kind.keyword())));
            }
        }
        if (twoWay && !json.get("stairs").isPresent() && !json.get("teleport").isPresent()) {
            json.get("twoWay").keyError("\"twoWay\" needs \"stairs\" or \"teleport\" in the same edit");
        }
        return new Edit(
                cell,
                adds,
                room,
                enemies,
                flags,
                removed,
                keyDrop,
                chests,
                properties,
                sides,
                unlock,
                links,
                twoWay,
                reason(json),
                json.location());
    }

    static String reason(JsonObject json) {
        Optional<String> reason = json.require("reason").text();
        if (reason.isPresent() && reason.get().isBlank()) {
            json.get("reason").error("\"reason\" must say why");
        }
        return reason.orElse("");
    }

    /** {@code "B1:0,0"}, or an object whose {@code to} is that, or an object as a dungeon's file has it. */
    private static Link link(Link.Kind kind, JsonValue value) {
        if (!value.isObject()) {
            return Link.free(kind, value.signedPosition().orElse(FAULTY));
        }
        JsonObject json = value.object(LINK);
        Optional<Link.Lock> lock = CellFields.lock(json);
        boolean apart = json.get("row").isPresent() || json.get("col").isPresent();
        return new Link(
                kind,
                apart
                        ? CellFields.target(json)
                        : json.require("to").signedPosition().orElse(FAULTY),
                lock);
    }
}
