package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.read.fields.Switches;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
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
    static final List<String> KEYS = List.of(
            "locked", "sets", "onEnter", "onTake", "automatic", "needs", "refills", "missable", "checkpoint", "finale");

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
    static RoomMechanics read(JsonObject content, Room room, LayoutContext layout, OwnData ownData) {
        Switches switches = layout.declared().switches();
        String noLoot = "this " + room.type().keyword() + " room hands out nothing; give it loot, or ";
        JsonValue sets = content.get("sets");
        List<Lever> levers = switches.levers(sets);
        refuse(
                !levers.isEmpty() && room.type() == RoomType.PIT,
                sets,
                "the hero only falls through a pit; put the lever in another room, or use \"onEnter\"");
        List<Setting> onEnter = switches.settings(content.get("onEnter"));
        List<Setting> onTake = switches.settings(content.get("onTake"));
        refuse(!onTake.isEmpty() && !room.hasSomethingToTake(), content.get("onTake"), noLoot + "use \"onEnter\"");
        RoomType type = room.type();
        boolean lockable =
                type == RoomType.LOOT || type == RoomType.KEY || type.isStairs() || type == RoomType.TELEPORT;
        Condition needs = layout.declared().condition(content.get("needs"), lockable);
        Optional<Amount> price = layout.declared().price(content.get("locked"));
        boolean automatic = content.get("automatic").flag();
        refuse(automatic && !room.hasSomethingToTake(), content.get("automatic"), noLoot + "delete this");
        refuse(
                automatic && (!needs.isAlways() || price.isPresent()),
                content.get("automatic"),
                "automatic loot is taken on entering, so neither \"needs\" nor \"locked\" can bar it; bar the room's doors");
        ownData.keepIf(levers.isEmpty(), sets)
                .keepIf(onEnter.isEmpty(), content.get("onEnter"))
                .keepIf(onTake.isEmpty(), content.get("onTake"))
                .keepIf(!automatic, content.get("automatic"));
        if (!needs.isAlways()) {
            // A lever with a fault of its own still counts, so that one slip gives one message.
            boolean hasLever = sets.isPresent() && !sets.isEmptyList();
            checkNeeds(content, room, hasLever || price.isPresent(), layout.hasGoal());
        }
        refuse(
                price.isPresent() && !lockable,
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
                price.isPresent() ? Optional.of(price.get().item()) : Optional.empty(),
                Map.of(),
                price.isPresent() ? price.get().count() : 1,
                availability(content, room, price.isPresent(), layout),
                content.get("checkpoint").flag(),
                content.get("finale").flag());
    }

    private static Availability availability(JsonObject content, Room room, boolean isLocked, LayoutContext layout) {
        RoomType type = room.type();
        boolean hasLoot = (type == RoomType.LOOT || type == RoomType.KEY || type.isFight())
                && (room.hasSomethingToTake() || (type == RoomType.LOOT && isLocked));
        String why = "it is for what a loot room, a key room or a fight hands out, and this " + type.keyword()
                + " room has no such loot";
        boolean refills = content.get("refills").flag();
        refuse(refills && !hasLoot, content.get("refills"), why);
        Optional<Boolean> said = content.get("missable").bool();
        refuse(!said.orElse(true) && !hasLoot, content.get("missable"), why);
        boolean missable = said.orElse(layout.missable());
        return refills ? Availability.REFILLS : missable || !hasLoot ? Availability.MISSABLE : Availability.UNMISSABLE;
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
