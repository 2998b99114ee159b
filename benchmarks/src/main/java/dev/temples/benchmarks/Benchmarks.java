package dev.temples.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the benchmarks from the root of a checkout, and prints their tables as Markdown. */
public final class Benchmarks {
    private static final List<String> NAMES = List.of(
            "scale",
            "baseline",
            "example",
            "hard",
            "mechanics",
            "folder",
            "limits",
            "maps",
            "many-maps",
            "shapes",
            "resume",
            "hints",
            "build",
            "cli",
            "watch");

    private Benchmarks() {}

    /** The one argument is {@code all}, or the names of some benchmarks with commas between. */
    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        for (String name : args[0].equals("all") ? NAMES : List.of(args[0].split(",", -1))) {
            System.out.println("\n## " + name + "\n");
            switch (name) {
                case "scale" -> SolverTables.scale();
                case "baseline" -> SolverTables.baseline();
                case "example" -> SolverTables.example();
                case "hard" -> SolverTables.hard();
                case "mechanics" -> SolverTables.mechanics();
                case "folder" -> CommandLineTables.folder();
                case "limits" -> LimitsTable.print();
                case "maps" -> MapTable.print();
                case "many-maps" -> ManyMaps.print();
                case "shapes" -> ShapesTable.print();
                case "resume" -> ResumeTable.print();
                case "hints" -> HintTable.print();
                case "build" -> BuildTable.print();
                case "cli" -> CommandLineTables.check();
                case "watch" -> CommandLineTables.watch();
                default -> throw new IllegalArgumentException("No benchmark is called " + name + ", only " + NAMES);
            }
        }
    }
}
