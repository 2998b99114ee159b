package dev.temples.compiler;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.files.JavaFolder;
import dev.temples.compiler.files.JsonFiles;
import dev.temples.compiler.files.ReportFolder;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.pipeline.JavaPackages;
import dev.temples.compiler.report.Reports;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.internal.Wording;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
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
    private final List<CheckedTemple> checked = new ArrayList<>();
    private final List<UnreadTemple> unread = new ArrayList<>();
    private final int faulty;
    private final List<String> undeclaredKeys;
    private final JavaPackages java;
    private final List<Path> consulted;

    Compilation(
            Request request,
            List<FileOutcome> ownOutcomes,
            List<FileOutcome> outcomes,
            List<String> undeclaredKeys,
            JavaPackages java,
            List<Path> consulted) {
        this.request = request;
        this.settings = request.settings();
        this.ownOutcomes = ownOutcomes;
        this.outcomes = List.copyOf(outcomes);
        this.undeclaredKeys = undeclaredKeys;
        this.java = java;
        this.consulted = consulted;
        int withFaults = 0;
        for (FileOutcome outcome : outcomes) {
            withFaults += settings.findsFault(outcome) ? 1 : 0;
            if (outcome.checked().isPresent()) {
                checked.add(outcome.checked().get());
            } else {
                unread.add(new UnreadTemple(
                        outcome.id(), request.shown(outcome.file().path()), outcome.diagnostics()));
            }
        }
        faulty = withFaults;
    }

    /** One for each file, in the order of the request. A file that turns out to be part of a temple's map has none. */
    public List<FileOutcome> outcomes() {
        return outcomes;
    }

    /** For a log: each temple's summary, and then its findings. */
    public List<Message> messages() {
        List<Message> messages = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            messages.addAll(messages(outcome));
        }
        return List.copyOf(messages);
    }

    /** The {@link #messages} of the temples that read one of these files, or of which there is something new to say. */
    public List<Message> messagesSince(Compilation earlier, Set<Path> saved) {
        Set<String> told = new HashSet<>();
        for (FileOutcome outcome : earlier.outcomes) {
            told.add(earlier.logOf(outcome));
        }
        List<Message> news = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (!Collections.disjoint(outcome.inputs(), saved) || !told.contains(logOf(outcome))) {
                news.addAll(messages(outcome));
            }
        }
        return List.copyOf(news);
    }

    /** The files of the temples that {@link TempleCompiler#recompile} checked again, and found a softlock or unwinnable. */
    public Set<Path> lostSince(Compilation earlier) {
        Set<Path> lost = new HashSet<>();
        for (FileOutcome outcome : checkedSince(earlier)) {
            if (outcome.verdict() == Verdict.SOFTLOCK || outcome.verdict() == Verdict.UNWINNABLE) {
                lost.add(outcome.file().path());
            }
        }
        return lost;
    }

    /** A line for each repair of the temples that were checked again. */
    public List<String> repairsSince(Compilation earlier) {
        List<String> lines = new ArrayList<>();
        for (FileOutcome outcome : checkedSince(earlier)) {
            List<Repair> repairs = outcome.checked().map(CheckedTemple::repairs).orElse(List.of());
            for (int i = 0; i < repairs.size(); i++) {
                lines.add(Wording.oneLine(outcome.id() + ": repair " + (i + 1) + ": "
                        + repairs.get(i).summary()));
            }
        }
        return lines;
    }

    /** The absolute path of every file that was read or looked for, and of every folder that was listed. */
    public Set<Path> inputs() {
        Set<Path> inputs = new LinkedHashSet<>();
        for (FileOutcome outcome : outcomes) {
            inputs.addAll(outcome.inputs());
        }
        return inputs;
    }

    /** Every path that this run asked the disk for. Beside its inputs, those are where it looked for a map's project. */
    public List<Path> consulted() {
        return consulted;
    }

    /** Whether a temple went unchecked because one of its files is there and cannot be opened. */
    public boolean hasUnreadableFiles() {
        for (FileOutcome outcome : outcomes) {
            if (outcome.checked().isEmpty() && outcome.inputs().stream().anyMatch(JsonFiles::isShut)) {
                return true;
            }
        }
        return false;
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
        return faulty > 0;
    }

    /** Whether the build must fail. */
    public boolean failed() {
        return settings.failOnError() && hasFaults();
    }

    /** The last word: how many temples pass or, if it {@link #hasFaults}, how many do not. */
    public String faultSummary() {
        if (faulty == 0) {
            return Wording.count(outcomes.size(), "temple") + (outcomes.size() == 1 ? " passes." : " pass.");
        }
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
                    Reports.of(checked, unread, settings.failOnWarning(), new DiskFiles(request.baseDirectory())),
                    out -> Sarif.write(this, JsonFiles.repositoryOf(request.baseDirectory()), out));
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
        return directory.resolve(Reports.INDEX);
    }

    /** Brings the generated packages in this source root up to date, and leaves all others. */
    public void writeSources(Path directory) throws SetupException {
        try {
            JavaFolder.write(directory, request.tool().nameOf("outputDirectory"), sources());
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
    }

    /** The same for a source root of this build's own, from which it also removes the packages that it once generated. */
    public void replaceSources(Path directory) throws SetupException {
        writeSources(directory);
        try {
            JavaFolder.removeAllBut(directory, request.tool().nameOf("outputDirectory"), sources());
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
    }

    /** Writes what {@code report.json} would hold, and leaves the stream open. */
    public void writeJson(OutputStream out) throws IOException {
        Reports.writeJson(checked, unread, out);
    }

    Request request() {
        return request;
    }

    /** Each file's outcome before the other files had any bearing on it. */
    List<FileOutcome> ownOutcomes() {
        return ownOutcomes;
    }

    private List<Message> messages(FileOutcome outcome) {
        Message.Kind kind = outcome.count(Severity.ERROR) == 0 ? Message.Kind.PASSED : Message.Kind.FAILED;
        List<Message> messages = new ArrayList<>();
        messages.add(new Message(kind, request.shown(outcome.file().path()), 1, 1, outcome.summary()));
        for (Diagnostic found : outcome.diagnostics()) {
            messages.add(Message.of(found));
        }
        return messages;
    }

    private String logOf(FileOutcome outcome) {
        return outcome.file().path() + " " + messages(outcome);
    }

    private List<FileOutcome> checkedSince(Compilation earlier) {
        Set<FileOutcome> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(earlier.ownOutcomes);
        List<FileOutcome> again = new ArrayList<>(ownOutcomes);
        again.removeAll(kept);
        return again;
    }
}
