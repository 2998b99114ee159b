package dev.temples.compiler;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.generate.JavaGenerator;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Generates the Java of every package. */
final class JavaStage {
    private final Map<String, List<SourcedTemple>> byPackage = new TreeMap<>();

    /** Takes on a package's temples. Returns the outcomes, with an error added to each whose class name is taken. */
    List<FileOutcome> admit(String packageName, List<FileOutcome> outcomes) {
        List<SourcedTemple> temples = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (outcome.checked().isPresent()) {
                temples.add(outcome.checked().get().source());
            }
        }
        Diagnostics clashes = new Diagnostics();
        byPackage.put(packageName, JavaGenerator.eligible(temples, clashes));

        List<FileOutcome> told = new ArrayList<>(outcomes);
        for (Diagnostic clash : clashes.all()) {
            told.replaceAll(outcome -> isAbout(clash, outcome) ? outcome.plus(clash) : outcome);
        }
        return told;
    }

    List<JavaSource> generate() {
        List<JavaSource> sources = new ArrayList<>();
        for (Map.Entry<String, List<SourcedTemple>> group : byPackage.entrySet()) {
            for (SourcedTemple temple : group.getValue()) {
                sources.addAll(JavaGenerator.sources(group.getKey(), temple));
            }
            sources.add(JavaGenerator.index(group.getKey(), group.getValue()));
        }
        return sources;
    }

    static List<JavaSource> withStandIns(
            List<JavaSource> sources, List<Request.Group> groups, List<FileOutcome> outcomes) {
        Map<String, JavaSource> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sources.forEach(source -> byName.put(source.className(), source));
        for (Request.Group group : groups) {
            for (FileOutcome outcome : outcomes) {
                if (outcome.checked().isEmpty() && group.files().contains(outcome.file())) {
                    JavaGenerator.sources(group.packageName().orElseThrow(), standIn(outcome))
                            .forEach(source -> byName.putIfAbsent(source.className(), source));
                }
            }
        }
        return List.copyOf(byName.values());
    }

    private static boolean isAbout(Diagnostic clash, FileOutcome outcome) {
        return outcome.checked().isPresent()
                && outcome.checked().get().source().location().equals(clash.location());
    }

    private static SourcedTemple standIn(FileOutcome unread) {
        return new SourcedTemple(
                Temple.builder(unread.id()).build(),
                SourcedTemple.Kind.LAYOUT,
                Location.startOf(unread.file().path()),
                Map.of(),
                List.of(),
                List.of(),
                Optional.empty());
    }
}
