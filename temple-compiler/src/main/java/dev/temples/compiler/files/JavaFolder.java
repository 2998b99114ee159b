package dev.temples.compiler.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.generate.JavaSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Writes generated Java into a source root. A file there is ours if it starts with the generator's mark. */
public final class JavaFolder {
    private static final byte[] MARK = JavaGenerator.MARKER.getBytes(UTF_8);

    private JavaFolder() {}

    /** Brings the folder up to date. A message calls it by this setting's name. */
    public static void write(Path directory, String setting, List<JavaSource> sources) throws FileFailure {
        OutputFolder folder = new OutputFolder(directory, setting);
        Set<String> wanted = new TreeSet<>();
        for (JavaSource source : sources) {
            wanted.add(source.path());
        }
        Set<String> ours = new TreeSet<>();
        for (String path : folder.sweep()) {
            if (path.endsWith(".java") && isOurs(folder.resolve(path), wanted.contains(path))) {
                ours.add(path);
            }
        }
        folder.requireFree(wanted, ours);
        folder.removeAllBut(wanted, ours);
        for (JavaSource source : sources) {
            folder.write(source.path(), source.text());
        }
    }

    /** A file that a crash cut off within the mark is ours too, if it stands where one of ours belongs. */
    private static boolean isOurs(Path file, boolean wanted) throws FileFailure {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(MARK.length);
            return (wanted || start.length == MARK.length) && Arrays.equals(start, Arrays.copyOf(MARK, start.length));
        } catch (IOException failure) {
            throw FileFailure.of("read", file, failure);
        }
    }
}
