package dev.temples.house;

import dev.temples.model.Direction;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.play.Quest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room that the house is to have, and where it would like to lie. Each wish is equal only to itself. */
final class Wish {
    /** Which other rooms a room may touch. */
    enum Contact {
        /** Any. */
        OPEN,
        /** Only its parent, and the rooms whose parent it is. */
        PARENT_ONLY,
        /** Only one open room, as near to its parent as can be. */
        ONE_DOOR
    }

    final String id;
    final String name;
    final RoomType type;
    String floor = Brief.GROUND_FLOOR;
    /** Null for the porch, from which the house grows. */
    @Nullable
    Wish parent;

    private @Nullable Wish standIn;
    List<Direction> preferred = List.of();
    Contact contact = Contact.OPEN;
    /** The kind of door by which an open room leads into this one. */
    Side door = Side.DOOR;

    List<Quest> quests = List.of();
    Loot loot = Loot.NONE;

    Wish(String id, String name, RoomType type) {
        this.id = id;
        this.name = name;
        this.type = type;
    }

    Wish beside(Wish room, Direction... directions) {
        parent = room;
        floor = room.floor;
        preferred = List.of(directions);
        return this;
    }

    /** Names the room to lie near if the parent has no free side. */
    Wish orNear(Wish room) {
        standIn = room;
        return this;
    }

    /** Makes this the twin of a flight of stairs: the same cell on another floor. */
    Wish landingOf(Wish stairs, String otherFloor) {
        parent = stairs;
        floor = otherFloor;
        return this;
    }

    Wish walledIn(Contact allowed, Side wayIn) {
        contact = allowed;
        door = wayIn;
        return this;
    }

    Wish holding(List<Quest> held) {
        quests = held;
        return this;
    }

    Wish holding(Loot held) {
        loot = held;
        return this;
    }

    @Nullable
    Wish standIn() {
        return standIn != null ? standIn : parent;
    }

    boolean isLanding() {
        return parent != null && !parent.floor.equals(floor);
    }
}
