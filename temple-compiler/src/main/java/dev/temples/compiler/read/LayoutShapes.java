package dev.temples.compiler.read;

import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.CompassFields;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.Titles;
import java.util.List;

/** The keys of every object in a layout, and where each belongs when it turns up in another. */
final class LayoutShapes {
    private static final List<String> LOOT = List.of("chest", "dungeon", "items", "gold");
    private static final Shape FLAT_CONTENT = Shape.of(
                    "\"content\"", "name", "lockOnEnter", "questId", "questIds", "quest")
            .and(LOOT)
            .and("keyId", "drops")
            .and(RoomLink.KEYS)
            .and(ContentMechanics.KEYS);
    /** What a layout says of the whole temple's rooms and logic. */
    private static final Shape WHOLE_TEMPLE = Shape.of("a layout", "entrance", "exit", "defaultSide", "maze", "rooms")
            .and(Declarations.KEYS)
            .and("passages", "dungeons", "endless");

    private static final List<String> WAYS_OUT = List.of("sides", "locked", "needs");
    private static final String IN_CONTENT = "directly under the room's \"content\"";
    private static final String IN_A_ROOM = "in a room, under \"rooms\"";
    private static final String AT_THE_TOP = "at the top of the file";

    static final Shape DROPS = inARoom(Shape.open("\"drops\"").and(LOOT));

    static final Shape QUEST = Shape.open("\"quest\"", "beastId", "difficulty", "chore")
            .misplaced(IN_CONTENT, "lockOnEnter", "drops", "dungeon", "keyId", "questId", "questIds");

    static final Shape TARGET_COORDS = inARoom(Shape.open("\"targetCoords\"", "x", "y"))
            .misplaced("in \"targetLevel\"", "z", "floor", "level")
            .misplaced("in \"y\"", "row")
            .misplaced("in \"x\"", "col", "column");

    static final Shape CONTENT = inARoom(FLAT_CONTENT.and(Shape.PROPERTIES))
            .misplaced("on the room, beside \"content\"", "type", "id")
            .holding("drops", DROPS)
            .holding("quest", QUEST)
            .holding("targetCoords", TARGET_COORDS);

    static final Shape ROOM = inARoom(Shape.open("a room", "type", "id", "sides", "locked", "needs", "content"))
            .holding("content", CONTENT);

    private static final Shape TOP = Shape.open("a layout", "id")
            .and(Titles.KEYS)
            .and("generated")
            .and(WHOLE_TEMPLE.keys())
            .and("dungeonLayout", "ownKeys", "missable")
            .misplaced(IN_A_ROOM, "sides", "needs", "content", "drops", "lockOnEnter", "keyId")
            .misplaced(IN_A_ROOM, "sets", "onEnter", "onTake", "refills", "checkpoint", "finale")
            .misplaced(FileKinds.IN_THE_PLAN, "waivers");

    static final Shape DUNGEON_LAYOUT = Shape.open("\"dungeonLayout\"", "entrance", "maze", "rooms")
            .misplaced(AT_THE_TOP, TOP.keys())
            .holdingEach("rooms", ROOM);

    static final Shape PASSAGE = Shape.open("a passage", "from", "to", "between", "needs", "locked", "onPass");

    static final Shape LAYOUT = TOP.holding("dungeonLayout", DUNGEON_LAYOUT)
            .holdingEach("passages", PASSAGE)
            .holdingEach("rooms", ROOM);

    private LayoutShapes() {}

    private static Shape inARoom(Shape shape) {
        return shape.misplaced(IN_CONTENT, FLAT_CONTENT.keys())
                .misplaced("on the room, beside \"content\"", WAYS_OUT)
                .misplaced("on the room, once", "content")
                .misplaced("under \"content\", in \"quest\"", "beastId", "difficulty")
                .misplaced("under the room's \"sides\"", CompassFields.DIRECTIONS)
                .misplaced(AT_THE_TOP, WHOLE_TEMPLE.keys())
                .misplaced("in a converted dungeon; a layout has key rooms and \"drops\"", "keyDrop", "potKey");
    }
}
