package dev.temples.benchmarks;

import dev.temples.compiler.TempleFiles;
import dev.temples.model.Temple;
import dev.temples.play.Hint;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Times {@code Run.hint} on the Moon Temple, with the save of each move of a winning route. */
final class HintTable {
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 11;

    private HintTable() {}

    static void print() {
        Temple moon = TempleFiles.load(ResumeTable.MOON).temple().orElseThrow();
        List<Save> saves = ResumeTable.alongAWin(moon);
        Table.header("Moon Temple", "Saves", "Median ms, warm", "Slowest save, ms");
        row("The first hint, which asks the solver", moon, saves, false);
        row("A hint on the same route", moon, saves, true);
    }

    private static void row(String name, Temple temple, List<Save> saves, boolean hasAsked) {
        List<List<Double>> times = new ArrayList<>();
        saves.forEach(save -> times.add(new ArrayList<>()));
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int i = 0; i < saves.size(); i++) {
                Run run = Run.enter(temple, saves.get(i));
                Optional<Hint> earlier = hasAsked ? run.hint() : Optional.empty();
                long start = System.nanoTime();
                Hint hint = run.hint().orElseThrow();
                double millis = (System.nanoTime() - start) / 1e6;
                if (!hint.equals(earlier.orElse(hint))) {
                    throw new IllegalStateException("Asking again changed the hint to " + hint);
                }
                if (round >= 0) {
                    times.get(i).add(millis);
                }
            }
        }
        List<Double> medians = times.stream().map(Table::median).toList();
        Table.row(name, saves.size(), Table.median(medians), Collections.max(medians));
    }
}
