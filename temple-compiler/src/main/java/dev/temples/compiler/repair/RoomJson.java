package dev.temples.compiler.repair;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.write.MechanicsWriter;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Changes one room of a layout, in whichever spelling its author chose. */
final class RoomJson {
    private static final int MOST_LISTED = 5;

    private final JsonTree json;
    private RoomType type;

    RoomJson(JsonTree json, RoomType type) {
        this.json = json;
        this.type = type;
    }

    JsonTree json() {
        return json;
    }

    RoomType type() {
        return type;
    }

    void become(RoomType other) {
        type = other;
        json.put("type", other.keyword());
    }

    /** Makes a room that {@link GridBench#canHoldItems can hold items} hand out so many more. */
    void give(Item item, int count) {
        if (type == RoomType.EMPTY
                && count == 1
                && item.equals(Item.SMALL_KEY)
                && !json.peek("content").has("keyId")) {
            become(RoomType.KEY);
            return;
        }
        if (type == RoomType.KEY) {
            Item key = ownKey();
            take(key);
            become(RoomType.LOOT);
            give(key, 1);
        } else if (type == RoomType.EMPTY) {
            become(RoomType.LOOT);
        }
        JsonTree chest = type.isFight() ? json.open("content").open("drops") : json.open("content");
        List<Object> items = chest.entries("items");
        items.addAll(
                count > MOST_LISTED
                        ? List.of(MechanicsWriter.amount(item, count))
                        : Collections.nCopies(count, item.name()));
        chest.put("items", items);
    }

    /** Whether an entry of a list of items is for this one. */
    static boolean isFor(Object entry, Item item) {
        return Item.of(entry instanceof JsonTree object ? object.text("item").orElseThrow() : entry.toString())
                .equals(item);
    }

    /** Takes out one entry of the item, even where it is written in vain, and says how many that was. */
    int take(Item item) {
        JsonTree content = json.peek("content");
        if (type == RoomType.KEY && ownKey().equals(item)) {
            content.remove("keyId", "onTake");
            dropTerms(content);
            become(RoomType.EMPTY);
            return 1;
        }
        JsonTree loot = type.isFight() ? content.peek("drops") : content;
        int count = take(item, type.isFight() ? content : content.peek("drops"));
        count = count > 0 ? count : take(item, loot);
        if (loot.entries("items").isEmpty() && !loot.has("dungeon") && !loot.has("gold") && !content.has("onTake")) {
            dropTerms(content);
        }
        return count;
    }

    /** What is said of loot that is gone would be an error. */
    private static void dropTerms(JsonTree content) {
        content.remove("automatic", "locked", "missable", "refills");
        if (!content.has("sets")) {
            content.remove("needs");
        }
    }

    private static int take(Item item, JsonTree chest) {
        List<Object> items = chest.entries("items");
        for (int i = 0; i < items.size(); i++) {
            if (isFor(items.get(i), item)) {
                Object entry = items.remove(i);
                chest.put("items", items);
                return entry instanceof JsonTree amount
                        ? new BigDecimal(JsonTree.inline(amount.get("count").orElse(1))).intValue()
                        : 1;
            }
        }
        boolean found = chest.text("dungeon").map(Item::of).filter(item::equals).isPresent();
        if (found) {
            chest.remove("dungeon");
        }
        return found ? 1 : 0;
    }

    private Item ownKey() {
        return says(json.peek("content"), "keyId", "master") ? Item.BOSS_KEY : Item.SMALL_KEY;
    }

    /** Whether the file itself gives the side this kind, and does not leave it to the other end or a default. */
    private boolean spells(Direction direction, Side side) {
        return says(json.peek("sides"), direction.keyword(), side.keyword());
    }

    boolean names(Direction direction) {
        return json.peek("sides").has(direction.keyword())
                || json.peek("locked").has(direction.keyword());
    }

    void setSide(Direction direction, Side side) {
        json.open("sides").put(direction.keyword(), side.keyword());
        json.peek("locked").remove(direction.keyword());
    }

    /** Takes a lock, Boss door or cracked wall off a side, which stays one-way if it is. False if it has none. */
    boolean unlock(Direction direction) {
        boolean named = spells(direction, Side.LOCKED)
                || spells(direction, Side.MASTERLOCKED)
                || spells(direction, Side.BOMBABLE);
        boolean locked = json.peek("locked")
                .get(direction.keyword())
                .filter(lock -> !lock.equals(false))
                .isPresent();
        if (spells(direction, Side.ONE_WAY)) {
            json.peek("locked").remove(direction.keyword());
        } else if (named || locked) {
            setSide(direction, Side.DOOR);
        }
        return named || locked;
    }

    /** Makes a one-way door or a shortcut a door, which keeps its lock. */
    void makeTwoWay(Direction direction) {
        json.open("sides").put(direction.keyword(), Side.DOOR.keyword());
    }

    /** Adds a lever. False if the room's one lever is for the same switch, and got the states instead. */
    boolean addLever(Lever lever) {
        JsonTree content = json.open("content");
        JsonTree only = content.peek("sets");
        if (only.has(lever.switchName())) {
            Set<Object> states = new LinkedHashSet<>(only.entries(lever.switchName()));
            only.text(lever.switchName()).ifPresent(states::add);
            states.addAll(lever.states());
            only.put(lever.switchName(), List.copyOf(states));
            return false;
        }
        List<Object> levers = only.isEmpty() ? content.entries("sets") : new ArrayList<>(List.of(only));
        levers.add(JsonTree.object().put(lever.switchName(), JsonTree.oneOrList(lever.states())));
        content.put("sets", JsonTree.oneOrList(levers));
        return true;
    }

    /** Makes a side a door to the room beyond it. */
    void join(Direction side, RoomJson far) {
        setSide(side, Side.DOOR);
        if (far.names(side.opposite())) {
            far.setSide(side.opposite(), Side.DOOR);
        }
    }

    /** Sets a key of its content. */
    void say(String key, Object value) {
        json.open("content").put(key, value);
    }

    /** Takes keys out of its content. */
    void drop(String... keys) {
        json.peek("content").remove(keys);
    }

    void leadTo(Position target) {
        say("to", target.toString());
        drop("targetLevel", "targetCoords");
    }

    void removeLink() {
        become(RoomType.EMPTY);
        drop("to", "targetLevel", "targetCoords", "locked");
    }

    private static boolean says(JsonTree object, String key, String keyword) {
        return object.text(key).map(Spelling::keyword).filter(keyword::equals).isPresent();
    }
}
