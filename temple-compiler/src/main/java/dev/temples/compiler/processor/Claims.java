package dev.temples.compiler.processor;

import dev.temples.compiler.Request;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.files.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.Diagnostic.Kind;

/** Which annotation names which file. Annotations in one package share its {@code Temples} class. */
final class Claims {
    private final Path directory;
    private final SourceFolder folder;
    private final Messages messages;
    private final Map<SourceFile, AnnotationUse> owners = new HashMap<>();

    Claims(Path directory, SourceFolder folder, Messages messages) {
        this.directory = directory.toAbsolutePath().normalize();
        this.folder = folder;
        this.messages = messages;
    }

    void add(AnnotationUse use) throws SetupException {
        for (String pattern : use.patterns()) {
            if (pattern.isBlank() || folder.select(List.of(pattern), List.of()).isEmpty()) {
                messages.addLeading(
                        "\"" + pattern + "\" names no temple in " + directory
                                + ". Give a file or a subfolder of it, such as \"crypt.json\"; a plan follows its temple.",
                        use);
            }
        }
        List<SourceFile> files = folder.select(use.patterns(), List.of());
        if (files.isEmpty() && use.patterns().isEmpty()) {
            messages.addLeading("There is no temple (.json or .jsonc) in " + directory + ".", use);
        }
        for (SourceFile file : files) {
            AnnotationUse first = owners.putIfAbsent(file, use);
            if (first != null) {
                messages.add(
                        Kind.ERROR,
                        directory.relativize(file.path()) + " is named by both " + first.describe() + " and "
                                + use.describe()
                                + ". Name each file once; an annotation without a value names them all.",
                        use);
            }
        }
    }

    AnnotationUse owner(SourceFile file) {
        return Objects.requireNonNull(owners.get(file));
    }

    /** The claimed files, package by package, in the order in which the Maven plugin takes them. */
    List<Request.Group> groups() throws SetupException {
        SortedMap<String, List<SourceFile>> byPackage = new TreeMap<>();
        for (SourceFile file : folder.select(List.of(), List.of())) {
            if (owners.containsKey(file)) {
                byPackage
                        .computeIfAbsent(owner(file).packageName(), unused -> new ArrayList<>())
                        .add(file);
            }
        }
        List<Request.Group> groups = new ArrayList<>();
        byPackage.forEach((name, files) -> groups.add(new Request.Group(files, Optional.of(name))));
        return groups;
    }
}
