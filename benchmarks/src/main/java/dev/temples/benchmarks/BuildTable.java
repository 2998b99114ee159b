package dev.temples.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times {@code mvn temples:generate} on the example against the same command told to skip, in turns. */
final class BuildTable {
    private static final int ROUNDS = 41;

    private BuildTable() {}

    static void print() throws IOException, InterruptedException {
        List<Double> skipping = new ArrayList<>();
        List<Double> classic = new ArrayList<>();
        List<Double> all = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            skipping.add(millis("-Dtemples.skip=true"));
            classic.add(millis("-Dtemples.includes=*-temple.json,*-house.json"));
            all.add(millis("-Dtemples.skip=false"));
        }
        double skipped = Table.median(skipping);
        Table.header("Temples", "With `-Dtemples.skip`, ms", "Generating, ms", "Ratio");
        Table.row("The dressed ones and the house", skipped, Table.median(classic), Table.median(classic) / skipped);
        Table.row("All, with the maps and the mechanics", skipped, Table.median(all), Table.median(all) / skipped);
    }

    private static double millis(String option) throws IOException, InterruptedException {
        Path output = Processes.newFolder();
        return Processes.millis(
                Processes.maven(
                        "temples:generate",
                        option,
                        "-Dtemples.outputDirectory=" + output.resolve("java"),
                        "-Dtemples.reportDirectory=" + output.resolve("report")),
                output);
    }
}
