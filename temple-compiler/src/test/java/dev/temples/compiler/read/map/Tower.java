package dev.temples.compiler.read.map;

import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/**
 * Tiled maps of rooms in a row, with locked doors between them, and a designer who edits them. Keys, coins and enemies
 * are all alike to a save, but here each object and column stays itself, so the truth is known.
 */
final class Tower {
    private static final int ROWS = 7;
    private static final int DOOR_ROW = 3;
    private static final String TEMPLE = """
            {'map': [%s], 'empty': 'floor', 'spent': ['Coin'], 'legend': [
            {'class': 'Start', 'is': 'start'}, {'class': 'Goal', 'is': 'goal'}, {'class': 'Wall', 'is': 'wall'},
            {'class': 'Door', 'is': 'door', 'locked': true}, {'class': 'Enemy', 'is': 'enemy'},
            {'class': ['Key', 'Coin', 'Chest'], 'is': 'loot', 'items': '{@name}'},
            {'layer': 'Coins', 'is': 'loot', 'items': 'Coin'},
            {'class': ['Up', 'Down'], 'is': 'warp', 'to': {'level': '{@name}', 'x': 0, 'y': 0}}]}""";

    private static final String MAP = """
            {'type': 'map', 'orientation': 'orthogonal', 'width': %d, 'height': %d, 'tilewidth': 16, 'tileheight': 16,
            'tilesets': [{'firstgid': 1, 'name': 'coin', 'tilewidth': 16, 'tileheight': 16, 'tilecount': 1, 'columns': 1,
            'image': 'coin.png', 'imagewidth': 16, 'imageheight': 16}],
            'layers': [{'type': 'tilelayer', 'name': 'Coins', 'width': %1$d, 'height': %2$d, 'data': %3$s},
            {'type': 'objectgroup', 'name': 'Things', 'objects': %4$s}]}""";

    /** An object of the editor, or a coin that is drawn as a tile. */
    static final class Prop {
        String type;
        String item;
        int id;
        Column column;
        int row;
    }

    /** A column of tiles. A wall has one gap, where its door is if it has one. */
    static final class Column {
        boolean isWall;
    }

    static final class Storey {
        final List<Column> columns = new ArrayList<>();
        final List<Prop> props = new ArrayList<>();
        int rowsAbove;
        boolean drawsCoins;
        int nextId = 1;
    }

    final List<Storey> floors = new ArrayList<>();
    private final Random random;
    /** Those that this patch has edited, since one mark of a thing changes at a time. */
    private final List<Object> edited = new ArrayList<>();

    private int gems;

    Tower(Random random) {
        this.random = random;
        floors.addAll(List.of(floor(), floor(), floor()));
    }

    private Storey floor() {
        Storey floor = new Storey();
        floor.drawsCoins = random.nextInt(3) == 0;
        for (int room = 2 + random.nextInt(2); room > 0; room--) {
            int first = floor.columns.size();
            for (int width = 4 + random.nextInt(4); width > 0; width--) {
                floor.columns.add(new Column());
            }
            List<Column> inside = floor.columns.subList(first, floor.columns.size());
            for (String type : List.of("Key", "Coin", "Coin", "Enemy", "Enemy", "Chest")) {
                if (type.equals("Key") || random.nextInt(3) > 0) {
                    place(floor, type, pick(inside));
                }
            }
            if (room > 1) {
                Column wall = new Column();
                wall.isWall = true;
                floor.columns.add(wall);
                if (random.nextInt(4) > 0) {
                    place(floor, "Door", wall).row = DOOR_ROW;
                }
            }
        }
        place(floor, "Down", floor.columns.get(0)).row = 0;
        place(floor, "Up", floor.columns.get(floor.columns.size() - 1)).row = 0;
        return floor;
    }

    private Prop place(Storey floor, String type, Column column) {
        Prop prop = new Prop();
        prop.type = type;
        prop.item = type.equals("Chest") ? "Gem" + gems++ : type.equals("Key") ? "key" : type;
        prop.id = floor.nextId++;
        prop.column = column;
        prop.row = freeRow(floor, column);
        floor.props.add(prop);
        return prop;
    }

    private int freeRow(Storey floor, Column column) {
        int row = 1 + random.nextInt(ROWS - 1);
        for (int tries = 0; tries < ROWS && isTaken(floor, column, row); tries++) {
            row = 1 + row % (ROWS - 1);
        }
        return row;
    }

    private static boolean isTaken(Storey floor, Column column, int row) {
        return floor.props.stream().anyMatch(it -> it.column == column && it.row == row);
    }

    /** Makes so many edits, and says which. */
    List<String> patch(int edits) {
        edited.clear();
        List<String> made = new ArrayList<>();
        int favourite = random.nextInt(3);
        while (made.size() < edits) {
            Storey floor = random.nextBoolean() ? floors.get(favourite) : pick(floors);
            String name = name(floor);
            String edit = edit(floor, pick(floor.props));
            if (!edit.isEmpty()) {
                made.add(name + " " + edit);
            }
        }
        return made;
    }

    private String edit(Storey floor, Prop prop) {
        int kind = random.nextInt(12);
        if (kind == 0) {
            floors.add(1 + random.nextInt(floors.size() - 1), floor());
            return "a new floor";
        } else if (kind == 1) {
            floor.rowsAbove++;
            return "a row above";
        } else if (kind == 2) {
            int at = random.nextInt(floor.columns.size() + 1);
            floor.columns.add(at, new Column());
            return "a column at " + at;
        } else if (kind == 9) {
            Column column = pick(floor.columns);
            boolean isBare = !column.isWall && floor.props.stream().noneMatch(it -> it.column == column);
            return isBare && floor.columns.remove(column) ? "a column less" : "";
        } else if (kind == 10 && random.nextInt(3) == 0 && Collections.disjoint(edited, floor.props)) {
            // As by a script that writes the map.
            Collections.shuffle(floor.props, random);
            floor.props.forEach(it -> it.id = 1 + floor.props.indexOf(it));
            edited.addAll(floor.props);
            return "ids dealt anew";
        } else if (kind == 11 && random.nextInt(3) == 0 && floors.size() > 3 && floors.indexOf(floor) > 0) {
            floors.remove(floor);
            return "deleted";
        } else if (List.of("Up", "Down").contains(prop.type) || edited.contains(prop)) {
            return "";
        }
        edited.add(prop);
        String what = prop.type + prop.id;
        if (kind <= 5) {
            nudge(floor, prop);
            prop.id = kind == 3 ? prop.id : floor.nextId++;
            return what + (kind == 3 ? " dragged" : " cut and pasted");
        } else if (kind == 6 && prop.type.equals("Chest")) {
            prop.item = "Gem" + gems++;
            return what + " refilled";
        } else if (kind == 7 && !List.of("Key", "Door").contains(prop.type)) {
            floor.props.remove(prop);
            return what + " deleted";
        } else if (kind == 8 && !prop.column.isWall && !isTaken(floor, prop.column, freeRow(floor, prop.column))) {
            Prop added = place(floor, prop.type, prop.column);
            edited.add(added);
            return prop.type + added.id + " added";
        }
        return "";
    }

    /** By a tile or two, within its room. */
    private void nudge(Storey floor, Prop prop) {
        int col = floor.columns.indexOf(prop.column) + (prop.column.isWall ? 0 : random.nextInt(3) - 1);
        int row = prop.row + random.nextInt(3) - 1;
        if (col >= 0 && col < floor.columns.size() && row > 0 && row < ROWS) {
            Column column = floor.columns.get(col);
            if (column.isWall == prop.column.isWall && !isTaken(floor, column, row)) {
                prop.column = column;
                prop.row = row;
            }
        }
    }

    String name(Storey floor) {
        return "f" + floors.indexOf(floor);
    }

    Position tile(Storey floor, Column column, int row) {
        return new Position(name(floor), floor.rowsAbove + row, floor.columns.indexOf(column));
    }

    Thing thing(Temple temple, Storey floor, Prop prop) {
        Position tile = tile(floor, prop.column, prop.row);
        return temple.things().stream()
                .filter(it -> isDrawn(floor, prop)
                        ? it.editorId().isEmpty() && it.tile().equals(tile)
                        : it.id().equals(name(floor) + "#" + prop.id))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isDrawn(Storey floor, Prop prop) {
        return floor.drawsCoins && prop.type.equals("Coin");
    }

    Temple temple() {
        Map<String, String> files = new HashMap<>();
        StringJoiner names = new StringJoiner(",");
        for (Storey floor : floors) {
            names.add("'" + name(floor) + ".tmj'");
            int height = floor.rowsAbove + ROWS;
            files.put(name(floor) + ".tmj", MAP.formatted(floor.columns.size(), height, coins(floor), objects(floor)));
        }
        files.put("temple.json", TEMPLE.formatted(names));
        files.replaceAll((name, text) -> text.replace('\'', '"'));
        MapReading reading = MapReading.of(files);
        return reading.temple().orElseThrow(() -> new AssertionError(reading.problems()));
    }

    private String coins(Storey floor) {
        int[] tiles = new int[floor.columns.size() * (floor.rowsAbove + ROWS)];
        for (Prop prop : floor.props) {
            Position at = tile(floor, prop.column, prop.row);
            tiles[at.row() * floor.columns.size() + at.col()] |= isDrawn(floor, prop) ? 1 : 0;
        }
        return Arrays.toString(tiles);
    }

    private List<String> objects(Storey floor) {
        List<String> objects = new ArrayList<>();
        for (Prop prop : floor.props) {
            String type = prop.type;
            String name = prop.item;
            if (type.equals("Up") || type.equals("Down")) {
                int to = floors.indexOf(floor) + (type.equals("Up") ? 1 : -1);
                type = to < 0 ? "Start" : to == floors.size() ? "Goal" : type;
                name = "f" + to;
            }
            if (!isDrawn(floor, prop)) {
                objects.add(object(prop.id, type, name, tile(floor, prop.column, prop.row)));
            }
        }
        for (Column column : floor.columns) {
            int gap = floor.props.stream()
                    .filter(it -> it.column == column)
                    .mapToInt(door -> door.row)
                    .findFirst()
                    .orElse(DOOR_ROW);
            for (int row = -floor.rowsAbove; row < ROWS && column.isWall; row++) {
                if (row != gap) {
                    objects.add(object(1000 + objects.size(), "Wall", "", tile(floor, column, row)));
                }
            }
        }
        return objects;
    }

    private static String object(int id, String type, String name, Position at) {
        return "{'id': %d, 'type': '%s', 'name': '%s', 'x': %d, 'y': %d, 'width': 16, 'height': 16}"
                .formatted(id, type, name, 16 * at.col(), 16 * at.row());
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
