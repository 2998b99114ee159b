package dev.temples.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;

/** Checks a world of many small Tiled maps with a new JVM. Each map embeds its tilesets, as those of older games do. */
final class ManyMaps {
    private static final int COLUMNS = 40;
    private static final int[] ROWS = {3, 30};
    private static final int SIZE = 30;
    private static final int TILESETS = 40;
    private static final int SIGNS = 8;
    private static final int ROUNDS = 5;

    private static final String LEGEND = """
            {"map": "maps/*.tmx",
             "things": [{"is": "start", "at": {"level": "m0_0", "x": 3, "y": 3}},
                        {"name": "end", "is": "goal", "at": {"level": "m%d_%d", "x": 3, "y": 3}}],
             "legend": [
              {"layer": "Walls", "is": "wall"},
              {"class": "exit", "is": "warp", "automatic": true, "to": {"level": "{map}", "name": "{place}"}},
              {"class": "chest", "is": "loot", "items": "{gives}"},
              {"is": "ignore"}]}""";

    private final Random random = new Random(1);
    private int objects;
    private int warps;

    private ManyMaps() {}

    static void print() throws IOException, InterruptedException {
        Table.header("Maps", "Objects", "Warps", "A new `temples check`, ms", "Against the first row");
        double baseline = 0;
        for (int rows : ROWS) {
            ManyMaps world = new ManyMaps();
            Path folder = Processes.newFolder();
            world.writeTo(folder, rows);
            List<Double> millis = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                millis.add(Processes.millis(Processes.temples(folder, "check", "world.json"), folder));
            }
            baseline = baseline == 0 ? Table.median(millis) : baseline;
            Table.row(
                    rows * COLUMNS, world.objects, world.warps, Table.median(millis), Table.median(millis) / baseline);
        }
    }

    private void writeTo(Path folder, int rows) throws IOException {
        Files.writeString(folder.resolve("world.json"), LEGEND.formatted(COLUMNS - 1, rows - 1));
        Path maps = Files.createDirectories(folder.resolve("maps"));
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                Files.writeString(maps.resolve("m" + x + "_" + y + ".tmx"), map(x, y, rows));
            }
        }
    }

    private String map(int x, int y, int rows) throws IOException {
        StringBuilder xml = new StringBuilder("<map orientation='orthogonal' width='" + SIZE + "' height='" + SIZE
                + "' tilewidth='32' tileheight='32'>\n");
        for (int i = 0; i < TILESETS; i++) {
            xml.append("<tileset firstgid='" + (1 + 128 * i) + "' name='t" + i
                            + "' tilewidth='32' tileheight='32' tilecount='128' columns='16'>\n")
                    .append("<image source='t" + i + ".png' width='512' height='256'/>\n</tileset>\n");
        }
        for (String layer : List.of("Ground", "Objects", "Above", "Walls")) {
            xml.append("<layer name='" + layer + "' width='" + SIZE + "' height='" + SIZE + "'>")
                    .append("<data encoding='base64' compression='zlib'>" + tiles(layer.equals("Walls"))
                            + "</data></layer>\n");
        }
        xml.append("<objectgroup name='Events'>\n");
        exit(xml, x > 0, "west", 0, SIZE / 2, (x - 1) + "_" + y, "east");
        exit(xml, x < COLUMNS - 1, "east", SIZE - 1, SIZE / 2, (x + 1) + "_" + y, "west");
        exit(xml, y > 0, "north", SIZE / 2, 0, x + "_" + (y - 1), "south");
        exit(xml, y < rows - 1, "south", SIZE / 2, SIZE - 1, x + "_" + (y + 1), "north");
        object(xml, "chest", "", 5, 5, "<property name='gives' value='Gem " + x + " " + y + "'/>");
        for (int i = 0; i < SIGNS; i++) {
            object(xml, "sign", "sign" + objects, random.nextInt(SIZE), random.nextInt(SIZE), "");
        }
        return xml.append("</objectgroup>\n</map>\n").toString();
    }

    /** Walls are pillars, which cut nothing off. */
    private String tiles(boolean areWalls) throws IOException {
        ByteBuffer gids = ByteBuffer.allocate(4 * SIZE * SIZE).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < SIZE * SIZE; i++) {
            boolean isPillar = i % 2 == 0 && i / SIZE % 2 == 0 && random.nextBoolean();
            gids.putInt(areWalls ? (isPillar ? 1 : 0) : 1 + 100 * random.nextInt(20));
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(gids.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private void exit(StringBuilder xml, boolean isThere, String name, int x, int y, String map, String place) {
        if (isThere) {
            warps++;
            object(
                    xml,
                    "exit",
                    name,
                    x,
                    y,
                    "<property name='map' value='m" + map + "'/><property name='place' value='" + place + "'/>");
        }
    }

    private void object(StringBuilder xml, String type, String name, int x, int y, String properties) {
        xml.append("<object id='" + ++objects + "' type='" + type + "' name='" + name + "' x='" + 32 * x + "' y='"
                        + 32 * y)
                .append("' width='32' height='32'><properties>" + properties + "</properties></object>\n");
    }
}
