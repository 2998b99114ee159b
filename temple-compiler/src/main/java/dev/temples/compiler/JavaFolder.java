package dev.temples.compiler;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.generate.JavaSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Writes generated Java into a source root. A file there is ours if it starts with the generator's mark. */
final class JavaFolder {
    private static final byte[] MARK = JavaGenerator.MARKER.getBytes(StandardCharsets.UTF_8);

    private JavaFolder() {}

    static void write(Path directory, List<JavaSource> sources) throws SetupException {
        Map<String, String> files = new TreeMap<>();
        for (JavaSource source : sources) {
            files.put(source.path(), source.text());
        }
        OutputFolder folder = new OutputFolder(directory, "temples.outputDirectory");
        try {
            Set<String> ours = Files.isDirectory(directory) ? marked(directory.toRealPath()) : Set.of();
            folder.requireFree(files.keySet(), ours);
            folder.replace(ours, files);
        } catch (IOException failure) {
            throw new SetupException("list " + directory, failure);
        }
    }

    private static Set<String> marked(Path root) throws IOException {
        Set<String> paths = new TreeSet<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                String path = PathText.of(root.relativize(file));
                if (attributes.isRegularFile() && path.endsWith(".java") && isMarked(file)) {
                    paths.add(path);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return paths;
    }

    private static boolean isMarked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(MARK.length), MARK);
        }
    }
}
