package dev.temples.compiler.read.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/**
 * A small random map of shapes for a random hero. Fences cross it with gaps near the hero's size. Every corner is on a
 * whole pixel, so that {@link PixelSearch} can work in whole numbers.
 */
final class RandomShapes {
    static final int TILE = 8;

    /** An object. A box has its four corners, and a point one. */
    @SuppressWarnings("ArrayRecordComponent") // Shapes are never compared.
    record Shape(String is, String kind, int[] xs, int[] ys) {
        boolean isFilled() {
            return !kind.equals("polyline");
        }

        int left() {
            return xs[0];
        }

        int top() {
            return ys[0];
        }

        int right() {
            return xs[2];
        }

        int bottom() {
            return ys[2];
        }
    }

    final String hero;
    final boolean body;
    final boolean round;
    final int width;
    final int height;
    final int columns;
    final int rows;
    final boolean keepOffset;
    final List<Shape> shapes = new ArrayList<>();

    private final Random random;

    RandomShapes(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        int kind = random.nextInt(5);
        body = kind >= 2;
        round = kind == 4;
        width = body ? 2 + random.nextInt(5) : TILE;
        height = body && !round ? 2 + random.nextInt(5) : width;
        hero = !body
                ? (kind == 0 ? "'tile'" : "'diagonal'")
                : round ? "{'radius': " + width / 2.0 + "}" : "{'width': " + width + ", 'height': " + height + "}";
        columns = body ? 6 : 12;
        rows = body ? 3 : 6;
        keepOffset = random.nextBoolean();
        int across = columns * TILE;
        int down = rows * TILE;
        box("Start", 0, 0, TILE, TILE);
        box("Goal", across - TILE, down - TILE, TILE, TILE);
        fence(across / 3 + random.nextInt(3), down);
        fence(2 * across / 3 - random.nextInt(3), down);
        List<String> kinds = new ArrayList<>(List.of("Key", "Key", "Coin", "Lever", "Water", "Wall", "Door"));
        kinds.addAll(body ? List.of("Ledge") : List.of("Ledge", "Kerb", "Water", "Coin"));
        for (int i = random.nextInt(7); i > 0; i--) {
            String is = kinds.get(random.nextInt(kinds.size()));
            int x = TILE + random.nextInt(across - 2 * TILE);
            int y = random.nextInt(down - TILE);
            if (is.equals("Wall") || random.nextInt(4) == 0) {
                int[] xs = {x, x + near(TILE), x + near(TILE)};
                int[] ys = {y, y + near(TILE), y + near(TILE)};
                if (is.equals("Wall") && (xs[1] != x || ys[1] != y)) {
                    shapes.add(new Shape(is, random.nextBoolean() ? "polygon" : "polyline", xs, ys));
                } else if (!is.equals("Wall")) {
                    shapes.add(new Shape(is, "polygon", new int[] {x, x + 7, x}, new int[] {y, y + 3, y + 7}));
                }
            } else {
                box(is, x, y, 1 + random.nextInt(TILE), 1 + random.nextInt(TILE));
            }
        }
        if (random.nextBoolean()) {
            int tall = TILE * (1 + random.nextInt(2));
            box(random.nextBoolean() ? "Hole" : "Gate", TILE * (1 + random.nextInt(2)), TILE, TILE / 2, tall);
            box("Spot", across - TILE * (1 + random.nextInt(3)), 0, TILE, TILE * (1 + random.nextInt(3)));
        }
    }

    private int near(int most) {
        return random.nextInt(2 * most + 1) - most;
    }

    private void fence(int x, int down) {
        int gap = height + near(2) + (body ? 1 : 2);
        int top = random.nextInt(down - gap);
        int slant = random.nextBoolean() ? 0 : near(3);
        if (random.nextBoolean()) {
            box("Wall", x, -1, 2, top + 1);
            box("Wall", x + slant, top + gap, 2, down);
        } else {
            shapes.add(new Shape("Wall", "polyline", new int[] {x + near(3), x}, new int[] {-1, top}));
            int[] xs = {x + slant, x + 3, x - 2};
            shapes.add(new Shape("Wall", "polygon", xs, new int[] {top + gap, down + 9, down + 9}));
        }
        String filling = List.of("", "", "Door", "Door", "Ledge", "Water").get(random.nextInt(6));
        if (!filling.isEmpty()) {
            box(filling, x, top, 2, gap + 1);
        }
    }

    private void box(String is, int x, int y, int wide, int tall) {
        shapes.add(new Shape(is, "box", new int[] {x, x + wide, x + wide, x}, new int[] {y, y, y + tall, y + tall}));
    }

    Map<String, String> files() {
        StringBuilder map = new StringBuilder(
                "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'><objectgroup>\n"
                        .formatted(columns, rows));
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            map.append("<object id='%d' name='%s' ".formatted(i + 1, shape.is));
            if (shape.kind.equals("box")) {
                map.append("x='%d' y='%d' width='%d' height='%d'/>\n"
                        .formatted(
                                shape.left(), shape.top(), shape.right() - shape.left(), shape.bottom() - shape.top()));
            } else {
                StringJoiner points = new StringJoiner(" ");
                for (int corner = 0; corner < shape.xs.length; corner++) {
                    points.add(shape.xs[corner] + "," + shape.ys[corner]);
                }
                map.append("x='0' y='0'><%s points='%s'/></object>\n".formatted(shape.kind, points));
            }
        }
        String legend = """
                {'map': 'keep.tmx', 'empty': 'floor', 'hero': %s, 'switches': {'water': ['low', 'high']}, 'legend': [
                {'name': 'Start', 'is': 'start'}, {'name': 'Goal', 'is': 'goal'}, {'name': 'Wall', 'is': 'wall'},
                {'name': 'Key', 'is': 'loot', 'items': 'key'}, {'name': 'Door', 'is': 'door', 'locked': true},
                {'name': 'Coin', 'is': 'loot', 'items': 'Coin', 'automatic': true},
                {'name': 'Lever', 'is': 'switch', 'sets': {'water': ['low', 'high']}},
                {'name': 'Water', 'is': 'floor', 'needs': {'switch': 'water', 'is': 'low'}},
                {'name': 'Ledge', 'is': 'ledge', 'toward': 'east'}, {'name': 'Spot', 'is': 'ignore'},
                {'name': 'Kerb', 'is': 'floor', 'enterFrom': ['west', 'north'], 'exitTo': ['north', 'east', 'south']},
                {'name': 'Hole', 'is': 'warp', 'to': 'Spot', 'automatic': true, 'keepOffset': %s},
                {'name': 'Gate', 'is': 'warp', 'to': 'Spot', 'keepOffset': %s}]}
                """.formatted(hero, keepOffset, keepOffset);
        return Map.of("keep.tmx", map + "</objectgroup></map>", "temple.json", legend.replace('\'', '"'));
    }

    /** The same map as two levels that touch. The objects are all the western one's, and hang over. */
    Map<String, String> filesInTwo(int westColumns) {
        String whole = files().get("keep.tmx");
        String width = "width='" + columns + "' height";
        String west = whole.replaceFirst(width, "width='" + westColumns + "' height");
        String east = whole.replaceFirst(width, "width='" + (columns - westColumns) + "' height")
                .replaceAll("<object .*", "");
        String world = "{'maps': [{'fileName': 'keep.tmx', 'x': 0, 'y': 0}, {'fileName': 'east.tmx', 'x': %d, 'y': 0}]}"
                .formatted(westColumns * TILE);
        return Map.of(
                "keep.tmx",
                west,
                "east.tmx",
                east,
                "all.world",
                world.replace('\'', '"'),
                "temple.json",
                files().get("temple.json").replace("keep.tmx", "all.world"));
    }

    @Override
    public String toString() {
        return hero + (keepOffset ? ", keeping offsets\n" : "\n") + files().get("keep.tmx");
    }
}
