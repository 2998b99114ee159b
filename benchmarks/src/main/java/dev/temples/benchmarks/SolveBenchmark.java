package dev.temples.benchmarks;

import dev.temples.audit.Assessment;
import dev.temples.audit.Audit;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.house.Band;
import dev.temples.house.FamilyMember;
import dev.temples.house.HomeRoom;
import dev.temples.house.HouseAnswers;
import dev.temples.house.OldHouse;
import dev.temples.model.Temple;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What JMH measures. {@link SolverTables} names the files. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class SolveBenchmark {
    private static final HouseAnswers LARGEST_HOME = HouseAnswers.defaultHome(
                    new FamilyMember("A", Band.GROWN_UP),
                    new FamilyMember("B", Band.KID),
                    new FamilyMember("C", Band.KID),
                    new FamilyMember("D", Band.KID),
                    new FamilyMember("E", Band.LITTLE),
                    new FamilyMember("F", Band.LITTLE))
            .withRooms(EnumSet.allOf(HomeRoom.class))
            .withBedrooms(8)
            .withBathrooms(2)
            .withGuestRooms(1)
            .withFloors(2)
            .withBasement(true);

    /** A layout that has been read, without running any of the solver. */
    @State(Scope.Benchmark)
    public static class Unsolved {
        /** Its path. */
        @Param("")
        public String file = "";

        private Optional<Temple> temple = Optional.empty();

        /** Reads it. */
        @Setup
        public void read() throws IOException {
            Path path = Path.of(file);
            temple = TempleFile.read(path, Files.readAllBytes(path), new Diagnostics())
                    .temple()
                    .map(source -> source.temple());
        }
    }

    /** A temple of any kind that has been loaded. */
    @State(Scope.Benchmark)
    public static class Loaded {
        /** Its path. */
        @Param("")
        public String file = "";

        private Optional<Temple> temple = Optional.empty();

        /** Loads it. */
        @Setup
        public void load() {
            temple = TempleFiles.load(Path.of(file)).temple();
        }
    }

    /** The verdict and the play, as the first thing that a JVM solves. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Fork(value = 3, jvmArgs = "-Xmx256m")
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public Solution cold(Unsolved input) {
        return Solver.solve(input.temple.orElseThrow());
    }

    /** The verdict and the play. */
    @Benchmark
    public Solution warm(Unsolved input) {
        return Solver.solve(input.temple.orElseThrow());
    }

    /** The usual way to get the verdict, which needs a larger heap. */
    @Benchmark
    @Fork(value = 1, jvmArgs = "-Xmx2g")
    public boolean openedSets(Unsolved input) {
        return new OpenedSetSearch(input.temple.orElseThrow()).isSafe();
    }

    /** The verdict and every rule of the audit. */
    @Benchmark
    public Assessment audit(Loaded input) {
        return Audit.of(input.temple.orElseThrow());
    }

    /** Planning and checking a house. */
    @Benchmark
    public Assessment house() {
        return Audit.of(OldHouse.plan(LARGEST_HOME).orElseThrow().temple());
    }
}
