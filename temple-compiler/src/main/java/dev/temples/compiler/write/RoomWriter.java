package dev.temples.compiler.write;

import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Chore;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import java.util.List;

/** Writes one entry of a layout's {@code rooms}, on one line. */
final class RoomWriter {
    private final MechanicsWriter spelling;

    RoomWriter(MechanicsWriter spelling) {
        this.spelling = spelling;
    }

    JsonTree write(Room room) {
        JsonTree sides = JsonTree.object();
        JsonTree needs = JsonTree.object();
        JsonTree locked = JsonTree.object();
        for (Direction direction : Direction.values()) {
            sides.put(direction.keyword(), room.side(direction));
            Condition condition = room.condition(direction);
            if (!condition.isAlways()) {
                needs.put(direction.keyword(), spelling.condition(condition));
            }
            if (room.mechanics().locks().containsKey(direction)
                    || room.mechanics().prices().containsKey(direction)) {
                locked.put(direction.keyword(), MechanicsWriter.lock(room.price(direction)));
            }
        }
        JsonTree content = content(room);
        return JsonTree.object()
                .oneLine()
                .put("type", room.type())
                .put("id", room.id())
                .putIf(!content.isEmpty(), "content", content)
                .put("sides", sides)
                .putIf(!locked.isEmpty(), "locked", locked)
                .putIf(!needs.isEmpty(), "needs", needs)
                .putIf(!room.properties().isEmpty(), "properties", room.properties());
    }

    private JsonTree content(Room room) {
        JsonTree content = JsonTree.object()
                .put("name", room.name())
                .putIf(room.sealed() || room.type().sealsByDefault(), "lockOnEnter", room.sealed())
                .put("questId", room.questId())
                .putIf(!room.questIds().isEmpty(), "questIds", room.questIds());
        Chore chore = room.chore().orElse(null);
        if (chore != null) {
            content.open("quest")
                    .put("beastId", chore.beastId())
                    .put("difficulty", chore.difficulty())
                    .put("chore", chore.title());
        }
        JsonTree drops = loot(room.drops(), JsonTree.object());
        loot(room.contents(), content).put("keyId", room.keyId()).putIf(!drops.isEmpty(), "drops", drops);
        Position target = room.target().orElse(null);
        if (target != null) {
            content.put("targetLevel", target.floor());
            content.open("targetCoords").put("x", target.col()).put("y", target.row());
        }
        content.put("locked", MechanicsWriter.lock(room.price()));
        return room.mechanics().isEmpty() ? content : mechanics(room.mechanics(), content);
    }

    private JsonTree mechanics(RoomMechanics own, JsonTree into) {
        return into.putIf(!own.needs().isAlways(), "needs", spelling.condition(own.needs()))
                .putIf(!own.levers().isEmpty(), "sets", MechanicsWriter.levers(own.levers()))
                .putIf(!own.onEnter().isEmpty(), "onEnter", MechanicsWriter.settings(own.onEnter()))
                .putIf(!own.onTake().isEmpty(), "onTake", MechanicsWriter.settings(own.onTake()))
                .putIf(own.automatic(), "automatic", true)
                .putIf(own.availability() == Availability.REFILLS, "refills", true)
                .putIf(own.availability() == Availability.UNMISSABLE, "missable", false)
                .putIf(own.checkpoint(), "checkpoint", true)
                .putIf(own.finale(), "finale", true);
    }

    /** Games read a key, a map or a relic from {@code dungeon}, and Bombs and other goods from {@code items}. */
    private JsonTree loot(Loot loot, JsonTree into) {
        List<Object> names = spelling.items(loot.items(), Amount.MAX);
        into.put("chest", loot.chest());
        if (!names.isEmpty()
                && names.get(0) instanceof String
                && isDungeonItem(loot.items().get(0), loot)) {
            into.put("dungeon", names.remove(0));
        }
        return into.putIf(!names.isEmpty(), "items", names).putIf(loot.gold() > 0, "gold", loot.gold());
    }

    private static boolean isDungeonItem(Item item, Loot loot) {
        return List.of(Item.SMALL_KEY, Item.BOSS_KEY, Item.MAP, Item.COMPASS).contains(item)
                || (!item.equals(Item.BOMB) && loot.chest().orElse("dungeon").equals("dungeon"));
    }
}
