package dev.temples.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.testkit.runner.BuildResult;
import org.gradle.testkit.runner.GradleRunner;
import org.gradle.testkit.runner.TaskOutcome;

/** A Gradle build that a test edits and runs, as a user would. */
record Game(Path folder) {
    private static final Path PROJECTS = Path.of("../src/it");

    /** A build of these subprojects, with the published plugin and a build cache beside its folder. */
    static Game in(Path folder, String... subprojects) throws IOException {
        return new Game(folder)
                .write(
                        "gradle.properties",
                        "org.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC\nkotlin.compiler.execution.strategy=in-process\n")
                .write("settings.gradle", """
                        pluginManagement {
                            repositories { maven { url = '%s'; content { includeGroup 'dev.temples' } }; mavenCentral() }
                            plugins { id 'dev.temples' version '%s' }
                        }
                        dependencyResolutionManagement.repositories { maven { url = '%s'; content { includeGroup 'dev.temples' } }; mavenCentral() }
                        buildCache.local.directory = file('../cache')
                        %s
                        """.formatted(
                                System.getProperty("temples.repository"),
                                System.getProperty("temples.version"),
                                System.getProperty("temples.mavenLocal"),
                                Stream.of(subprojects)
                                        .map(name -> "include '" + name + "'\n")
                                        .collect(Collectors.joining())));
    }

    /** The block in this language that holds this text, from the manual. */
    static String fromTheManual(String language, String text) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(Path.of("../docs/gradle.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(text))
                .findFirst()
                .orElseThrow();
    }

    Game write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
        return this;
    }

    Game edit(String file, String before, String after) throws IOException {
        assertThat(read(file)).contains(before);
        return write(file, read(file).replace(before, after));
    }

    String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    /** Copies a folder of one of Maven's test builds. */
    Game copy(String from, String to) throws IOException {
        try (Stream<Path> files = Files.walk(PROJECTS.resolve(from))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(to + "/" + PROJECTS.resolve(from).relativize(file), Files.readString(file));
            }
        }
        return this;
    }

    BuildResult passes(String... arguments) {
        return runner(arguments).build();
    }

    String fails(String... arguments) {
        return runner(arguments).buildAndFail().getOutput();
    }

    /** What became of the proof in a build that passes. */
    TaskOutcome proof(String... arguments) {
        return passes(arguments).getTasks().stream()
                .filter(task -> task.getPath().endsWith(":generateTemples"))
                .findFirst()
                .orElseThrow()
                .getOutcome();
    }

    private GradleRunner runner(String... arguments) {
        List<String> all = new ArrayList<>(List.of(
                "--configuration-cache",
                "--build-cache",
                "--warning-mode=fail",
                "-Dmaven.repo.local=" + Path.of(java.net.URI.create(System.getProperty("temples.mavenLocal")))));
        all.addAll(List.of(arguments));
        return GradleRunner.create().withProjectDir(folder.toFile()).withArguments(all);
    }
}
