package dev.temples.compiler.starter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.audit.Audit;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleInit;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Mechanic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarterTest {
    @Test
    void theStarterHasNoFindingAndItsSchemaIsThere(@TempDir Path project) throws IOException, SetupException {
        Path file = TempleInit.starter(project.resolve("my temples")).get(0).file();

        SourcedTemple source = TempleFile.read(file, Files.readAllBytes(file), new Diagnostics())
                .temple()
                .orElseThrow();
        assertThat(source.findings()).isEmpty();
        assertThat(Audit.of(source.temple()).findings()).isEmpty();
        assertThat(source.temple().mechanicsInUse()).containsExactly(Mechanic.UNMISSABLE);
        assertThat(source.temple().locks()).hasSize(1);
        String schema = new ObjectMapper()
                .enable(JsonParser.Feature.ALLOW_COMMENTS)
                .readTree(file.toFile())
                .get("$schema")
                .asText();
        assertThat(Path.of(file.toUri().resolve(schema))).content().contains("\"title\": \"Temple layout\"");
    }
}
