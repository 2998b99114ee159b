package dev.temples.compiler;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.files.JsonFiles;
import dev.temples.compiler.files.MissingPath;
import dev.temples.compiler.files.PathPattern;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.json.JsonNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** The temples in a folder and its subfolders. Hidden files, reports and the files of map editors are passed over. */
public final class SourceFolder {
    private final SortedMap<String, SourceFile> byRelativePath;

    private SourceFolder(SortedMap<String, SourceFile> byRelativePath) {
        this.byRelativePath = byRelativePath;
    }

    /** Lists a build's source directory, which must not be that of the reports. */
    public static SourceFolder scan(Path folder, Optional<Path> reportDirectory) throws SetupException {
        Path root = folder.toAbsolutePath().normalize();
        if (!JsonFiles.isFolder(root)) {
            throw new SetupException("temples.sourceDirectory is " + root + ", which "
                    + (JsonFiles.exists(root)
                            ? "is not a folder."
                            : "does not exist"
                                    + MissingPath.nearlySpelt(root)
                                            .map(near -> ". Is " + near + " misnamed?")
                                            .orElse(".")));
        }
        try {
            if (JsonFiles.isSame(root, reportDirectory)) {
                throw new SetupException(
                        root
                                + " is the folder of both the temples and the reports. Give the reports a folder of their own.");
            }
            return new SourceFolder(JsonFiles.beneath(root));
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
    }

    /**
     * The temples that these files and folders name, each once, in the order given. A plan names its temple. The
     * patterns select within each folder.
     *
     * @throws SetupException if a path does not exist or cannot be listed
     */
    public static List<SourceFile> find(
            List<Path> paths, List<String> includes, List<String> excludes, Optional<Path> reportDirectory)
            throws SetupException {
        Map<Path, SourceFile> found = new LinkedHashMap<>();
        for (Path given : paths) {
            Path path = given.toAbsolutePath().normalize();
            requireTemples(path, given);
            for (SourceFile file : JsonFiles.isFolder(path)
                    ? scan(path, reportDirectory).select(includes, excludes)
                    : List.of(SourceFile.of(path))) {
                found.putIfAbsent(file.path(), file);
            }
        }
        return List.copyOf(found.values());
    }

    /** A warning for each include that matches nothing there: a slip in one would leave its temples unchecked. */
    public static List<String> idleIncludes(List<Path> paths, List<String> includes) throws SetupException {
        List<String> warnings = new ArrayList<>();
        for (String include : includes) {
            if (find(paths, Collections.singletonList(include), List.of(), Optional.empty())
                    .isEmpty()) {
                warnings.add("The include \"" + include + "\" matches no temple in "
                        + paths.stream().map(PathText::shown).collect(Collectors.joining(" or ")) + ".");
            }
        }
        return warnings;
    }

    /** Whether a file of this name may be a temple or a plan. */
    public static boolean mayRead(String name) {
        return JsonNames.isJson(name) && !name.startsWith(".");
    }

    /** Refuses a path that a user named if nothing is there, or an editor's own file. */
    static void requireTemples(Path path, Path shown) throws SetupException {
        if (!JsonFiles.exists(path)) {
            throw new SetupException(PathText.of(shown) + " does not exist" + MissingPath.hint(path) + ".");
        } else if (JsonFiles.isEditorFile(path)) {
            throw new SetupException(PathText.of(shown) + " is an editor's file. Name the temple's file, which holds"
                    + " the map's legend. If there is none yet, \"init\" drafts one from the map.");
        }
    }

    /** The temples that match an include, if there is any, and no exclude, in the order of their paths. */
    public List<SourceFile> select(List<String> includes, List<String> excludes) throws SetupException {
        List<PathPattern> included = patterns(includes);
        List<PathPattern> excluded = patterns(excludes);
        List<SourceFile> selected = new ArrayList<>();
        for (Map.Entry<String, SourceFile> file : byRelativePath.entrySet()) {
            if ((included.isEmpty() || anyMatches(included, file.getKey())) && !anyMatches(excluded, file.getKey())) {
                selected.add(file.getValue());
            }
        }
        return List.copyOf(selected);
    }

    private static List<PathPattern> patterns(List<String> texts) throws SetupException {
        List<PathPattern> patterns = new ArrayList<>();
        for (String text : texts) {
            try {
                // Maven gives null for an empty element.
                if (text != null && !text.isBlank()) {
                    patterns.add(PathPattern.of(text));
                }
            } catch (IllegalArgumentException refused) {
                throw new SetupException("The pattern \"" + text + "\" cannot be used: " + refused.getMessage() + ".");
            }
        }
        return patterns;
    }

    private static boolean anyMatches(List<PathPattern> patterns, String path) {
        for (PathPattern pattern : patterns) {
            if (pattern.matches(path)) {
                return true;
            }
        }
        return false;
    }
}
