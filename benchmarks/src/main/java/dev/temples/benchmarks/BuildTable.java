package dev.temples.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times {@code mvn temples:generate} on the example against the same command told to skip, in turns. */
final class BuildTable {
    private static final int ROUNDS = 15;
    private static final Path EXAMPLE = Path.of("generated-temples-example");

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

    /** Every run writes into a new folder, so that each file is really written. */
    private static double millis(boolean skip) throws IOException, InterruptedException {
        Path output = Files.createTempDirectory(Path.of("benchmarks/target").toAbsolutePath(), "build");
        String launcher = System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn";
        ProcessBuilder maven = new ProcessBuilder(
                        Path.of(System.getProperty("maven.home"), "bin", launcher)
                                .toString(),
                        "temples:generate",
                        "-Dtemples.skip=" + skip,
                        "-Dtemples.outputDirectory=" + output.resolve("java"),
                        "-Dtemples.reportDirectory=" + output.resolve("report"))
                .directory(EXAMPLE.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.resolve("log.txt").toFile());
        long start = System.nanoTime();
        if (maven.start().waitFor() != 0) {
            throw new IllegalStateException("The build failed: see " + output.resolve("log.txt"));
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
