package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Assessment;
import dev.temples.audit.Audit;
import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.Project;
import dev.temples.compiler.Request;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.compiler.source.Waiver;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Checked temples for the report's tests. */
public final class Samples {
    static final Path DOCS = Path.of("../docs");
    static final Path EXAMPLE = Path.of("../generated-temples-example/src/main/temples");

    private static final Map<Path, List<CheckedTemple>> COMPILED = new HashMap<>();

    private Samples() {}

    /** A case as a build checks it. */
    static CheckedTemple compiled(String folder, String id) throws SetupException {
        return compiled(Project.CASES.resolve(folder), id);
    }

    static CheckedTemple compiled(Path folder, String id) throws SetupException {
        return compiled(folder).stream()
                .filter(checked -> checked.temple().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** The small cases of every kind of temple. */
    static List<CheckedTemple> allCases() throws SetupException {
        List<CheckedTemple> all = new ArrayList<>();
        for (String folder : List.of("layouts", "dungeons", "mechanics", "maps", "games")) {
            all.addAll(compiled(Project.CASES.resolve(folder)));
        }
        return all;
    }

    public static List<CheckedTemple> compiled(Path folder) throws SetupException {
        if (!COMPILED.containsKey(folder)) {
            Request.Group files = new Request.Group(
                    SourceFolder.scan(folder, Optional.empty()).select(List.of(), List.of()), Optional.empty());
            Compilation compilation =
                    TempleCompiler.compile(new Request(folder, List.of(files), Settings.DEFAULT, Tool.MAVEN));
            COMPILED.put(
                    folder,
                    compilation.outcomes().stream()
                            .flatMap(outcome -> outcome.checked().stream())
                            .toList());
        }
        return COMPILED.get(folder);
    }

    static void assertImageIsCurrent(String name, String drawn) throws IOException {
        Path image = DOCS.resolve("images/" + name);
        if (Boolean.getBoolean("updateImages")) {
            Files.writeString(image, drawn);
        }
        assertThat(Files.readString(image))
                .as("run the tests with -DupdateImages=true")
                .isEqualTo(drawn);
    }

    /** The manual's example: its one key can be wasted on the north door of the Hall. */
    static String cryptJson() {
        return text(DOCS.resolve("examples/crypt.json"));
    }

    static CheckedTemple crypt() {
        return layout(cryptJson());
    }

    static CheckedTemple layoutCase(String name) {
        return layout(text(Project.CASES.resolve("layouts/" + name + ".json")));
    }

    static CheckedTemple scaleCase(String name) {
        return layout(text(Project.CASES.resolve("scale/" + name + ".json")));
    }

    static CheckedTemple layout(String json) {
        Diagnostics problems = new Diagnostics();
        TempleFile file = TempleFile.read(Path.of("temples/sample.json"), json.getBytes(UTF_8), problems);
        assertThat(problems.all()).isEmpty();
        return check(file.temple().orElseThrow());
    }

    static CheckedTemple built(Temple temple) {
        Location start = Location.startOf(Path.of("built.json"));
        Map<Position, RoomOrigin> origins = new HashMap<>();
        for (Room room : temple.rooms()) {
            origins.put(room.position(), new RoomOrigin(start, "room", room.position(), Optional.empty()));
        }
        return check(new SourcedTemple(
                temple, SourcedTemple.Kind.LAYOUT, start, origins, List.of(), List.of(), Optional.empty()));
    }

    /** The crypt with one of each thing that a plan, dressing and the repair search add, all in these words. */
    static CheckedTemple annotatedCrypt(String words) {
        CheckedTemple crypt = crypt();
        SourcedTemple source = crypt.source();
        Location plan = new Location(Path.of("temples/sample.plan.json"), 7, 3);
        List<Position> guard = List.of(new Position("1F", 1, 2));
        List<Change> changes = List.of(
                new Change(Change.Kind.PLAN_EDIT, "edit " + words, plan, guard),
                new Change(Change.Kind.MOVED, "move " + words, plan, guard));
        return new CheckedTemple(
                new SourcedTemple(
                        source.temple(),
                        source.kind(),
                        source.location(),
                        source.origins(),
                        List.of(),
                        changes,
                        Optional.of(new Casting(2, 1, guard))),
                new Solution(Verdict.SOFTLOCK, crypt.solution().play(), true, 0),
                crypt.solveMillis(),
                List.of(),
                crypt.findings(),
                List.of(new Waiver(Rule.MAP, "reason " + words, plan), new Waiver(Rule.COMPASS, "unused", plan)),
                List.of(Diagnostic.of(new Finding(Rule.MAP, "finding " + words, guard), plan)),
                List.of(new Repair("repair " + words, Optional.of("paste " + words), guard)));
    }

    static CheckedTemple check(SourcedTemple source) {
        Assessment assessment = Audit.of(source.temple());
        List<Diagnostic> findings = new ArrayList<>();
        for (Finding finding : assessment.findings()) {
            Location location = finding.rooms().isEmpty()
                    ? source.location()
                    : source.origin(finding.rooms().get(0)).location();
            findings.add(Diagnostic.of(finding, location));
        }
        List<Move> route = assessment.solution().verdict() == Verdict.FINISHABLE
                ? Solver.winningRoute(source.temple(), Solver.DEFAULT_BUDGET).orElseThrow()
                : List.of();
        return new CheckedTemple(source, assessment.solution(), 1.25, route, findings, List.of(), List.of(), List.of());
    }

    static Map<String, String> files(CheckedTemple... temples) {
        return files(List.of(temples), List.of());
    }

    /** The text of every file of the reports, by its path. */
    static Map<String, String> files(List<CheckedTemple> temples, List<UnreadTemple> unread) {
        return files(Reports.of(temples, unread, false, MapFiles.NONE));
    }

    static Map<String, String> files(Reports reports) {
        Map<String, String> files = new TreeMap<>();
        try {
            reports.writeTo((path, content) -> {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                content.writeTo(out);
                assertThat(files.put(path, out.toString(UTF_8))).isNull();
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(files.keySet()).isEqualTo(reports.paths());
        return files;
    }

    private static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
