package dev.temples.benchmarks;

import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.source.CheckedTemple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads and proves a world of a million tiles and, against that, one of ten million, in a JVM with a 256 MB heap. */
final class MapTable {
    private static final int[] HALL_SIZES = {40, 127};
    private static final int WARM_UPS = 5;
    private static final int ROUNDS = 9;

    private MapTable() {}

    static void print() throws IOException, InterruptedException {
        Processes.inSmallHeap(MapTable.class);
    }

    /** Prints the table from the JVM that {@link #print} starts. */
    public static void main(String[] args) throws IOException {
        Table.header(
                "Tiles",
                "Objects",
                "Areas",
                "Verdict",
                "Read, proved and audited, ms",
                "Of that, the solver",
                "Against the first row");
        double baseline = 0;
        for (int hall : HALL_SIZES) {
            DrawnWorld world = new DrawnWorld(hall);
            Path file = world.writeTo(
                    Files.createTempDirectory(Files.createDirectories(Path.of("benchmarks/target")), "map"));
            List<Double> whole = new ArrayList<>();
            List<Double> solving = new ArrayList<>();
            int areas = 0;
            String verdict = "";
            for (int round = -WARM_UPS; round < ROUNDS; round++) {
                long start = System.nanoTime();
                LoadedTemple loaded = TempleFiles.load(file);
                double millis = (System.nanoTime() - start) / 1e6;
                CheckedTemple checked = loaded.checked()
                        .orElseThrow(() ->
                                new IllegalStateException(loaded.problems().toString()));
                areas = checked.temple().rooms().size();
                verdict = loaded.verdict().keyword();
                if (round >= 0) {
                    whole.add(millis);
                    solving.add(checked.solveMillis());
                }
            }
            baseline = baseline == 0 ? Table.median(whole) : baseline;
            Table.row(
                    grouped(world.tiles()),
                    grouped(DrawnWorld.OBJECTS),
                    grouped(areas),
                    verdict,
                    Table.median(whole),
                    Table.median(solving),
                    Table.median(whole) / baseline);
        }
    }

    private static String grouped(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
