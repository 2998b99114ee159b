package dev.temples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A designer's folder, and a copy of the built jar in another. Both have spaces in their paths. */
final class Desk {
    static final Path CASES = Path.of("../temple-compiler/src/test/resources/cases");
    static final int PATIENCE_SECONDS = 120;

    /** A finished run. */
    record Run(int status, String out, String err) {}

    final Path folder;
    final Path jar;
    private final Path root;

    Desk(Path root) throws IOException {
        this.root = root;
        folder = Files.createDirectory(root.resolve("my game"));
        jar = Files.createDirectory(root.resolve("my tools")).resolve("temples.jar");
        Files.copy(Path.of(System.getProperty("temples.jar")), jar);
    }

    Path copy(String original, String name) throws IOException {
        return write(name, Files.readString(CASES.resolve(original)));
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted().toList();
        }
    }

    ProcessBuilder command(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> words = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", jar.toString()));
        words.addAll(List.of(arguments));
        return new ProcessBuilder(words).directory(folder.toFile());
    }

    /** Runs the jar, which must end with this status, and print neither colour nor a stack trace. */
    Run run(int status, String... arguments) throws IOException, InterruptedException {
        Run run = run(command(arguments));
        assertThat(run.status()).as(run.toString()).isEqualTo(status);
        assertThat(run.out() + run.err()).doesNotContain("\033", "\tat ", "Exception");
        return run;
    }

    Run run(ProcessBuilder command) throws IOException, InterruptedException {
        Path out = root.resolve("out.txt");
        Path err = root.resolve("err.txt");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
