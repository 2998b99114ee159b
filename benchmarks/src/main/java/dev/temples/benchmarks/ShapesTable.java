package dev.temples.benchmarks;

import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.TempleFiles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Reads and proves one level of polygons for a hero with a body, in a 256 MB heap. Rocks lie scattered in eight halls, and
 * the key to each door is in the hall before it.
 */
final class ShapesTable {
    private static final int HALLS = 8;
    private static final int WARM_UPS = 5;
    private static final int ROUNDS = 9;
    private static final String BOX = "{\"width\": 12, \"height\": 8}";
    private static final String LEGEND = """
            {"map": "rocks.tmx", "empty": "floor", "hero": %s, "legend": [
              {"name": "rock", "is": "wall"}, {"name": "start", "is": "start"}, {"name": "goal", "is": "goal"},
              {"name": "key", "is": "loot", "items": "key"}, {"name": "door", "is": "door", "locked": true}]}""";

    private record Level(int width, int height, int polygons, String hero) {}

    private static final List<Level> LEVELS = List.of(
            new Level(1420, 1020, 600, BOX),
            new Level(4500, 3200, 600, BOX),
            new Level(4500, 3200, 6000, BOX),
            new Level(4500, 3200, 6000, "{\"radius\": 6}"));

    private ShapesTable() {}

    static void print() throws IOException, InterruptedException {
        Processes.inSmallHeap(ShapesTable.class);
    }

    /** Prints the table from the JVM that {@link #print} starts. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Table.header(
                "Pixels",
                "Polygons",
                "Hero",
                "Verdict",
                "Warm, ms of processor time",
                "Against the first row",
                "A new `temples check`, ms");
        double baseline = 0;
        for (Level level : LEVELS) {
            Path folder = Processes.newFolder();
            Files.writeString(folder.resolve("rocks.tmx"), map(level));
            Path file = Files.writeString(folder.resolve("rocks.json"), LEGEND.formatted(level.hero));
            List<Double> warm = new ArrayList<>();
            List<Double> cold = new ArrayList<>();
            String verdict = "";
            for (int round = -WARM_UPS; round < ROUNDS; round++) {
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                LoadedTemple loaded = TempleFiles.load(file);
                verdict = loaded.verdict().keyword();
                if (round >= 0) {
                    warm.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
                }
            }
            for (int round = 0; round < ROUNDS; round++) {
                ProcessBuilder check = Processes.temples(folder, "check", "rocks.json");
                check.command().add(1, "-Xmx256m");
                cold.add(Processes.millis(check, folder));
            }
            baseline = baseline == 0 ? Table.median(warm) : baseline;
            Table.row(
                    String.format(Locale.ROOT, "%,d by %,d", level.width, level.height),
                    level.polygons,
                    level.hero.equals(BOX) ? "box" : "disc",
                    verdict,
                    Table.median(warm),
                    Table.median(warm) / baseline,
                    Table.median(cold));
        }
    }

    private static String map(Level level) {
        StringBuilder xml = new StringBuilder("<map orientation='orthogonal' width='" + level.width / 20 + "' height='"
                + level.height / 20 + "' tilewidth='20' tileheight='20'>\n<objectgroup name='Things'>\n");
        int road = level.height / 2;
        box(xml, "start", 20, road, 20, 20);
        box(xml, "goal", level.width - 40, road, 20, 20);
        for (int hall = 1; hall < HALLS; hall++) {
            int x = hall * level.width / HALLS;
            box(xml, "key", x - 80, road, 20, 20);
            box(xml, "rock", x, 0, 10, road - 10);
            box(xml, "door", x, road - 10, 10, 40);
            box(xml, "rock", x, road + 30, 10, level.height - road - 30);
        }
        Random random = new Random(1);
        for (int i = 0; i < level.polygons; i++) {
            // The road stays clear.
            double y = random.nextDouble(level.height - 120);
            xml.append(String.format(
                    Locale.ROOT,
                    "<object name='rock' x='%.2f' y='%.2f'><polygon points='",
                    random.nextDouble(level.width),
                    y < road - 50 ? y : y + 120));
            for (int corner = 0, corners = 4 + random.nextInt(9); corner < corners; corner++) {
                double turn = 2 * Math.PI * corner / corners;
                double radius = 8 + random.nextDouble(16);
                xml.append(String.format(Locale.ROOT, "%.2f,%.2f ", radius * Math.cos(turn), radius * Math.sin(turn)));
            }
            xml.append("'/></object>\n");
        }
        return xml.append("</objectgroup>\n</map>\n").toString();
    }

    private static void box(StringBuilder xml, String name, int x, int y, int width, int height) {
        xml.append("<object name='%s' x='%d' y='%d' width='%d' height='%d'/>\n".formatted(name, x, y, width, height));
    }
}
