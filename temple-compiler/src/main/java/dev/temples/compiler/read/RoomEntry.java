package dev.temples.compiler.read;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.ItemNames;
import dev.temples.model.Chore;
import dev.temples.model.GameData;
import dev.temples.model.Loot;
import dev.temples.model.Room;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomMechanics;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One entry of a layout's {@code rooms}, read once however many cells bear its token. */
final class RoomEntry {
    /** A {@code wall} is no room, and so has no type. */
    private static final Keywords<Optional<RoomType>> TYPES = types();

    private static final int MOST_DIFFICULTY = 10_000;

    private final JsonValue entry;
    private final Optional<RoomType> type;
    private final Optional<String> id;
    private final Optional<String> name;
    private final RoomSides sides;
    private final RoomMechanics mechanics;
    private final Loot contents;
    private final Loot drops;
    private final Optional<String> keyId;
    private final Optional<Boolean> sealed;
    private final Optional<String> questId;
    private final List<String> questIds = new ArrayList<>();
    private final Optional<Chore> chore;
    private final RoomLink link;
    private final GameData properties;

    RoomEntry(JsonValue entry, LayoutContext layout) {
        this.entry = entry;
        JsonObject room = entry.object(LayoutShapes.ROOM);
        Optional<Optional<RoomType>> typed = room.require("type").keyword(TYPES);
        type = typed.orElse(Optional.empty());
        id = room.get("id").text();
        OwnData ownData = new OwnData().add(room);
        sides = new RoomSides(
                room, type.orElse(null) == RoomType.BOSS && !layout.hasGoal(), layout.declared(), ownData);

        JsonObject content = room.get("content").object(LayoutShapes.CONTENT);
        name = content.get("name").text();
        contents = LootReader.read(content, layout.declared());
        JsonObject dropped = content.get("drops").object(LayoutShapes.DROPS);
        drops = LootReader.read(dropped, layout.declared());
        keyId = ItemNames.keyId(content.get("keyId"));
        sealed = content.get("lockOnEnter").bool();
        questId = content.get("questId").text();
        for (JsonValue quest : content.get("questIds").list()) {
            questIds.add(quest.text().orElse(""));
        }
        JsonObject quest = content.get("quest").object(LayoutShapes.QUEST);
        chore = quest.isPresent() ? Optional.of(chore(quest)) : Optional.empty();
        if (typed.isPresent()) {
            RoomLink.refuseUnusable(content, type);
        }
        ownData.add(content).nest(dropped).nest(quest);
        link = RoomLink.read(content, layout.maze().floors, ownData);
        mechanics = type.isPresent() && (ContentMechanics.anyIn(content) || !layout.missable())
                ? ContentMechanics.read(content, alone(type.get()), layout, ownData)
                : RoomMechanics.NONE;
        properties = ownData.gameData();
    }

    /** The room with no neighbours, for the model to say what it hands out and whether it seals. */
    private Room alone(RoomType known) {
        TempleBuilder temple = Temple.builder("alone");
        RoomBuilder room = temple.room("1F", 0, 0, known).contents(contents).drops(drops);
        sealed.ifPresent(room::sealed);
        return temple.build().rooms().get(0);
    }

    private static Keywords<Optional<RoomType>> types() {
        Keywords<Optional<RoomType>> types = Keywords.word("wall", Optional.empty());
        for (RoomType type : RoomType.values()) {
            types = types.and(type.keyword(), Optional.of(type));
        }
        return types;
    }

    /** The type of an entry that is not read yet; empty for a wall or a fault. */
    static Optional<RoomType> typeOf(JsonValue entry) {
        JsonValue type = entry.peek("type");
        return type.isText() ? TYPES.find(type.text().orElseThrow()).orElse(Optional.empty()) : Optional.empty();
    }

    private static Chore chore(JsonObject quest) {
        return new Chore(
                quest.get("beastId").text(),
                quest.get("difficulty").integer(0, MOST_DIFFICULTY).orElse(0),
                quest.get("chore").text());
    }

    String token() {
        return entry.key();
    }

    Location location() {
        return entry.keyLocation();
    }

    RoomSides sides() {
        return sides;
    }

    JsonValue value() {
        return entry;
    }

    /** Empty for a {@code wall}. */
    Optional<RoomType> type() {
        return type;
    }

    boolean hasLoot() {
        return !contents.isEmpty() || !drops.isEmpty() || keyId.isPresent();
    }

    /** Whether it holds a spent item or the Boss Key. */
    boolean hasAKey(Declarations declared) {
        return type.orElse(null) == RoomType.KEY
                || Stream.of(contents, drops)
                        .flatMap(loot -> loot.amounts().stream())
                        .anyMatch(amount -> ItemNames.opensTheWay(amount.item()) || declared.spends(amount.item()));
    }

    boolean hasALock() {
        JsonValue content = entry.peek("content");
        return sides.barsAny()
                || content.peek("locked").isPresent()
                || content.peek("needs").isPresent();
    }

    void describe(RoomBuilder room) {
        room.contents(contents).drops(drops).questIds(questIds).properties(properties);
        sides.describe(room.token(token()));
        ContentMechanics.describe(mechanics, room);
        id.ifPresent(room::id);
        name.ifPresent(room::name);
        keyId.ifPresent(room::keyId);
        sealed.ifPresent(room::sealed);
        questId.ifPresent(room::questId);
        chore.ifPresent(room::chore);
        link.describe(room);
    }
}
