package dev.temples.compiler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Project;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.source.SourcedTemple;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownTemplesTest {
    @Test
    void everyLayoutAndDungeonIsTheSameTempleInJava(@TempDir Path folder) throws Exception {
        List<SourcedTemple> sources = new ArrayList<>();
        for (String kind : List.of("layouts", "dungeons")) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(Project.CASES.resolve(kind))) {
                for (Path file : files) {
                    sources.add(TempleFiles.load(file).checked().orElseThrow().source());
                }
            }
        }
        assertThat(sources).hasSizeGreaterThan(50);
        try (CompiledGame game = CompiledGame.of(folder, sources)) {
            for (SourcedTemple source : sources) {
                game.assertHolds(source);
            }
        }
    }
}
