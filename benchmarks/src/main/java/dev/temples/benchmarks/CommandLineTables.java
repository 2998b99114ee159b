package dev.temples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times {@code temples.jar} as a process. */
final class CommandLineTables {
    private static final int ROUNDS = 15;
    private static final int SAVES = 20;
    private static final Path TEMPLES = Processes.EXAMPLE.resolve("src/main/temples");
    private static final Path REAL_SIZED = Path.of("temple-compiler/src/test/resources/cases/mechanics-scale");
    private static final Pattern SOLVE_MILLIS = Pattern.compile("\"solveMillis\": ([\\d.]+)");

    private CommandLineTables() {}

    /** The example with its reports, by each tool in turn. */
    static void check() throws IOException, InterruptedException {
        List<Double> maven = new ArrayList<>();
        List<Double> jar = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Path output = Processes.newFolder();
            maven.add(Processes.millis(
                    Processes.maven("temples:check", "-Dtemples.reportDirectory=" + output.resolve("maven")), output));
            jar.add(Processes.millis(
                    Processes.temples(
                            Processes.EXAMPLE,
                            "check",
                            "--report",
                            output.resolve("jar").toString()),
                    output));
        }
        Table.header("`mvn temples:check`, ms", "`temples check --report`, ms", "Ratio");
        Table.row(Table.median(maven), Table.median(jar), Table.median(jar) / Table.median(maven));
    }

    /** What {@code report.json} says of the real-sized temples, when a new JVM checks them together. */
    static void folder() throws IOException, InterruptedException {
        List<Double> sums = new ArrayList<>();
        long temples = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Path output = Processes.newFolder();
            Path report = output.resolve("report");
            Processes.millis(
                    Processes.temples(
                            REAL_SIZED,
                            "check",
                            ".",
                            "--includes=real-*",
                            "--fail-on-error=false",
                            "--report=" + report),
                    output);
            DoubleSummaryStatistics millis = SOLVE_MILLIS
                    .matcher(Files.readString(report.resolve("report.json")))
                    .results()
                    .mapToDouble(match -> Double.parseDouble(match.group(1)))
                    .summaryStatistics();
            temples = millis.getCount();
            sums.add(millis.getSum());
        }
        Table.header("Temples", "Sum of `solveMillis`, median", "Slowest run");
        Table.row(temples, Table.median(sums), Collections.max(sums));
    }

    /** From the save to the end of the output, which follows the rewritten report. */
    static void watch() throws IOException, InterruptedException {
        Table.header("Saved", "Temples watched", "A new `check`, ms", "First save, ms", "Median, ms", "Slowest, ms");
        Path moon = TEMPLES.resolve("moon-temple.json");
        watch(moon, List.of(moon, TEMPLES.resolve("moon-temple.plan.json")), "that one");
        try (Stream<Path> all = Files.list(TEMPLES)) {
            // A legend would not find its map from the copy.
            watch(
                    moon,
                    all.filter(file -> file.toString().contains("-temple.")).toList(),
                    "the example's dressed ones");
        }
        for (String name : List.of("real-0-finishable", "real-0-softlock", "real-3-finishable", "real-3-softlock")) {
            Path file = REAL_SIZED.resolve(name + ".json");
            watch(file, List.of(file), "that one");
        }
    }

    private static void watch(Path saved, List<Path> watched, String company) throws IOException, InterruptedException {
        Path output = Processes.newFolder();
        Path folder = Files.createDirectory(output.resolve("temples"));
        for (Path file : watched) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
        double cold = Processes.millis(
                Processes.temples(folder, "check", "--report=../cold", "--fail-on-error=false"), output);

        Process watch = Processes.temples(folder, "watch", "--report=../warm").start();
        List<Double> millis = new ArrayList<>();
        try {
            BufferedReader lines = watch.inputReader(UTF_8);
            awaitCheck(lines);
            for (int save = 1; save <= SAVES; save++) {
                Thread.sleep(1_000); // Nobody saves faster.
                // Every line moves, so the report changes.
                Path draft = Files.writeString(output.resolve("draft"), "\n".repeat(save) + Files.readString(saved));
                long start = System.nanoTime();
                Files.move(draft, folder.resolve(saved.getFileName()), StandardCopyOption.ATOMIC_MOVE);
                awaitCheck(lines);
                millis.add((System.nanoTime() - start) / 1e6);
            }
        } finally {
            watch.destroy();
        }
        Table.row(saved.getFileName(), company, cold, millis.get(0), Table.median(millis), Collections.max(millis));
    }

    private static void awaitCheck(BufferedReader lines) throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.endsWith(" ms. Watching.")) {
                return;
            }
        }
        throw new IllegalStateException("The watch has ended.");
    }
}
