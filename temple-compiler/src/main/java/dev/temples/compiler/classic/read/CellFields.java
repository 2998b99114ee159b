package dev.temples.compiler.classic.read;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.read.fields.CompassFields;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the fields that a dungeon's cell and a plan's edit spell alike. */
public final class CellFields {
    /** The keys of what a cell holds, beside its flags and its links. */
    public static final List<String> CONTENTS = List.of("room", "sides", "enemies", "chest", "keyDrop");

    public static final List<String> LINKS = List.of("stairs", "hole", "teleport");

    public static final Keywords<Chest> CHESTS = Keywords.of(Chest.values());

    private static final Keywords<CellSide> SIDES = Keywords.of(CellSide.values());

    private static final Keywords<KeyDrop> KEY_DROPS = Keywords.of(KeyDrop.values());
    private static final Keywords<Link.Lock> LOCKS = Keywords.of(Link.Lock.values());

    private CellFields() {}

    /** The sides that the cell names, in compass order. */
    public static Map<Direction, CellSide> sides(JsonObject cell, OwnData ownData) {
        return CompassFields.keywords(cell.get("sides"), SIDES, ownData);
    }

    /** What each of its chests holds. */
    public static List<Chest> chests(JsonObject cell) {
        return CHESTS.in(cell.get("chest").oneOrList());
    }

    /** The key that its enemies drop. */
    public static Optional<KeyDrop> keyDrop(JsonObject cell) {
        return cell.get("keyDrop").keyword(KEY_DROPS);
    }

    /** What bars a link. */
    public static Optional<Link.Lock> lock(JsonObject link) {
        return link.get("lock").keyword(LOCKS);
    }

    /** The cell that a link names by {@code to}, {@code row} and {@code col}. */
    public static Position target(JsonObject link) {
        return new Position(
                link.require("to").name().orElse(""),
                link.require("row").coordinate().orElse(0),
                link.require("col").coordinate().orElse(0));
    }
}
