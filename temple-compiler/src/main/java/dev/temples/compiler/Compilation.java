package dev.temples.compiler;

import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.files.JavaFolder;
import dev.temples.compiler.files.ReportFolder;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.pipeline.JavaPackages;
import dev.temples.compiler.report.Reports;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.internal.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The result of {@link TempleCompiler#compile}. Nothing has been written or logged yet. */
public final class Compilation {
    private final Request request;
    private final Settings settings;
    private final List<FileOutcome> ownOutcomes;
    private final List<FileOutcome> outcomes;
    private final List<String> undeclaredKeys;
    private final JavaPackages java;

    Compilation(
            Request request,
            List<FileOutcome> ownOutcomes,
            List<FileOutcome> outcomes,
            List<String> undeclaredKeys,
            JavaPackages java) {
        this.request = request;
        this.settings = request.settings();
        this.ownOutcomes = ownOutcomes;
        this.outcomes = List.copyOf(outcomes);
        this.undeclaredKeys = undeclaredKeys;
        this.java = java;
    }

    /** One for each file, in the order of the request. A file that turns out to be part of a temple's map has none. */
    public List<FileOutcome> outcomes() {
        return outcomes;
    }

    /** The Java for every temple that could be read, sound or not. */
    public List<JavaSource> sources() {
        return java.sources();
    }

    /**
     * The {@link #sources}, and empty classes for each file that gave no temple. A failing Java compilation that has them
     * reports the file's own error, and not every use of its classes.
     */
    public List<JavaSource> sourcesWithStandIns() {
        return java.sourcesWithStandIns();
    }

    /** How to declare, once for the project, every key that broke {@code unchecked-key}; empty if none did. */
    public Optional<String> ownKeysHint() {
        if (undeclaredKeys.isEmpty()) {
            return Optional.empty();
        }
        Set<String> names = new LinkedHashSet<>(settings.ownKeys());
        names.addAll(undeclaredKeys);
        for (String name : names) {
            // Such a name fits no list with commas. The line beneath each file's findings declares it.
            if (name.contains(",") || name.isEmpty() || !name.equals(name.strip()) || name.contains("${")) {
                return Optional.empty();
            }
        }
        return Optional.of(Wording.oneLine("To declare those keys as the game's own in every file, "
                + request.tool().instruction(SettingKey.OWN_KEYS, String.join(",", names))));
    }

    /** Whether there is an error, or a warning that counts as one. */
    public boolean hasFaults() {
        return faultyFiles() > 0;
    }

    /** Whether the build must fail. */
    public boolean failed() {
        return settings.failOnError() && hasFaults();
    }

    /** The last word on a compilation that {@link #hasFaults}. */
    public String faultSummary() {
        int faulty = faultyFiles();
        String summary = faulty + " of " + Wording.count(outcomes.size(), "temple")
                + (faulty == 1 ? " has " : " have ")
                + (settings.failOnWarning()
                        ? "errors or warnings, and " + SettingKey.FAIL_ON_WARNING.nameIn(request.tool()) + " is true."
                        : "errors.");
        return settings.failOnError()
                ? summary
                : summary + " The build goes on only because " + SettingKey.FAIL_ON_ERROR.nameIn(request.tool())
                        + " is false: DO NOT SHIP IT.";
    }

    /** Brings the reports in this folder up to date, and returns the page for people. */
    public Path writeReports(Path directory) throws SetupException {
        try {
            ReportFolder.write(
                    directory,
                    request.tool().nameOf("reportDirectory"),
                    Reports.of(checked(), unread(), settings.failOnWarning(), new DiskFiles(request.baseDirectory())));
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
        return directory.resolve(Reports.INDEX);
    }

    /** Brings the generated Java in this source root up to date. */
    public void writeSources(Path directory) throws SetupException {
        try {
            JavaFolder.write(directory, request.tool().nameOf("outputDirectory"), sources());
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
    }

    /** Writes what {@code report.json} would hold, and leaves the stream open. */
    public void writeJson(OutputStream out) throws IOException {
        Reports.writeJson(checked(), unread(), out);
    }

    Request request() {
        return request;
    }

    /** Each file's outcome before the other files had any bearing on it. */
    List<FileOutcome> ownOutcomes() {
        return ownOutcomes;
    }

    private List<CheckedTemple> checked() {
        List<CheckedTemple> checked = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (outcome.checked().isPresent()) {
                checked.add(outcome.checked().get());
            }
        }
        return checked;
    }

    private List<UnreadTemple> unread() {
        List<UnreadTemple> unread = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (outcome.checked().isEmpty()) {
                unread.add(new UnreadTemple(
                        outcome.id(), request.shown(outcome.file().path()), outcome.diagnostics()));
            }
        }
        return unread;
    }

    private int faultyFiles() {
        int faulty = 0;
        for (FileOutcome outcome : outcomes) {
            faulty += settings.findsFault(outcome) ? 1 : 0;
        }
        return faulty;
    }
}
