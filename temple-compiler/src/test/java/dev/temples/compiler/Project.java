package dev.temples.compiler;

import dev.temples.compiler.files.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A folder of temples for a test to fill and compile. */
public record Project(Path root) {
    public static final Path CASES = Path.of("src/test/resources/cases");

    /** One of the layout cases, under another id. */
    public static String layout(String name, String id) throws IOException {
        return Files.readString(CASES.resolve("layouts/" + name + ".json"))
                .replace("\"id\": \"" + name + "\"", "\"id\": \"" + id + "\"");
    }

    public Path temples() {
        return root.resolve("temples");
    }

    /** Adds layout cases under their own names. */
    public Project with(String... cases) throws IOException {
        for (String name : cases) {
            write(name + ".json", layout(name, name));
        }
        return this;
    }

    public Project write(String file, String text) throws IOException {
        Files.createDirectories(temples().resolve(file).getParent());
        Files.writeString(temples().resolve(file), text);
        return this;
    }

    public Compilation compile() throws SetupException {
        return compile(Settings.DEFAULT);
    }

    public Compilation compile(Settings settings) throws SetupException {
        return compile(settings, Optional.of("game"));
    }

    public Compilation compile(Settings settings, Optional<String> packageName) throws SetupException {
        List<SourceFile> files = SourceFolder.scan(temples(), Optional.empty()).select(List.of(), List.of());
        return TempleCompiler.compile(
                new Request(root, List.of(new Request.Group(files, packageName)), settings, Tool.MAVEN));
    }
}
