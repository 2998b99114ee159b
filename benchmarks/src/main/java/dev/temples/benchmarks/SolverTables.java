package dev.temples.benchmarks;

import dev.temples.compiler.TempleFiles;
import dev.temples.model.Temple;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The tables that JMH fills. */
final class SolverTables {
    private static final Path CASES = Path.of("temple-compiler/src/test/resources/cases");
    private static final Path SCALE = CASES.resolve("scale");
    private static final int MOST_STATES = 2_000_000;
    private static final Path EXAMPLE = Path.of("generated-temples-example/src/main/temples");
    private static final Path GENERATED = Path.of("benchmarks/target/temples");
    private static final long SEED = 1;

    private SolverTables() {}

    static void scale() throws IOException, RunnerException {
        Table.header(
                "Temple",
                "Verdict",
                "Rooms",
                "Cold ms, 20 locks",
                "Cold ms, 200",
                "Ratio",
                "Warm ms, 20",
                "Warm ms, 200",
                "Ratio");
        for (Path large : files(SCALE, "-200-")) {
            String name = large.getFileName().toString();
            scaleRow(
                    name.replace("-200", "").replace(".json", ""), SCALE.resolve(name.replace("-200-", "-20-")), large);
        }
        for (Family family : List.of(Family.TREE, Family.LOOPS, Family.TOWER)) {
            for (int missing = 0; missing <= 1; missing++) {
                String name =
                        "generated " + family.name().toLowerCase(Locale.ROOT) + (missing == 0 ? "-safe" : "-short");
                scaleRow(name, generate(family, 20, missing), generate(family, 200, missing));
            }
        }
    }

    private static void scaleRow(String name, Path small, Path large) throws RunnerException {
        Temple temple = TempleFiles.load(large).temple().orElseThrow();
        double[] cold = {millis("cold", small), millis("cold", large)};
        double[] warm = {millis("warm", small), millis("warm", large)};
        String verdict = Solver.solve(temple).verdict().keyword();
        Table.row(
                name,
                verdict,
                temple.rooms().size(),
                cold[0],
                cold[1],
                cold[1] / cold[0],
                warm[0],
                warm[1],
                warm[1] / warm[0]);
    }

    static void hard() throws IOException, RunnerException {
        Table.header("Temple", "Verdict", "Rooms", "Locks", "Cold ms", "Warm ms");
        for (Path file : files(CASES.resolve("hard"), ".json")) {
            Table.row(timed(file).toArray());
        }
    }

    static void mechanics() throws IOException, RunnerException {
        Table.header("Temple", "Verdict", "Rooms", "Locks", "Cold ms", "Warm ms", "States", "Listing them, ms");
        for (Path file : files(CASES.resolve("mechanics-scale"), ".json")) {
            List<Object> cells = timed(file);
            Temple temple = TempleFiles.load(file).temple().orElseThrow();
            long start = System.nanoTime();
            OptionalInt states = StateSearch.count(temple, MOST_STATES);
            double millis = (System.nanoTime() - start) / 1e6;
            cells.add(
                    states.isPresent()
                            ? (double) states.getAsInt()
                            : String.format(Locale.ROOT, "over %,d", MOST_STATES));
            cells.add(states.isPresent() ? millis : String.format(Locale.ROOT, "over %,.0f", millis));
            Table.row(cells.toArray());
        }
    }

    private static List<Object> timed(Path file) throws RunnerException {
        Temple temple = TempleFiles.load(file).temple().orElseThrow();
        return new ArrayList<>(List.of(
                file.getFileName().toString().replace(".json", ""),
                Solver.solve(temple).verdict().keyword(),
                temple.rooms().size(),
                temple.locks().size(),
                millis("cold", file),
                millis("warm", file)));
    }

    static void baseline() throws IOException, RunnerException {
        Table.header("Temple, 22 locks", "Baseline ms", "Solver ms", "Times faster");
        for (Family family : List.of(Family.WINGS, Family.TREE, Family.LOOPS)) {
            Path file = generate(family, 22, 0);
            Temple temple = TempleFiles.load(file).temple().orElseThrow();
            if (!new OpenedSetSearch(temple).isSafe() || Solver.solve(temple).verdict() != Verdict.FINISHABLE) {
                throw new IllegalStateException("Both searches must prove " + file + " safe for the times to compare");
            }
            double baseline = millis("openedSets", file);
            double solver = millis("warm", file);
            Table.row(family.name().toLowerCase(Locale.ROOT), baseline, solver, baseline / solver);
        }
    }

    static void example() throws IOException, RunnerException {
        Table.header("Temple", "Rooms", "Verdict and audit, warm ms");
        for (Path file : files(EXAMPLE, "-temple.json")) {
            Temple temple = TempleFiles.load(file).temple().orElseThrow();
            Table.row(temple.id(), temple.rooms().size(), millis("audit", file));
        }
        Table.row("the largest Old House, with planning", "", millis("house", EXAMPLE));
    }

    private static List<Path> files(Path folder, String part) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().contains(part))
                    .sorted()
                    .toList();
        }
    }

    private static Path generate(Family family, int locks, int missing) throws IOException {
        Path file = Files.createDirectories(GENERATED).resolve(family + "-" + locks + "-" + missing + ".json");
        return Files.writeString(
                file, TempleFiles.toLayout(Drafts.of(family, locks, SEED).tight(missing)));
    }

    private static double millis(String method, Path file) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include("SolveBenchmark\\." + method + "$")
                        .param("file", file.toString())
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }
}
