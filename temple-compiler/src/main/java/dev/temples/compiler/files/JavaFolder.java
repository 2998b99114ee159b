package dev.temples.compiler.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.generate.JavaSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes generated Java into a source root. A file there may be replaced if it starts with the generator's mark. It is
 * removed only if its package's list names it too, since a user's copy of it has the mark.
 */
public final class JavaFolder {
    private static final String LIST = ".temples-classes-";
    private static final byte[] MARK = JavaGenerator.MARKER.getBytes(UTF_8);

    private JavaFolder() {}

    /** Brings the packages of these sources up to date. A message calls the folder by this setting's name. */
    public static void write(Path directory, String setting, List<JavaSource> sources) throws FileFailure {
        OutputFolder folder = new OutputFolder(directory, setting);
        Map<String, Map<String, String>> textsByList = new TreeMap<>();
        for (JavaSource source : sources) {
            textsByList.computeIfAbsent(listOf(source), list -> new TreeMap<>()).put(source.path(), source.text());
        }
        for (Map.Entry<String, Map<String, String>> classes : textsByList.entrySet()) {
            SortedSet<String> wanted = new TreeSet<>(classes.getValue().keySet());
            SortedSet<String> ours = new TreeSet<>();
            SortedSet<String> known = OutputFolder.listed(folder.resolve(classes.getKey()));
            known.addAll(wanted);
            for (String path : known) {
                if (isMarked(folder.resolve(path), wanted.contains(path))) {
                    ours.add(path);
                }
            }
            folder.makeRoom(classes.getKey(), wanted, ours);
            for (Map.Entry<String, String> text : classes.getValue().entrySet()) {
                folder.write(text.getKey(), text.getValue());
            }
            folder.list(classes.getKey(), wanted);
        }
    }

    /** Removes all that was generated in the folder, but for these sources. */
    public static void removeAllBut(Path directory, String setting, List<JavaSource> sources) throws FileFailure {
        OutputFolder folder = new OutputFolder(directory, setting);
        Set<String> kept = sources.stream()
                .flatMap(source -> Stream.of(source.path(), listOf(source)))
                .collect(Collectors.toSet());
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.toList()) {
                String path = PathText.of(directory.relativize(file));
                if (!kept.contains(path)
                        && (path.startsWith(LIST) || (path.endsWith(".java") && isMarked(file, false)))) {
                    folder.delete(folder.resolve(path));
                }
            }
        } catch (IOException failure) {
            throw FileFailure.of("list", directory, failure);
        } catch (UncheckedIOException failure) {
            throw FileFailure.of("list", directory, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static String listOf(JavaSource source) {
        return LIST
                + source.className().substring(0, Math.max(0, source.className().lastIndexOf('.')));
    }

    /** A file that a crash cut off within the mark counts too, if it stands where one of ours belongs. */
    private static boolean isMarked(Path file, boolean wanted) throws FileFailure {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(MARK.length);
            return (wanted || start.length == MARK.length) && Arrays.equals(start, Arrays.copyOf(MARK, start.length));
        } catch (IOException failure) {
            throw FileFailure.of("read", file, failure);
        }
    }
}
