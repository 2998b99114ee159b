package dev.temples.compiler.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Temple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One file read as {@code crypt.json}. JSON given as text has {@code '} for {@code "}. */
record Reading(TempleFile file, List<Diagnostic> problems) {
    static Reading of(String json) {
        return of(json.replace('\'', '"').getBytes(UTF_8));
    }

    static Reading of(byte[] bytes) {
        Diagnostics problems = new Diagnostics();
        TempleFile file = TempleFile.read(Path.of("crypt.json"), bytes, problems);
        return new Reading(file, problems.all());
    }

    static List<Path> cases(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases", folder))) {
            return files.sorted().toList();
        }
    }

    SourcedTemple source() {
        assertThat(problems).isEmpty();
        return file.temple().orElseThrow();
    }

    Temple temple() {
        return source().temple();
    }

    /** The temple of a file that may break {@code unchecked-key}. */
    Temple opened() {
        assertThat(problems).allMatch(problem -> problem.ruleId().equals("unchecked-key"));
        return file.temple().orElseThrow().temple();
    }

    CellDungeon dungeon() {
        assertThat(problems).isEmpty();
        return file.dungeon().orElseThrow();
    }

    /** Each as {@code line,column message}, with {@code '} for {@code "}. A file with faults must give nothing. */
    List<String> faults() {
        assertThat(file.temple()).isEmpty();
        assertThat(file.dungeon()).isEmpty();
        return problems.stream()
                .map(p -> p.location().line() + "," + p.location().column() + " "
                        + p.message().replace('"', '\''))
                .toList();
    }

    String fault() {
        assertThat(faults()).hasSize(1);
        return faults().get(0);
    }
}
