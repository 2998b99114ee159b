package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.read.map.Sketch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Patterns of maps, and a temple for each, on a real disk. */
class ManyMapsTest {
    private static final String RULES = """
            'legend': [{'include': 'tiles.legend.json'}, {'class': 'G', 'is': 'goal'}, {'class': 'stone', 'is': 'wall'},
            {'class': 'Q', 'is': 'ignore'}], 'things': [{'is': 'start', 'at': {'x': 0, 'y': 0}}]""";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }

    private Path game(String pattern) throws IOException {
        write("maps/b.tmx", new Sketch(".#G").tmx());
        write("maps/a.tmx", new Sketch("..G").tmx());
        write("maps/._a.tmx", "junk");
        write("maps/notes.txt", "junk");
        write("maps/deep/er/c.tmx", new Sketch("...").tmx());
        write("temples/tiles.legend.json", "{'legend': [{'class': 'ground', 'is': 'floor'}]}");
        return write("temples/game.json", "{'each': true, 'map': " + pattern + ", " + RULES + "}");
    }

    private Request request() throws SetupException {
        List<SourceFile> files =
                SourceFolder.scan(folder.resolve("temples"), Optional.empty()).select(List.of("**"), List.of());
        return new Request(
                folder, List.of(new Request.Group(files, Optional.of("game"))), Settings.DEFAULT, Tool.MAVEN);
    }

    @Test
    void eachMapIsATempleAndARuleIsUnusedOnlyIfItIsInAll() throws Exception {
        game("'../maps/**'");
        List<FileOutcome> outcomes = TempleCompiler.compile(request()).outcomes();
        assertThat(outcomes)
                .extracting(outcome -> outcome.id() + " " + outcome.verdict().keyword())
                .containsExactly("game-a finishable", "game-b unwinnable", "game-c invalid");
        assertThat(outcomes)
                .flatMap(FileOutcome::diagnostics)
                .filteredOn(problem -> problem.ruleId().equals("unused-rule"))
                .singleElement()
                .asString()
                .contains("\"Q\"");
        assertThat(outcomes.get(2).diagnostics().toString()).contains("nothing in c is a goal");
    }

    @Test
    void aNewMatchAndAnIncludedFileAreSeenByAWatch() throws Exception {
        game("['../maps/b.tmx', '../maps/*.tmx']");
        Compilation first = TempleCompiler.compile(request());
        assertThat(first.inputs()).contains(folder.resolve("maps"), folder.resolve("temples/tiles.legend.json"));
        Path added = write("maps/z.tmx", new Sketch(".G").tmx());
        assertThat(TempleCompiler.recompile(request(), first, Set.of(added), file -> {})
                        .outcomes())
                .extracting(FileOutcome::id)
                .containsExactly("game-b", "game-a", "game-z");
    }

    @Test
    void aGameLoadsThemAllOrIsToldHow() throws IOException {
        Path file = game("'../maps/?.tmx'");
        assertThat(TempleFiles.loadEach(file, Settings.DEFAULT))
                .extracting(LoadedTemple::passes)
                .containsExactly(true, false);
        assertThat(TempleFiles.load(file).problems().toString()).contains("loadEach");
    }

    @Test
    void aPatternWithNoMatchIsAnErrorAndEveryBrokenMapIsNamed() throws IOException {
        assertThat(TempleFiles.load(game("'../maps/*.tmj'")).problems().toString())
                .contains("matches no map");
        write("maps/x.tmx", "");
        write("maps/y.tmx", "");
        write("maps/z.tmx", "<tileset/>");
        assertThat(TempleFiles.load(game("'../maps/*'")).problems())
                .hasSize(2)
                .asString()
                .contains("x.tmx", "y.tmx", "z.tmx");
    }

    @Test
    void aTempleWithTheEndingOfAnIncludedFileIsNotPassedOver() throws Exception {
        Files.move(game("'../maps/a.tmx'"), folder.resolve("temples/game.legend.json"));
        assertThat(TempleCompiler.compile(request()).outcomes())
                .singleElement()
                .asString()
                .contains("rename it");
    }
}
