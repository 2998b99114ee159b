package dev.temples.compiler.pipeline;

import dev.temples.compiler.check.CheckOptions;
import dev.temples.compiler.check.TempleChecker;
import dev.temples.compiler.check.VerdictAdvice;
import dev.temples.compiler.classic.dress.Dresser;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.classic.repair.DungeonBench;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.repair.Repairs;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.source.SourcedTemple.Kind;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Takes one file to the outcome of each temple in it. Nothing that happens to it stops the other files. */
public final class FileCheck {
    private final SourceFile file;
    private final RecordedFiles files;
    private final UnaryOperator<Path> shown;
    private final CheckOptions options;
    private final Diagnostics problems;
    private String id;
    private boolean isRead;

    /** Messages give a path as {@code shown} does, and {@code files} opens such a path from the base directory. */
    public FileCheck(
            SourceFile file, MapFiles files, Path baseDirectory, UnaryOperator<Path> shown, CheckOptions options) {
        this.file = file;
        this.files = new RecordedFiles(files, baseDirectory);
        this.shown = shown;
        this.options = options;
        this.problems = new Diagnostics(options.ownKeys());
        this.id = file.stem();
    }

    /** Reads and checks the temple, or each of a legend's. One that becomes Java must also fit Java's limits. */
    public List<FileOutcome> run(boolean becomesJava) {
        try {
            return check(becomesJava);
        } catch (OutOfMemoryError exhausted) {
            error(
                    file.path(),
                    "the temple was not checked: Java ran out of memory "
                            + (isRead
                                    ? "in the proof. Raise -Xmx, or lower searchBudget"
                                    : "while reading it. Raise -Xmx"));
        } catch (RuntimeException | StackOverflowError bug) {
            error(file.path(), "the temple was not checked, because of a bug in Temples: " + bug);
        }
        return List.of(unchecked(id, problems.all(), files.paths()));
    }

    private FileOutcome unchecked(String templeId, List<Diagnostic> found, List<Path> inputs) {
        List<Diagnostic> faults = found.stream()
                .flatMap(problem -> options.atProjectSeverity(problem).stream())
                .toList();
        return new FileOutcome(file, templeId, Optional.empty(), faults, inputs);
    }

    private List<FileOutcome> check(boolean becomesJava) {
        List<Path> plans = file.plans();
        Optional<byte[]> bytes = read(file.path());
        List<Optional<byte[]>> planBytes = new ArrayList<>();
        for (Path plan : plans) {
            planBytes.add(read(plan));
        }
        if (plans.size() > 1) {
            error(plans.get(1), PathText.name(plans.get(0)) + " is a plan of the same temple. Keep one of the two");
        }
        if (problems.errorCount() > 0) {
            return List.of(unchecked(id, problems.all(), files.paths()));
        }
        List<TempleFile> temples =
                TempleFile.read(shown.apply(file.path()), bytes.orElseThrow(), files, options.usesLibgdx(), problems);
        TempleFile read = temples.get(0);
        id = read.id();
        boolean mayBeDungeon = read.kind().orElse(Kind.DUNGEON) == Kind.DUNGEON;
        Optional<Plan> readPlan = plans.isEmpty()
                ? Optional.of(Plan.NONE)
                : PlanReader.read(shown.apply(plans.get(0)), planBytes.get(0).orElseThrow(), mayBeDungeon, problems);

        // A layout is the same temple whatever its plan says, so a faulty plan does not hide its findings.
        Plan plan = readPlan.orElse(Plan.NONE);
        Optional<SourcedTemple> dressed = read.dungeon().isPresent() && readPlan.isPresent()
                ? Dresser.dress(
                        read.dungeon().get(), plan, Math.max(options.searchBudget(), Solver.DEFAULT_BUDGET), problems)
                : Optional.empty();
        isRead = true;
        List<Path> inputs = files.paths();
        List<FileOutcome> outcomes = new ArrayList<>();
        for (TempleFile one : temples) {
            Optional<SourcedTemple> temple = (dressed.isPresent() ? dressed : one.temple()).map(plan::addPropertiesTo);
            boolean isUsable = temple.isPresent()
                    && !(becomesJava
                            && JavaGenerator.eligible(List.of(temple.get()), problems)
                                    .isEmpty());
            // An error of the whole file counts against each of its temples.
            List<Diagnostic> found = new ArrayList<>(problems.all());
            found.addAll(one.problems());
            if (!isUsable) {
                outcomes.add(unchecked(one.id(), found, inputs));
                continue;
            }
            CheckedTemple checked = TempleChecker.check(
                    temple.get(),
                    plan.waivers(),
                    solution -> repairs(one, bytes.get(), plan, temple.get(), solution),
                    found,
                    options);
            outcomes.add(new FileOutcome(file, one.id(), Optional.of(checked), VerdictAdvice.addedTo(checked), inputs));
        }
        return outcomes;
    }

    private List<Repair> repairs(TempleFile read, byte[] bytes, Plan plan, SourcedTemple source, Solution solution) {
        long budget = options.searchBudget();
        return switch (source.kind()) {
            case LAYOUT -> Repairs.forLayout(bytes, source, solution, budget);
            case DUNGEON ->
                Repairs.on(
                        () -> new DungeonBench(read.dungeon().orElseThrow(), plan, source, solution.verdict()),
                        source,
                        solution,
                        budget);
            case MAP -> Repairs.forMap(read.drawing().orElseThrow(), source, solution, budget);
            case HOUSE -> List.of();
        };
    }

    private Optional<byte[]> read(Path path) {
        try (InputStream in = files.open(shown.apply(path))) {
            // One byte more than the parser takes is enough for it to refuse the file.
            return Optional.of(in.readNBytes(Limit.FILE_BYTES.max() + 1));
        } catch (IOException failure) {
            if (failure instanceof FileNotFoundException
                    && path.equals(file.path())
                    && !file.plans().isEmpty()) {
                error(
                        file.plans().get(0),
                        "this plan has no " + PathText.name(path)
                                + " beside it. Give it its temple's name, or delete it");
            } else {
                error(path, "the file cannot be read: " + failure.getMessage());
            }
            return Optional.empty();
        }
    }

    private void error(Path path, String message) {
        problems.error(Location.startOf(shown.apply(path)), message);
    }
}
