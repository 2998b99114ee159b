package dev.temples.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * A seeded, finishable Tiled map of 25 by 25 halls with pillars, pools and ledges. Its 2,000 objects all play a part: 200
 * locked doors and their keys, 200 gates and their buttons, plain doors, and gems. Only the halls' size varies.
 */
final class DrawnWorld {
    static final int OBJECTS = 2_000;

    private static final int HALLS = 25;
    private static final int BARRED = 200;
    private static final int PIXELS = 16;
    private static final byte FLOOR = 1;
    private static final byte WALL = 2;
    private static final byte LEDGE = 3;
    private static final byte WATER = 4;
    private static final String TILESET = """
            <tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='4'>
            <tile id='0' type='floor'/><tile id='1' type='wall'/><tile id='2' type='ledge'/><tile id='3' type='water'/>
            </tileset>
            """;
    private static final String TEMPLE = """
            {"map": "world.tmx", "legend": [
              {"class": "floor", "is": "floor"},
              {"class": "wall", "is": "wall"},
              {"class": "ledge", "is": "ledge", "toward": "south"},
              {"class": "water", "is": "floor", "needs": "Flippers"},
              {"class": "Start", "is": "start"},
              {"class": "Goal", "is": "goal"},
              {"class": "Chest", "is": "loot", "items": "{gives}"},
              {"class": "Button", "is": "switch", "opens": "{target}"},
              {"class": "Door", "is": "door", "locked": "{locked}", "mayBePlain": true}
            ]}""";

    private final int hall;
    private final int side;
    private final byte[] tiles;
    private final List<String> objects = new ArrayList<>();
    private final int[] furnished = new int[HALLS * HALLS];

    /** A world whose halls are this many tiles wide. */
    DrawnWorld(int hall) {
        this.hall = hall;
        side = HALLS * hall;
        tiles = new byte[side * side];
        Random scenery = new Random(1);
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = ground(i % side % hall, i / side % hall, scenery);
        }
        Random plan = new Random(2);
        furnish(0, "Start", "");
        furnish(HALLS * HALLS - 1, "Goal", "");
        furnish(HALLS * HALLS / 2, "Chest", property("gives", "string", "Flippers"));
        for (int room = 1; room < HALLS * HALLS; room++) {
            join(room, room < HALLS || (room % HALLS > 0 && plan.nextBoolean()));
        }
        while (objects.size() < OBJECTS) {
            furnish(plan.nextInt(HALLS * HALLS), "Chest", property("gives", "string", "Gem"));
        }
    }

    private byte ground(int x, int y, Random scenery) {
        if (x == 0 || y == 0) {
            return WALL;
        }
        if (x > hall / 4 && x < hall / 2 && y > hall / 4 && y <= hall / 2) {
            return y == hall / 2 ? LEDGE : y < hall / 2 - 2 ? WATER : FLOOR;
        }
        // Pillars stand apart, clear of the doors, the furniture and the ledge, so they shut nothing in.
        return x % 3 == 0 && y % 3 == 0 && x > hall / 2 + 2 && x < hall - 2 && y > 4 && scenery.nextInt(4) == 0
                ? WALL
                : FLOOR;
    }

    /** Opens a doorway to the hall in the west or the north, and puts there whatever opens its door. */
    private void join(int room, boolean west) {
        int x = room % HALLS * hall + (west ? 0 : 1);
        int y = room / HALLS * hall + (west ? 1 : 0);
        tiles[y * side + x] = FLOOR;
        int before = west ? room - 1 : room - HALLS;
        boolean locked = room % 3 == 0 && room <= 3 * BARRED;
        add("Door", x, y, property("locked", "bool", locked));
        if (locked) {
            furnish(before, "Chest", property("gives", "string", "SmallKey"));
        } else if (room % 3 == 1 && room <= 3 * BARRED) {
            furnish(before, "Button", property("target", "object", objects.size()));
        }
    }

    private void furnish(int room, String type, String properties) {
        add(type, room % HALLS * hall + 2 + furnished[room]++, room / HALLS * hall + 3, properties);
    }

    private void add(String type, int x, int y, String properties) {
        objects.add(String.format(
                Locale.ROOT,
                "<object id='%d' type='%s' x='%d' y='%d' width='16' height='16'>%s</object>\n",
                objects.size() + 1,
                type,
                x * PIXELS,
                y * PIXELS,
                properties));
    }

    private static String property(String name, String type, Object value) {
        return "<properties><property name='" + name + "' type='" + type + "' value='" + value + "'/></properties>";
    }

    int tiles() {
        return tiles.length;
    }

    /** Writes the map and its temple file, and returns the temple file. */
    Path writeTo(Path folder) throws IOException {
        String size = " width='" + side + "' height='" + side + "'";
        try (Writer map = Files.newBufferedWriter(folder.resolve("world.tmx"))) {
            map.write("<map orientation='orthogonal' tilewidth='16' tileheight='16'" + size + ">\n");
            map.write(TILESET);
            map.write("<layer name='Ground'" + size + "><data encoding='csv'>\n");
            for (int i = 0; i < tiles.length; i++) {
                map.write('0' + tiles[i]);
                map.write(i == tiles.length - 1 ? "\n" : i % side == side - 1 ? ",\n" : ",");
            }
            map.write("</data></layer>\n<objectgroup name='Things'>\n" + String.join("", objects));
            map.write("</objectgroup></map>\n");
        }
        return Files.writeString(folder.resolve("world.json"), TEMPLE);
    }
}
