package dev.temples.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A project from {@code src/it} as its scripts see it: they edit its files and build it again, as a user would. */
public final class Game {
    private static final String CRYPT = "src/main/temples/crypt.json";

    private final Map<String, ?> variables;
    private final Path folder;

    /** Takes the variables that the invoker plugin gives a script. */
    public Game(Map<String, ?> variables) {
        this.variables = variables;
        this.folder = path("basedir");
    }

    /** The log of the build that the invoker plugin ran. */
    public String log() throws IOException {
        return read("build.log");
    }

    public String read(String file) throws IOException {
        return Files.readString(folder.resolve(file)).replace("\r\n", "\n");
    }

    public boolean exists(String file) {
        return Files.exists(folder.resolve(file));
    }

    public List<String> list(String subfolder) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(subfolder))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    public void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    public void edit(String file, String before, String after) throws IOException {
        assertThat(read(file)).contains(before);
        write(file, read(file).replace(before, after));
    }

    /** Leaves the crypt one key for its two locks. */
    public void removeKey() throws IOException {
        edit(CRYPT, "[\"key\", \"map\"]", "[\"map\"]");
    }

    public void restoreKey() throws IOException {
        edit(CRYPT, "[\"map\"]", "[\"key\", \"map\"]");
    }

    /** Makes the keep unwinnable by an edit to its map, its tileset and its template, each alone and then undone. */
    public void withEachMapSpoilt(Consumer<String> whileSpoilt) throws IOException {
        withEachMapSpoilt(whileSpoilt, file -> {});
    }

    public void withEachMapSpoilt(Consumer<String> whileSpoilt, Consumer<String> onceUndone) throws IOException {
        for (List<String> change : List.of(
                List.of("levels/keep.tmx", "1,2,2,3", "1,2,2,1"),
                List.of("tiles/stone.tsx", "\"2\" type=\"Floor\"", "\"2\" type=\"Wall\""),
                List.of("tiles/chest.tx", "\"key\"", "\"Lantern\""))) {
            String file = "src/main/resources/" + change.get(0);
            String sound = read(file);
            edit(file, change.get(1), change.get(2));
            whileSpoilt.accept(file);
            write(file, sound);
            onceUndone.accept(file);
        }
    }

    /** Pastes the first line of a log that starts so onto the end of a file. */
    public void appendLine(String file, String log, String start) throws IOException {
        List<String> lines = log.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(start))
                .toList();
        assertThat(lines).as(log).isNotEmpty();
        write(file, read(file) + lines.get(0) + "\n");
    }

    /** Copies a folder. One from another project comes from {@code src/it} itself, where no script has edited it. */
    public void copy(String from, String to) throws IOException {
        Path source = from.startsWith("../") ? path("projects").resolve(from.substring(3)) : folder.resolve(from);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(to + "/" + source.relativize(file), Files.readString(file));
            }
        }
    }

    /** Runs a build that must pass, and returns its log. */
    public String maven(String... arguments) throws IOException, InterruptedException {
        return run(mavenCommand(arguments));
    }

    /** Runs a build that must fail, and returns its log. */
    public String mavenFails(String... arguments) throws IOException, InterruptedException {
        return runFails(mavenCommand(arguments));
    }

    /** Runs a main class with nothing but the game's classes and the model. */
    public String java(String mainClass) throws IOException, InterruptedException {
        Object version = variables.get("templesVersion");
        Path model = path("localRepositoryPath")
                .resolve("dev/temples/temple-model/" + version + "/temple-model-" + version + ".jar");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return run(java, "-cp", "target/classes" + File.pathSeparator + model, mainClass);
    }

    public String run(String... command) throws IOException, InterruptedException {
        return execute(command, true);
    }

    public String runFails(String... command) throws IOException, InterruptedException {
        return execute(command, false);
    }

    private String execute(String[] command, boolean passes) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("MAVEN_OPTS", variables.get("mavenOpts").toString());
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).replace("\r\n", "\n");
        assertThat(process.waitFor() == 0)
                .withFailMessage("%s should %s:%n%s", List.of(command), passes ? "pass" : "fail", output)
                .isEqualTo(passes);
        return output;
    }

    private String[] mavenCommand(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                path("mavenHome")
                        .resolve(File.separatorChar == '/' ? "bin/mvn" : "bin/mvn.cmd")
                        .toString(),
                "--batch-mode",
                "--settings=" + folder.resolveSibling("interpolated-settings.xml"),
                "-Dmaven.repo.local=" + path("localRepositoryPath")));
        command.addAll(List.of(arguments));
        return command.toArray(String[]::new);
    }

    private Path path(String variable) {
        return Path.of(variables.get(variable).toString());
    }
}
