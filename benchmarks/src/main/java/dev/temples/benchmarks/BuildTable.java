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
        List<Double> generating = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            skipping.add(millis(true));
            generating.add(millis(false));
        }
        Table.header("With `-Dtemples.skip`, ms", "Generating, ms", "Ratio");
        Table.row(Table.median(skipping), Table.median(generating), Table.median(generating) / Table.median(skipping));
    }

    private static double millis(boolean skip) throws IOException, InterruptedException {
        Path output = Processes.newFolder();
        return Processes.millis(
                Processes.maven(
                        "temples:generate",
                        "-Dtemples.skip=" + skip,
                        "-Dtemples.outputDirectory=" + output.resolve("java"),
                        "-Dtemples.reportDirectory=" + output.resolve("report")),
                output);
    }
}
