package dev.temples.compiler.pipeline;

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
import org.jspecify.annotations.Nullable;

/** Generates the Java of every package. */
public final class JavaPackages {
    private final Map<String, List<SourcedTemple>> byPackage = new TreeMap<>();
    private final Map<String, List<FileOutcome>> unread = new TreeMap<>();
    private @Nullable List<JavaSource> generated;

    /** Takes on a package's temples. Returns the outcomes, with an error added to each whose class name is taken. */
    public List<FileOutcome> admit(String packageName, List<FileOutcome> outcomes) {
        List<SourcedTemple> temples = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (outcome.checked().isPresent()) {
                temples.add(outcome.checked().get().source());
            } else {
                unread.computeIfAbsent(packageName, name -> new ArrayList<>()).add(outcome);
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

    /** The classes of every temple that was admitted, and each package's index. */
    public synchronized List<JavaSource> sources() {
        if (generated == null) {
            List<JavaSource> sources = new ArrayList<>();
            byPackage.forEach((packageName, temples) -> {
                sources.addAll(Workers.flatMap(temples, temple -> JavaGenerator.sources(packageName, temple)));
                sources.add(JavaGenerator.index(packageName, temples));
            });
            generated = List.copyOf(sources);
        }
        return generated;
    }

    /** The {@link #sources}, and empty classes for each file that gave no temple. */
    public List<JavaSource> sourcesWithStandIns() {
        Map<String, JavaSource> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sources().forEach(source -> byName.put(source.className(), source));
        unread.forEach((packageName, outcomes) -> {
            for (FileOutcome outcome : outcomes) {
                JavaGenerator.sources(packageName, standIn(outcome))
                        .forEach(source -> byName.putIfAbsent(source.className(), source));
            }
        });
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
