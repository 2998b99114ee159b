package dev.temples.compiler;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.pipeline.FileCheck;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.pipeline.NamedStreams;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.read.OwnKeysLine;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.write.LayoutWriter;
import dev.temples.model.Temple;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Loads, checks and saves one temple at run time, for a game with its own editor. Any thread may call it.
 *
 * <p>A layout, a converted dungeon, house answers and an editor's map all load as they do in the build. Bad input never throws: it comes
 * back in {@link LoadedTemple#problems}.
 */
public final class TempleFiles {
    private TempleFiles() {}

    /** Loads and checks a file, with the plan beside it if there is one, and the maps that it names. */
    public static LoadedTemple load(Path file) {
        return load(file, Settings.DEFAULT);
    }

    /** Loads and checks a file and its plan with this search budget and these severities. */
    public static LoadedTemple load(Path file, Settings settings) {
        return only(file, loadEach(file, settings));
    }

    /**
     * Loads and checks a temple that the game ships, with its plan and its maps.
     *
     * @param path such as {@code temples/keep.json}; the temple's plan and maps are opened by paths that start from it
     */
    public static LoadedTemple load(String path, FileSource source, Settings settings) {
        return only(Path.of(path), loadEach(path, source, settings));
    }

    /**
     * Loads and checks JSON that has no plan.
     *
     * @param name the file name that messages show, and that gives the id if the JSON has none; it is never opened
     */
    public static LoadedTemple load(Path name, byte[] json) {
        return load(name, json, Optional.empty(), Settings.DEFAULT);
    }

    /** Loads and checks JSON and its plan with this search budget and these severities. */
    public static LoadedTemple load(Path name, byte[] json, Optional<byte[]> plan, Settings settings) {
        List<Path> plans =
                plan.isPresent() ? List.of(PathText.sibling(name, JsonNames.planOf(PathText.name(name)))) : List.of();
        NamedStreams files = new NamedStreams(path -> {
            if (path.equals(PathText.of(name))) {
                return new ByteArrayInputStream(json);
            }
            if (plan.isPresent() && path.equals(PathText.of(plans.get(0)))) {
                return new ByteArrayInputStream(plan.get());
            }
            // The bytes may be a stranger's, and must not reach into the disk.
            throw new IOException(
                    "a temple that is loaded from bytes opens no file. Load it from a Path or a FileSource");
        });
        return only(name, loadEach(new SourceFile(name, plans), files, settings));
    }

    /**
     * The temple, sound or not, as the text of a layout that loads as an equal temple.
     *
     * @throws IllegalArgumentException if no layout can hold it: it is past a limit, or it has an item such as
     *     {@code Bombs} that a file would be refused for
     */
    public static String toLayout(Temple temple) {
        String layout = LayoutWriter.write(temple);
        Diagnostics problems = new Diagnostics();
        TempleFile.read(Path.of("layout.json"), layout.getBytes(StandardCharsets.UTF_8), problems);
        for (Diagnostic problem : problems.all()) {
            if (problems.errorCount() > 0 && problem.rule().isEmpty()) {
                throw new IllegalArgumentException(temple.id() + " would not load again: " + problem.message());
            }
        }
        return layout;
    }

    /** Loads and checks every temple of a file: one for each level of a legend with {@code each}, and else its one. */
    public static List<LoadedTemple> loadEach(Path file, Settings settings) {
        DiskFiles disk = new DiskFiles(file.getFileSystem().getPath(""));
        return loadEach(new SourceFile(file, SourceFile.of(file).plans()), disk, settings);
    }

    /** The same for a file that the game ships. It must name each map, as a source cannot be listed. */
    public static List<LoadedTemple> loadEach(String path, FileSource source, Settings settings) {
        NamedStreams files = new NamedStreams(source::open);
        Path name = Path.of(path);
        return loadEach(new SourceFile(name, files.plansOf(name)), files, settings);
    }

    private static LoadedTemple only(Path file, List<LoadedTemple> temples) {
        return temples.size() == 1
                ? temples.get(0)
                : new LoadedTemple(
                        Optional.empty(),
                        List.of(Diagnostic.error(
                                Location.startOf(file),
                                "with \"each\", the file holds " + temples.size()
                                        + " temples; load them with TempleFiles.loadEach")));
    }

    private static List<LoadedTemple> loadEach(SourceFile file, MapFiles files, Settings settings) {
        Path here = file.path().getFileSystem().getPath("");
        List<LoadedTemple> temples = new ArrayList<>();
        for (FileOutcome found :
                new FileCheck(file, files, here, UnaryOperator.identity(), settings.checkOptions(true)).run(false)) {
            FileOutcome outcome = found.with(new OwnKeysLine().gather(found.diagnostics()));
            temples.add(new LoadedTemple(
                    outcome.checked(),
                    outcome.checked().map(CheckedTemple::findings).orElse(outcome.diagnostics())));
        }
        return temples;
    }
}
