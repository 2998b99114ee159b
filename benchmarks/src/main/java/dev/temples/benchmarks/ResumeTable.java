package dev.temples.benchmarks;

import dev.temples.compiler.TempleFiles;
import dev.temples.model.Loot;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Move;
import dev.temples.play.Event;
import dev.temples.play.Run;
import dev.temples.play.Save;
import dev.temples.solve.Solver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times {@code Run.enter} on the Moon Temple, unchanged and patched, with the save of each move of a winning route. */
final class ResumeTable {
    static final Path MOON = Path.of("generated-temples-example/src/main/temples/moon-temple.json");
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 11;

    private ResumeTable() {}

    static void print() {
        Temple moon = TempleFiles.load(MOON).temple().orElseThrow();
        List<Save> saves = alongAWin(moon);
        Room chest = moon.rooms(RoomType.LOOT).get(0);
        TempleBuilder richer = moon.toBuilder();
        Loot loot = chest.loot();
        richer.edit(chest.position()).contents(loot.withGold(loot.gold() + 5));

        Table.header("Moon Temple", "Saves", "Carried in place", "Median ms, warm", "Slowest save, ms");
        row("Unchanged", moon.toBuilder(), saves);
        row("One chest patched", richer, saves);
    }

    /** The save before each move of a winning route. */
    static List<Save> alongAWin(Temple temple) {
        List<Save> saves = new ArrayList<>();
        Run run = Run.enter(temple, Save.NEW);
        for (Move move : Solver.winningRoute(temple, Solver.DEFAULT_BUDGET).orElseThrow()) {
            saves.add(run.save());
            run.fightLeavingDrop();
            run.make(move);
        }
        return saves;
    }

    /** Each entry is into a temple that was just built, so that nothing is cached from the last. */
    private static void row(String name, TempleBuilder temple, List<Save> saves) {
        List<List<Double>> times = new ArrayList<>();
        saves.forEach(save -> times.add(new ArrayList<>()));
        int carried = 0;
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            carried = 0;
            for (int i = 0; i < saves.size(); i++) {
                Temple built = temple.build();
                long start = System.nanoTime();
                Run run = Run.enter(built, saves.get(i));
                double millis = (System.nanoTime() - start) / 1e6;
                carried += run.arrival().events().contains(new Event.Carried()) ? 1 : 0;
                if (round >= 0) {
                    times.get(i).add(millis);
                }
            }
        }
        List<Double> medians = times.stream().map(Table::median).toList();
        Table.row(name, saves.size(), carried, Table.median(medians), Collections.max(medians));
    }
}
