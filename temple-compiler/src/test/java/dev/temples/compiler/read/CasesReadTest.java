package dev.temples.compiler.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.LayoutWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CasesReadTest {
    @Test
    void everyLayoutReadsAndSurvivesWriting() throws IOException {
        assertThat(Reading.cases("layouts")).isNotEmpty();
        for (Path file : Reading.cases("layouts")) {
            SourcedTemple source = Reading.of(Files.readAllBytes(file)).source();
            assertThat(source.findings()).isEmpty();
            SourcedTemple again = Reading.of(LayoutWriter.write(source.temple()).getBytes(UTF_8))
                    .source();
            assertThat(again.temple()).isEqualTo(source.temple());
            assertThat(again.findings()).isEmpty();
        }
    }

    @Test
    void everyDungeonReads() throws IOException {
        assertThat(Reading.cases("dungeons")).isNotEmpty();
        for (Path file : Reading.cases("dungeons")) {
            long cellLines = Files.readAllLines(file).stream()
                    .filter(line -> line.contains("\"enemies\""))
                    .count();
            assertThat(Reading.of(Files.readAllBytes(file)).dungeon().cells()).hasSize((int) cellLines);
        }
    }
}
