package dev.temples.compiler.read.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A small seeded world of two Tiled maps that mixes all that a legend can say, as plain data and as files. */
public final class RandomMap {
    /** A ground tile's id is its place here: floor, wall, four ledges, and three floors with a condition. */
    static final String GROUND = ".#^>v<~=b";

    static final char NO_TILE = ' ';

    /** A condition: {@code count} of an item, or a switch in a state, or either of two. */
    record Need(String name, int value, @Nullable Need or) {
        boolean isSwitch() {
            return name.startsWith("s");
        }

        String json() {
            String own = isSwitch()
                    ? "{'switch': '" + name + "', 'is': 'v" + value + "'}"
                    : "{'item': '" + name + "', 'count': " + value + "}";
            return or == null ? own : "{'any': [" + own + ", " + or.json() + "]}";
        }
    }

    /** An object with a rule of its own. Its position is in the world's tiles. */
    static final class Drawn {
        int id;
        String is = "ignore";
        int x;
        int y;
        int width = 1;
        int height = 1;
        char toward;

        @Nullable
        Need needs;

        String locked = "";
        final List<String> items = new ArrayList<>();
        String setsSwitch = "";
        final List<Integer> states = new ArrayList<>();
        final List<Drawn> opens = new ArrayList<>();

        @Nullable
        Drawn to;

        boolean shut;
        boolean opensWithAll;
        boolean automatic;
        boolean throughWalls;

        boolean covers(int tileX, int tileY) {
            return tileX >= x && tileX < x + width && tileY >= y && tileY < y + height;
        }
    }

    static final Map<Character, Need> FLOORS =
            Map.of('~', new Need("s0", 0, null), '=', new Need("s0", 1, null), 'b', new Need("Boots", 1, null));

    final int width;
    final int height;
    /** The first column of the east map. */
    final int seam;

    final char[][] ground;
    /** In the legend's order. */
    final List<Drawn> objects = new ArrayList<>();

    final boolean emptyIsFloor;
    final boolean restart;
    final boolean restartResets;
    final boolean mayBringBoots;
    final boolean bringsKey;

    private final Random random;

    public RandomMap(long seed) {
        random = new Random(new Random(seed).nextLong());
        width = 4 + random.nextInt(5);
        height = 1 + random.nextInt(4);
        seam = 1 + random.nextInt(width - 1);
        emptyIsFloor = oneIn(4);
        restart = oneIn(5);
        restartResets = oneIn(2);
        mayBringBoots = oneIn(4);
        bringsKey = oneIn(2);
        ground = new char[height][width];
        drawGround();
        add("start");
        add("goal");
        String[] roles =
                "door door door loot loot loot switch switch switch warp warp relay wall floor ledge goal ignore"
                        .split(" ", -1);
        for (int i = 2 + random.nextInt(7); i > 0; i--) {
            add(roles[random.nextInt(roles.length)]);
        }
        Drawn start = objects.get(0);
        for (int tries = 0; tries < 20 && (tries == 0 || !isFree(start.x, start.y)); tries++) {
            start.x = random.nextInt(Math.min(width, 2 + tries / 3));
            start.y = random.nextInt(height);
        }
        for (Drawn object : objects) {
            link(object);
        }
        Collections.shuffle(objects, random);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private void drawGround() {
        for (char[] row : ground) {
            for (int x = 0; x < width; x++) {
                row[x] = oneIn(9) ? '#' : oneIn(30) ? NO_TILE : '.';
            }
        }
        for (int patches = random.nextInt(4); patches > 0; patches--) {
            char tile = "#^>>>>v<~~~~=b".charAt(random.nextInt(14));
            int left = random.nextInt(width);
            int top = oneIn(2) ? 0 : random.nextInt(height);
            for (int x = left, right = Math.min(width, left + 1 + random.nextInt(3)); x < right; x++) {
                for (int y = top; y < (x % 3 == 0 ? Math.min(height, top + 2) : height); y++) {
                    ground[y][x] = tile;
                }
            }
        }
    }

    private void add(String is) {
        Drawn object = new Drawn();
        object.is = is;
        object.id = objects.size() + 1;
        for (int tries = is.equals("start") || oneIn(2) ? 5 : 1; tries > 0; tries--) {
            object.x = random.nextInt(width);
            object.y = random.nextInt(height);
            tries = ground[object.y][object.x] == '.' ? 0 : tries;
        }
        if (is.equals("goal")) {
            object.x = Math.max(object.x, width - 1 - random.nextInt(2));
        }
        if (!is.equals("start") && oneIn(is.equals("goal") ? 4 : 2)) {
            object.width = Math.min(width - object.x, 1 + random.nextInt(3));
            object.y = oneIn(2) ? 0 : object.y;
            object.height = Math.min(height - object.y, 1 + random.nextInt(4));
        }
        boolean isUsed = is.equals("loot") || is.equals("switch") || is.equals("warp");
        object.automatic = isUsed && oneIn(3);
        object.throughWalls =
                (object.automatic || List.of("door", "ledge", "goal").contains(is))
                        && (isFree(object.x, object.y) ? oneIn(3) : !oneIn(8));
        if (is.equals("floor")
                || (!object.automatic && (isUsed || is.equals("door") || is.equals("goal")) && oneIn(4))) {
            object.needs = need();
        }
        if (!object.automatic && (is.equals("door") ? oneIn(2) : isUsed && !is.equals("switch") && oneIn(4))) {
            object.locked = List.of("key", "key", "red-key", "master").get(random.nextInt(4));
        }
        object.toward = "^>v<".charAt(random.nextInt(4));
        object.shut = is.equals("door") && oneIn(12);
        object.opensWithAll = oneIn(2);
        for (int i = is.equals("loot") ? 1 + random.nextInt(2) : 0; i > 0; i--) {
            object.items.add(List.of("key", "key", "red-key", "Boots", "Gem", "master-key")
                    .get(random.nextInt(6)));
        }
        if (is.equals("switch") ? !oneIn(4) : is.equals("loot") && oneIn(3)) {
            object.setsSwitch = oneIn(4) ? "s1" : "s0";
            object.states.add(random.nextInt(2));
            if (is.equals("switch") && !object.automatic && oneIn(2)) {
                object.states.add(1 - object.states.get(0));
            }
        }
        objects.add(object);
        if (object.automatic && !object.states.isEmpty() && oneIn(2)) {
            addRival(object);
        }
    }

    /** An automatic switch on the same tiles that sets the other state, so that their order matters. */
    private void addRival(Drawn first) {
        Drawn rival = new Drawn();
        rival.id = objects.size() + 1;
        rival.is = "switch";
        rival.x = first.x;
        rival.y = first.y;
        rival.width = first.width;
        rival.height = first.height;
        rival.automatic = true;
        rival.setsSwitch = first.setsSwitch;
        rival.states.add(1 - first.states.get(0));
        objects.add(rival);
    }

    /** Whether a hero could probably land there. Most maps should be no error. */
    private boolean isFree(int x, int y) {
        return ".^>v<".indexOf(ground[y][x]) >= 0
                && objects.stream()
                        .noneMatch(it -> it.covers(x, y)
                                && List.of("door", "wall", "floor").contains(it.is));
    }

    private Need need() {
        Need or = oneIn(5) ? need() : null;
        return switch (random.nextInt(5)) {
            case 0 -> new Need("Boots", 1, or);
            case 1 -> new Need("Gem", 1 + random.nextInt(2), or);
            default -> new Need(oneIn(3) ? "s1" : "s0", random.nextInt(2), or);
        };
    }

    private void link(Drawn object) {
        for (Drawn other : objects) {
            if (List.of("loot", "switch", "relay").contains(object.is)
                    && List.of("door", "relay", "ignore").contains(other.is)
                    && oneIn(object.is.equals("loot") ? 6 : 3)) {
                object.opens.add(other);
            }
        }
        for (int tries = object.is.equals("warp") ? 8 : 0; tries > 0; tries--) {
            Drawn to = objects.get(random.nextInt(objects.size()));
            object.to = to;
            tries = isFree(to.x + to.width / 2, to.y + to.height / 2) ? 0 : tries;
        }
    }

    String levelOf(int x) {
        return x < seam ? "west" : "east";
    }

    int columnOf(int x) {
        return x < seam ? x : x - seam;
    }

    /** The temple file {@code temple.json} and all that it names. */
    public Map<String, String> files() {
        Map<String, String> files = new HashMap<>();
        files.put("temple.json", temple());
        files.put("west.tmj", level(0, seam));
        files.put("east.tmj", level(seam, width));
        files.put(
                "all.world",
                "{'type': 'world', 'maps': [{'fileName': 'west.tmj', 'x': -32, 'y': 48}, {'fileName': 'east.tmj', 'x': "
                        + (16 * seam - 32) + ", 'y': 48}]}");
        files.replaceAll((name, text) -> text.replace('\'', '"'));
        return files;
    }

    private String temple() {
        StringJoiner rules = new StringJoiner(",\n");
        rules.add("{'value': 0, 'is': 'floor'}").add("{'value': 1, 'is': 'wall'}");
        for (char tile : GROUND.substring(2).toCharArray()) {
            Need need = FLOORS.get(tile);
            rules.add("{'value': " + GROUND.indexOf(tile) + ", 'is': "
                    + (need == null ? "'ledge', 'toward': " + direction(tile) : "'floor', 'needs': " + need.json())
                    + "}");
        }
        for (Drawn object : objects) {
            rules.add(rule(object));
        }
        return "{'map': 'all.world', 'switches': {'s0': ['v0', 'v1'], 's1': ['v0', 'v1']}, 'spent': ['red-key'],\n"
                + (emptyIsFloor ? "'empty': 'floor'," : "")
                + (restart ? "'restart': " + (restartResets ? "{'resets': ['s0']}," : "true,") : "")
                + (mayBringBoots ? "'mayBring': ['Boots']," : "")
                + (bringsKey ? "'brings': ['key']," : "")
                + "'legend': [\n" + rules + "]}";
    }

    private static String direction(char ledge) {
        return List.of("'north'", "'east'", "'south'", "'west'").get("^>v<".indexOf(ledge));
    }

    private String rule(Drawn object) {
        return "{'name': 'o" + object.id + "', 'is': '" + object.is + "'"
                + (object.is.equals("ledge") ? ", 'toward': " + direction(object.toward) : "")
                + (object.needs == null ? "" : ", 'needs': " + object.needs.json())
                + (object.locked.isEmpty() ? "" : ", 'locked': '" + object.locked + "'")
                + (object.items.isEmpty() ? "" : ", 'items': ['" + String.join("', '", object.items) + "']")
                + (object.states.isEmpty() ? "" : ", 'sets': {'" + object.setsSwitch + "': " + states(object) + "}")
                + (object.opens.isEmpty()
                        ? ""
                        : ", 'opens': " + object.opens.stream().map(this::name).toList())
                + (object.to == null ? "" : ", 'to': " + name(object.to))
                + (object.is.equals("door")
                        ? ", 'mayBePlain': true, 'opensWith': '" + (object.opensWithAll ? "all" : "any") + "'"
                        : "")
                + (object.shut ? ", 'shut': true" : "")
                + (object.automatic ? ", 'automatic': true" : "")
                + (object.throughWalls ? ", 'throughWalls': true" : "")
                + "}";
    }

    private static String states(Drawn object) {
        return object.states.size() == 1 ? "'v" + object.states.get(0) + "'" : "['v0', 'v1']";
    }

    private String name(Drawn object) {
        return "'" + levelOf(object.x) + ".tmj#o" + object.id + "'";
    }

    private String level(int left, int right) {
        List<Integer> gids = new ArrayList<>();
        for (char[] row : ground) {
            for (int x = left; x < right; x++) {
                gids.add(GROUND.indexOf(row[x]) + 1);
            }
        }
        StringJoiner drawn = new StringJoiner(",\n");
        for (Drawn object :
                objects.stream().sorted(Comparator.comparingInt(it -> it.id)).toList()) {
            if (object.x >= left && object.x < right) {
                drawn.add("{'id': %d, 'name': 'o%d', 'x': %d, 'y': %d, 'width': %d, 'height': %d}"
                        .formatted(
                                object.id,
                                object.id,
                                16 * (object.x - left),
                                16 * object.y,
                                16 * object.width,
                                16 * object.height));
            }
        }
        return """
                {'type': 'map', 'orientation': 'orthogonal', 'width': %d, 'height': %d, 'tilewidth': 16, 'tileheight': 16,
                'tilesets': [{'firstgid': 1, 'name': 'ground', 'tilewidth': 16, 'tileheight': 16, 'tilecount': 9}],
                'layers': [{'type': 'tilelayer', 'name': 'Ground', 'width': %d, 'height': %d, 'data': %s},
                {'type': 'objectgroup', 'name': 'Things', 'objects': [
                %s]}]}""".formatted(right - left, height, right - left, height, gids, drawn);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (char[] row : ground) {
            text.append('|').append(row).append("|\n");
        }
        for (Drawn object : objects) {
            text.append(
                    "o%d at %d,%d, %d by %d\n".formatted(object.id, object.x, object.y, object.width, object.height));
        }
        return text + "east from column " + seam + "\n" + temple();
    }
}
