package dev.temples.compiler;

import dev.temples.compiler.check.InputFile;
import dev.temples.compiler.check.TempleChecker;
import dev.temples.compiler.check.TempleReader;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.pipeline.FileCheck;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.read.TempleFile;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.write.LayoutWriter;
import dev.temples.model.Temple;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Loads, checks and saves one temple at run time, for a game with its own editor. Any thread may call it.
 *
 * <p>A layout, a converted dungeon and house answers all load as they do in the build. Bad input never throws: it comes
 * back in {@link LoadedTemple#problems}.
 */
public final class TempleFiles {
    private TempleFiles() {}

    /** Loads and checks a file, with the plan beside it if there is one. */
    public static LoadedTemple load(Path file) {
        return load(file, Settings.DEFAULT);
    }

    /** Loads and checks a file and its plan with this search budget and these severities. */
    public static LoadedTemple load(Path file, Settings settings) {
        SourceFile source = new SourceFile(file, SourceFile.of(file).plans());
        FileOutcome outcome = new FileCheck(source, file.getFileSystem().getPath(""), UnaryOperator.identity())
                .run(settings.checkOptions(), false);
        return loaded(outcome.checked(), outcome.diagnostics());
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
        Path planName = PathText.sibling(name, JsonNames.planOf(PathText.name(name)));
        Diagnostics problems = new Diagnostics();
        Optional<CheckedTemple> checked = TempleReader.read(
                        new InputFile(name, json), plan.map(bytes -> new InputFile(planName, bytes)), problems)
                .temple()
                .map(temple -> TempleChecker.check(temple, problems.all(), settings.checkOptions()));
        return loaded(checked, problems.all());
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
        if (problems.errorCount() > 0) {
            throw new IllegalArgumentException(temple.id() + " would not load again: "
                    + problems.all().get(0).message());
        }
        return layout;
    }

    private static LoadedTemple loaded(Optional<CheckedTemple> checked, List<Diagnostic> faults) {
        return new LoadedTemple(checked, checked.map(CheckedTemple::findings).orElse(faults));
    }
}
