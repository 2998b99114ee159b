package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.fields.MisfitKeys;
import dev.temples.compiler.read.fields.Switches;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Room;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomMechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the mechanics in a room's {@code content}: levers, what entering and taking set, its condition and its lock. */
final class ContentMechanics {
    private static final List<String> KEYS = List.of(
            "sets", "onEnter", "onTake", "automatic", "needs", "locked", "refills", "missable", "checkpoint", "finale");

    private ContentMechanics() {}

    static boolean anyIn(JsonObject content) {
        for (String key : KEYS) {
            if (content.get(key).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Reads them, and reports those that make no sense in the room that the other keys describe. */
    static RoomMechanics read(JsonObject content, Room room, LayoutContext layout) {
        Switches switches = layout.declared().switches();
        MisfitKeys misfits = layout.misfits();
        List<Lever> levers = misfits.read(content.get("sets"), sets -> {
            List<Lever> read = switches.levers(sets);
            refuse(
                    !read.isEmpty() && room.type() == RoomType.PIT,
                    sets,
                    "the hero only falls through a pit; put the lever in another room, or use \"onEnter\"");
            return read;
        });
        List<Setting> onEnter = misfits.read(content.get("onEnter"), switches::settings);
        List<Setting> onTake = misfits.read(content.get("onTake"), value -> {
            List<Setting> read = switches.settings(value);
            refuse(!read.isEmpty() && !room.hasSomethingToTake(), value, noLoot(room) + ", or use \"onEnter\"");
            return read;
        });
        Condition needs = layout.declared().condition(content.get("needs"));
        Optional<Amount> price = layout.declared().price(content.get("locked"));
        Optional<Item> lock = price.map(Amount::item);
        boolean automatic = misfits.read(content.get("automatic"), value -> {
            boolean read = value.flag();
            refuse(read && !room.hasSomethingToTake(), value, noLoot(room) + ", or delete this");
            refuse(
                    read && (!needs.isAlways() || lock.isPresent()),
                    value,
                    "automatic loot is taken on entering, so neither \"needs\" nor \"locked\" can bar it; bar the room's doors");
            return read;
        });
        if (!needs.isAlways()) {
            // A lever with a fault of its own still counts, so that one slip gives one message.
            boolean hasLever = content.get("sets").isPresent()
                    && !content.get("sets").data().equals(List.of());
            checkNeeds(content, room, hasLever || lock.isPresent(), layout.hasGoal());
        }
        RoomType type = room.type();
        boolean lockable =
                type == RoomType.LOOT || type == RoomType.KEY || type.isStairs() || type == RoomType.TELEPORT;
        refuse(
                lock.isPresent() && !lockable,
                content.get("locked"),
                "under \"content\" it locks only a loot or key room's chest, stairs or a teleport, and this room's type is \""
                        + type.keyword() + "\"; lock a door under the room's \"sides\"");
        return new RoomMechanics(
                Map.of(),
                Map.of(),
                levers,
                onEnter,
                onTake,
                automatic,
                needs,
                lock,
                Map.of(),
                price.map(Amount::count).orElse(1),
                availability(content, room, lock.isPresent(), layout),
                misfits.read(content.get("checkpoint"), JsonValue::flag),
                misfits.read(content.get("finale"), JsonValue::flag));
    }

    private static Availability availability(JsonObject content, Room room, boolean isLocked, LayoutContext layout) {
        RoomType type = room.type();
        boolean hasLoot = (type == RoomType.LOOT || type == RoomType.KEY || type.isFight())
                && (room.hasSomethingToTake() || (type == RoomType.LOOT && isLocked));
        String why = "it is for what a loot room, a key room or a fight hands out, and this " + type.keyword()
                + " room has no such loot";
        boolean refills = layout.misfits().read(content.get("refills"), value -> {
            boolean read = value.flag();
            refuse(read && !hasLoot, value, why);
            return read;
        });
        boolean missable = layout.misfits().read(content.get("missable"), value -> {
            Optional<Boolean> read = value.bool();
            refuse(!read.orElse(true) && !hasLoot, value, why);
            return read.orElse(layout.missable());
        });
        return refills ? Availability.REFILLS : missable || !hasLoot ? Availability.MISSABLE : Availability.UNMISSABLE;
    }

    private static String noLoot(Room room) {
        return "this " + room.type().keyword() + " room hands out nothing; give it loot";
    }

    private static void checkNeeds(JsonObject content, Room room, boolean leverOrLock, boolean hasGoal) {
        RoomType type = room.type();
        boolean offers = room.hasSomethingToTake() || leverOrLock || type.isLink() || type == RoomType.GOAL;
        String cause = type == RoomType.PIT
                ? "the hero always falls through a pit"
                : type == RoomType.BOSS && !hasGoal
                        ? "the boss of a temple with no goal is fought on entering"
                        : room.sealed()
                                ? "this room seals, and is fought on entering"
                                : offers ? "" : "this room offers no loot, lever, stairs, teleport or goal";
        refuse(
                !cause.isEmpty(),
                content.get("needs"),
                cause + "; bar the doors that lead here, with \"needs\" beside \"content\" in the rooms before it");
    }

    private static void refuse(boolean wrong, JsonValue field, String why) {
        if (wrong) {
            field.keyError(field.subject() + " cannot stand here: " + why);
        }
    }

    static void describe(RoomMechanics read, RoomBuilder room) {
        room.levers(read.levers()).onEnter(read.onEnter()).onTake(read.onTake());
        room.automatic(read.automatic()).needs(read.needs());
        room.availability(read.availability()).checkpoint(read.checkpoint()).finale(read.finale());
        if (read.lock().isPresent()) {
            room.locked(new Amount(read.lock().get(), read.price()));
        }
    }
}
