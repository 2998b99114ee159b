package dev.temples.compiler.classic.plan;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A change to one cell of a dungeon. What it leaves out stays as it is.
 *
 * @param cell the cell, in the dungeon's coordinates
 * @param adds whether the cell is new
 * @param removed each takes out one pickup, or every link of one kind
 * @param chests these join those that are there, as do the properties
 * @param sides each is set at both its ends
 * @param unlock takes the locks off the cell's links of this kind, and off the links that lead back
 * @param links each replaces only one of the same kind and target
 * @param twoWay whether its stairs and its teleport get a link that leads back
 */
public record Edit(
        Position cell,
        boolean adds,
        Optional<String> room,
        Optional<Integer> enemies,
        Map<CellFlag, Boolean> flags,
        List<Part> removed,
        Optional<KeyDrop> keyDrop,
        List<Chest> chests,
        Optional<GameData> properties,
        Map<Direction, CellSide> sides,
        Optional<Link.Kind> unlock,
        List<Link> links,
        boolean twoWay,
        String reason,
        Location location) {
    /** What can be taken out of a cell. A key goes from a chest if it can, else from a pot, else from the enemies. */
    enum Part implements Keyword {
        SMALL_KEY,
        BIG_KEY,
        MAP,
        COMPASS,
        BIG_CHEST,
        OTHER,
        BOMB,
        STAIRS,
        HOLE,
        TELEPORT
    }

    /** Copies the collections, keeping their order. */
    public Edit {
        flags = Collections.unmodifiableMap(new LinkedHashMap<>(flags));
        removed = List.copyOf(removed);
        chests = List.copyOf(chests);
        sides = Collections.unmodifiableMap(new LinkedHashMap<>(sides));
        links = List.copyOf(links);
    }

    boolean leadsBack(Link link) {
        return twoWay && link.kind() != Link.Kind.HOLE;
    }

    /** What the edit does and why, for the report. */
    public String describe() {
        List<String> parts = new ArrayList<>();
        say(parts, "room", room.orElse(null));
        say(parts, "enemies", enemies.orElse(null));
        for (Map.Entry<CellFlag, Boolean> flag : flags.entrySet()) {
            parts.add((flag.getValue() ? "" : "no ") + flag.getKey().key);
        }
        for (Part part : removed) {
            say(parts, "remove", part);
        }
        say(parts, "keyDrop", keyDrop.orElse(null));
        for (Chest chest : chests) {
            say(parts, "chest", chest);
        }
        say(parts, "properties", properties.orElse(null));
        for (Map.Entry<Direction, CellSide> side : sides.entrySet()) {
            say(parts, side.getKey().keyword() + " side", side.getValue());
        }
        say(parts, "unlock", unlock.orElse(null));
        for (Link link : links) {
            String lock =
                    link.lock().isEmpty() ? "" : ", lock " + link.lock().get().keyword();
            parts.add(link.kind().keyword() + (leadsBack(link) ? " to and from" : " to") + " dungeon cell " + link.to()
                    + lock);
        }
        return (adds ? "Added" : "Changed") + " dungeon cell " + cell
                + (parts.isEmpty() ? "" : " (" + String.join("; ", parts) + ")") + ": " + reason;
    }

    private static void say(List<String> parts, String key, @Nullable Object value) {
        if (value != null) {
            parts.add(key + " " + (value instanceof Keyword word ? word.keyword() : value));
        }
    }
}
