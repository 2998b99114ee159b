package dev.temples.compiler.repair;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.temples.model.Direction;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Small temple files, most of them broken: a field of random cells with the boss and the prize to its east. */
final class RandomFiles {
    private static final int ROWS = 3;
    private static final int COLS = 3;

    private final Random random;

    RandomFiles(long seed) {
        random = new Random(seed * 7_919);
    }

    /** It shares tokens, leaves sides out, and uses each spelling that a repair must mind. */
    String layout() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        boolean walls = random.nextInt(4) == 0;
        root.put("defaultSide", walls ? "wall" : null);
        root.putArray("ownKeys").add("music");
        ObjectNode layout = random.nextBoolean() ? root : root.putObject("dungeonLayout");
        ArrayNode grid = random.nextBoolean()
                ? layout.putArray("maze")
                : layout.putObject("maze").putArray("1F");
        ObjectNode rooms = layout.putObject("rooms");
        rooms.putObject("E").put("type", "entrance");
        rooms.putObject("B")
                .put("type", "boss")
                .putObject("sides")
                .put("west", "door")
                .put("east", "door");
        rooms.putObject("M").put("type", "master");
        rooms.putObject("K").put("type", "key").putObject("content").put("keyId", "Master");
        for (int token = 0; token < 6; token++) {
            room(rooms.putObject("T" + token), walls);
        }
        for (int row = 0; row < ROWS; row++) {
            ArrayNode cells = grid.addArray();
            for (int col = 0; col < COLS; col++) {
                cells.add(random.nextInt(12) == 0 ? "_" : "T" + random.nextInt(6));
            }
        }
        ((ArrayNode) grid.get(0)).add("B").add("M");
        ((ArrayNode) grid.get(1)).set(random.nextInt(COLS), pick("K", "K", "K", "T0"));
        ((ArrayNode) grid.get(2)).set(0, "E");
        return root.toPrettyString();
    }

    private void room(ObjectNode room, boolean walls) {
        String type =
                pick("empty", "empty", "Empty", "key", "loot", "monster", "puzzle", "pit", "teleport", "stairs-up");
        ObjectNode content = room.put("type", type).putObject("content");
        switch (type) {
            case "loot" -> content.putArray("items").add(pick("key", "Bomb", "Hook", "small_key"));
            case "monster" -> (random.nextBoolean() ? content : content.putObject("drops")).put("dungeon", "key");
            case "pit", "teleport" -> content.put("to", "1F:" + random.nextInt(ROWS) + "," + random.nextInt(COLS));
            case "stairs-up" ->
                content.put("locked", "small")
                        .put("targetLevel", "1F")
                        .putObject("targetCoords")
                        .put("x", 1)
                        .put("y", 1);
            default -> content.put("music", "calm");
        }
        for (Direction direction : Direction.values()) {
            String side = direction.keyword();
            switch (random.nextInt(walls ? 12 : 16)) {
                case 0, 1 -> room.withObjectProperty("sides").put(side, pick("wall", "WALL", "bombable"));
                case 2, 3 -> room.withObjectProperty("sides").put(side, pick("locked", " Locked", "masterlocked"));
                case 4 -> room.withObjectProperty("locked").put(side, true);
                case 5 -> room.withObjectProperty("needs").put(side, "hook");
                case 6, 7, 8, 9 -> room.withObjectProperty("sides").put(side, "door");
                default -> {}
            }
        }
    }

    String dungeon() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ObjectNode floor = root.putArray("floors")
                .addObject()
                .put("name", "1F")
                .put("rows", ROWS)
                .put("cols", COLS + 1);
        ArrayNode cells = floor.putArray("cells");
        Map<Integer, ObjectNode> sides = new HashMap<>();
        int bossKey = random.nextInt(ROWS * COLS + 2);
        for (int i = 0; i < ROWS * COLS; i++) {
            ObjectNode cell = cells.addObject().put("row", i / COLS).put("col", i % COLS);
            cell.put("entrance", i == (ROWS - 1) * COLS)
                    .put("enemies", random.nextInt(2))
                    .put("shutter", random.nextBoolean());
            cell.put("chest", i == bossKey ? "big-key" : pick("small-key", "other", null, null, null, null));
            int target = random.nextInt(ROWS * COLS * 5);
            if (target < ROWS * COLS && target != i) {
                cell.putObject(pick("hole", "teleport", "stairs"))
                        .put("to", "1F")
                        .put("row", target / COLS)
                        .put("col", target % COLS)
                        .put("lock", pick("small-key", null, null));
            }
            sides.put(i, cell.putObject("sides"));
            if (i % COLS > 0) {
                join(sides.get(i), Direction.WEST, sides.get(i - 1));
            }
            if (i >= COLS) {
                join(sides.get(i), Direction.NORTH, sides.get(i - COLS));
            }
        }
        sides.get(COLS - 1).put("east", "big-key");
        cells.addObject()
                .put("row", 0)
                .put("col", COLS)
                .put("boss", true)
                .putObject("sides")
                .put("west", "big-key");
        return root.toPrettyString();
    }

    private void join(ObjectNode near, Direction direction, ObjectNode far) {
        String side = pick("open", "open", "open", "wall", "wall", "wall", "small-key", "small-key", "bomb", "big-key");
        near.put(direction.keyword(), side);
        far.put(direction.opposite().keyword(), side);
    }

    private String pick(String... words) {
        return words[random.nextInt(words.length)];
    }
}
