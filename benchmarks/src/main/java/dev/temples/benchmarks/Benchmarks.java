package dev.temples.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the benchmarks from the root of a checkout, and prints their tables as Markdown. */
public final class Benchmarks {
    private static final List<String> NAMES = List.of("scale", "baseline", "example", "limits", "maps", "build");

    private Benchmarks() {}

    /** The one argument is {@code all}, or the names of some benchmarks with commas between. */
    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        for (String name : args[0].equals("all") ? NAMES : List.of(args[0].split(",", -1))) {
            System.out.println("\n## " + name + "\n");
            switch (name) {
                case "scale" -> SolverTables.scale();
                case "baseline" -> SolverTables.baseline();
                case "example" -> SolverTables.example();
                case "limits" -> LimitsTable.print();
                case "maps" -> MapTable.print();
                case "build" -> BuildTable.print();
                default -> throw new IllegalArgumentException("No benchmark is called " + name + ", only " + NAMES);
            }
        }
    }
}
