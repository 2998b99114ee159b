package dev.temples.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times whole programs, from their start to their exit. */
final class Processes {
    static final Path EXAMPLE = Path.of("generated-temples-example");

    private Processes() {}

    /** A run that writes into a new folder really writes each file. */
    static Path newFolder() throws IOException {
        return Files.createTempDirectory(Path.of("benchmarks/target").toAbsolutePath(), "run");
    }

    /** Maven, in the example. */
    static ProcessBuilder maven(String... arguments) {
        String launcher = System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn";
        return command(
                EXAMPLE,
                List.of(Path.of(System.getProperty("maven.home"), "bin", launcher)
                        .toString()),
                arguments);
    }

    /** The command line, as a user starts it. */
    static ProcessBuilder temples(Path folder, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Path.of("temple-cli/target/temples.jar").toAbsolutePath().toString();
        return command(folder, List.of(java, "-jar", jar), arguments);
    }

    /** Runs a class in a new JVM with a 256 MB heap. */
    static void inSmallHeap(Class<?> main) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process jvm = new ProcessBuilder(java, "-Xmx256m", "-cp", System.getProperty("java.class.path"), main.getName())
                .inheritIO()
                .start();
        if (jvm.waitFor() != 0) {
            throw new IllegalStateException("The maps were not proved in a 256 MB heap");
        }
    }

    /** Runs it, with its log in this folder. */
    static double millis(ProcessBuilder command, Path output) throws IOException, InterruptedException {
        Path log = output.resolve("log.txt");
        command.redirectOutput(log.toFile());
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IllegalStateException("The run failed: see " + log);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static ProcessBuilder command(Path folder, List<String> program, String... arguments) {
        List<String> words = new ArrayList<>(program);
        words.addAll(List.of(arguments));
        return new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
    }
}
