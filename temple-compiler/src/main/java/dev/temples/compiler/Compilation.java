package dev.temples.compiler;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Wording;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.report.Reports;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The result of {@link TempleCompiler#compile}. Nothing has been written or logged yet. */
public final class Compilation {
    private final Request request;
    private final Settings settings;
    private final List<FileOutcome> outcomes;
    private final List<JavaSource> sources;
    private final Map<String, String> reports;

    Compilation(Request request, List<FileOutcome> outcomes, List<JavaSource> sources, Map<String, String> reports) {
        this.request = request;
        this.settings = request.settings();
        this.outcomes = List.copyOf(outcomes);
        this.sources = List.copyOf(sources);
        this.reports = reports;
    }

    /** One for each file, in the order of the request. */
    public List<FileOutcome> outcomes() {
        return outcomes;
    }

    /** The Java for every temple that could be read, sound or not. */
    public List<JavaSource> sources() {
        return sources;
    }

    /**
     * The {@link #sources}, and empty classes for each file that gave no temple. A failing Java compilation that has them
     * reports the file's own error, and not every use of its classes.
     */
    public List<JavaSource> sourcesWithStandIns() {
        return JavaStage.withStandIns(sources, request.groups(), outcomes);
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
                + (settings.failOnWarning() ? "errors or warnings, and temples.failOnWarning is true." : "errors.");
        return settings.failOnError()
                ? summary
                : summary + " The build goes on only because temples.failOnError is false: DO NOT SHIP IT.";
    }

    /** Brings the reports in this folder up to date, and returns the page for people. */
    public Path writeReports(Path directory) throws SetupException {
        ReportFolder.write(directory, reports);
        return directory.resolve(Reports.INDEX);
    }

    /** Brings the generated Java in this source root up to date. */
    public void writeSources(Path directory) throws SetupException {
        JavaFolder.write(directory, sources);
    }

    private int faultyFiles() {
        int faulty = 0;
        for (FileOutcome outcome : outcomes) {
            boolean warned = settings.failOnWarning() && outcome.count(Severity.WARNING) > 0;
            faulty += warned || outcome.count(Severity.ERROR) > 0 ? 1 : 0;
        }
        return faulty;
    }
}
