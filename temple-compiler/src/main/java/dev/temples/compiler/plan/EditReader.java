package dev.temples.compiler.plan;

import dev.temples.compiler.dungeon.CellSide;
import dev.temples.compiler.dungeon.Chest;
import dev.temples.compiler.dungeon.KeyDrop;
import dev.temples.compiler.dungeon.Link;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a plan's {@code edits}. */
final class EditReader {
    static final Shape EDIT = Shape.closed(
                    "an edit",
                    "add",
                    "change",
                    "reason",
                    "room",
                    "enemies",
                    "miniboss",
                    "shutter",
                    "puzzle",
                    "potKey",
                    "boss",
                    "entrance",
                    "keyDrop",
                    "chest",
                    "sides",
                    "stairs",
                    "hole",
                    "teleport",
                    "twoWay",
                    "remove",
                    "unlock",
                    "properties")
            .misplaced("under \"sides\"", "north", "east", "south", "west");
    static final Shape SIDES = Shape.closed("\"sides\"", "north", "east", "south", "west");
    static final Shape LINK = Shape.closed("a link", "to", "row", "col", "lock");

    private static final Shape PROPERTIES = Shape.open("\"properties\"");
    private static final Keywords<CellSide> SIDE_WORDS = Keywords.of(CellSide.values());
    private static final Keywords<Chest> CHESTS = Keywords.of(Chest.values());
    private static final Keywords<KeyDrop> DROPS = Keywords.of(KeyDrop.values());
    private static final Keywords<Link.Kind> KINDS = Keywords.of(Link.Kind.values());
    private static final Keywords<Link.Lock> LOCKS = Keywords.of(Link.Lock.values());
    private static final Keywords<Step.Part> PARTS = Keywords.of(Step.Part.values());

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
            Optional<Position> cell = position(json.get(adds ? "add" : "change"));
            List<Step> steps = contents(json);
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

    private static List<Step> contents(JsonObject json) {
        List<Step> steps = new ArrayList<>();
        json.get("room").name().ifPresent(name -> steps.add(new Step.SetRoom(name)));
        json.get("enemies").integer(0, Integer.MAX_VALUE).ifPresent(count -> steps.add(new Step.SetEnemies(count)));
        for (Step.Flag flag : Step.Flag.values()) {
            json.get(flag.key).bool().ifPresent(on -> steps.add(new Step.SetFlag(flag, on)));
        }
        for (JsonValue part : json.get("remove").oneOrList()) {
            part.keyword(PARTS).ifPresent(word -> steps.add(new Step.Remove(word)));
        }
        json.get("keyDrop").keyword(DROPS).ifPresent(drop -> steps.add(new Step.SetKeyDrop(drop)));
        for (JsonValue chest : json.get("chest").oneOrList()) {
            chest.keyword(CHESTS).ifPresent(word -> steps.add(new Step.AddChest(word)));
        }
        if (json.get("properties").isPresent()) {
            steps.add(new Step.AddProperties(OwnData.of(json.get("properties").object(PROPERTIES))));
        }
        return steps;
    }

    private static void addWays(JsonObject json, List<Step> steps) {
        JsonObject sides = json.get("sides").object(SIDES);
        for (Direction direction : Direction.values()) {
            Optional<CellSide> side = sides.get(direction.keyword()).keyword(SIDE_WORDS);
            if (side.isPresent()) {
                steps.add(new Step.SetSide(direction, side.get()));
            }
        }
        json.get("unlock").keyword(KINDS).ifPresent(kind -> steps.add(new Step.Unlock(kind)));
        boolean twoWay = json.get("twoWay").flag();
        for (Link.Kind kind : Link.Kind.values()) {
            Optional<Link> link = link(kind, json.get(kind.keyword()));
            if (link.isPresent()) {
                steps.add(new Step.AddLink(link.get(), twoWay && kind != Link.Kind.HOLE));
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
            lock = json.get("lock").keyword(LOCKS);
            boolean apart = json.get("row").isPresent() || json.get("col").isPresent();
            to = apart ? spelledApart(json) : position(json.require("to"));
        } else {
            to = position(value);
        }
        return to.isPresent() ? Optional.of(new Link(kind, to.get(), lock)) : Optional.empty();
    }

    private static Optional<Position> spelledApart(JsonObject link) {
        Optional<String> floor = link.require("to").name();
        Optional<Integer> row = link.require("row").coordinate();
        Optional<Integer> col = link.require("col").coordinate();
        return floor.isPresent() && row.isPresent() && col.isPresent()
                ? Optional.of(new Position(floor.get(), row.get(), col.get()))
                : Optional.empty();
    }

    private static Optional<Position> position(JsonValue value) {
        Optional<String> text = value.text();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Optional<Position> cell = Position.parse(text.get());
        if (cell.isEmpty()) {
            value.error(value.subject() + " must be a cell such as \"1F:0,2\", not " + Spelling.quote(text.get()));
        } else if (Math.max(Math.abs((long) cell.get().row()), Math.abs((long)
                        cell.get().col()))
                > Limit.ROW_OR_COLUMN.max()) {
            value.error(Limit.ROW_OR_COLUMN.refusal("the cell " + cell.get()));
        }
        return cell;
    }
}
