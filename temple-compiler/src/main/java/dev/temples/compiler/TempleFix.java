package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.FixResult.Status;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.AtomicFile;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.files.JsonFiles;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.fix.JsonText;
import dev.temples.compiler.fix.KeyMover;
import dev.temples.compiler.fix.OwnKeyPlaces;
import dev.temples.compiler.fix.OwnKeyPlaces.Place;
import dev.temples.compiler.fix.UnifiedDiff;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.pipeline.FileCheck;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.pipeline.HeldFiles;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.internal.Wording;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists a temple's repairs, applies one, or moves its own keys. A change is checked in memory, and only then written. */
public final class TempleFix {
    private static final String EMPTY_PLAN = "{\n}\n";

    private final FixOrder order;
    private final Request request;
    private final SourceFile source;
    private final HeldFiles files;
    private final Map<Path, byte[]> originals = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    private TempleFix(FixOrder order, Request request, SourceFile source) throws SetupException {
        this.order = order;
        this.request = request;
        this.source = source;
        files = new HeldFiles(new DiskFiles(request.baseDirectory()));
        List<Path> paths = new ArrayList<>(source.plans());
        paths.add(source.path());
        for (Path path : paths) {
            try {
                originals.put(path, files.hold(request.shown(path)));
            } catch (IOException failure) {
                throw new SetupException(FileFailure.of("read", request.shown(path), failure));
            }
        }
    }

    /**
     * Carries out the order. Messages give paths from the base directory.
     *
     * @throws SetupException if the order makes no sense for this file, or the file cannot be read or written
     */
    public static FixResult run(FixOrder order, Path baseDirectory, Settings settings, Tool tool)
            throws SetupException {
        if (order.repair().isPresent() && !order.moveKeys().isEmpty()) {
            throw new SetupException("Give " + tool.nameOf("moveKeys") + " and " + tool.nameOf("repair")
                    + " in two runs: moving keys may change the repairs.");
        }
        Request request = new Request(baseDirectory, List.of(), settings, tool);
        Path file = baseDirectory.resolve(order.file()).toAbsolutePath().normalize();
        SourceFolder.requireTemples(file, request.shown(file));
        if (JsonFiles.isFolder(file)) {
            throw new SetupException(PathText.of(order.file()) + " is a folder. Name one temple's file.");
        }
        TempleFix fix = new TempleFix(order, request, SourceFile.of(file));
        return order.moveKeys().isEmpty() ? fix.repair() : fix.moveKeys();
    }

    private FixResult repair() throws SetupException {
        FileOutcome now = check(source, files);
        List<Repair> repairs = now.checked().map(CheckedTemple::repairs).orElse(List.of());
        lines.add(now.summary());
        if (repairs.isEmpty() && (order.repair().isEmpty() || fails(now))) {
            return fails(now) || now.verdict() != Verdict.FINISHABLE
                    ? result(
                            Status.FAILED,
                            now.diagnostics(),
                            "No repair is known. Mend " + name(source.path()) + " by hand.")
                    : result(Status.DONE, now.diagnostics(), name(source.path()) + " needs no repair.");
        } else if (order.repair().isEmpty()) {
            return list(repairs);
        }
        int number = order.repair().getAsInt();
        if (number < 1 || number > repairs.size()) {
            throw new SetupException("There is no repair " + number + ": " + name(source.path()) + " is "
                    + now.verdict().keyword() + ", and has " + Wording.countOrNo(repairs.size(), "repair") + ".");
        }
        return apply(number, repairs.get(number - 1));
    }

    private FixResult list(List<Repair> repairs) throws SetupException {
        boolean canApply = false;
        for (int i = 0; i < repairs.size(); i++) {
            Repair repair = repairs.get(i);
            lines.add((i + 1) + ". " + Wording.oneLine(repair.summary()));
            if (!repair.edits().isEmpty()) {
                canApply = true;
                preview(target(repair), repaired(repair));
            }
        }
        return result(
                Status.LISTED,
                List.of(),
                canApply
                        ? "To apply one, add " + request.tool().option("repair", "N")
                                + ". Each alone makes the temple finishable."
                        : "Each alone makes the temple finishable. Make one in the editor: its map is never written.");
    }

    private void preview(Path target, byte[] bytes) {
        FileOutcome after = checkWith(target, bytes);
        if (fails(after)) {
            List<String> rules = after.diagnostics().stream()
                    .filter(finding -> request.settings().isFault(finding))
                    .map(Diagnostic::ruleId)
                    .distinct()
                    .toList();
            lines.add("   It leaves " + Wording.and(rules) + ". Mend that first, or add " + despiteErrors() + ".");
        }
        if (order.dryRun()) {
            showDiff(target, bytes);
        }
    }

    private FixResult apply(int number, Repair repair) throws SetupException {
        if (repair.edits().isEmpty()) {
            throw new SetupException("An editor's map is never written. Make repair " + number + " in the editor: "
                    + Wording.oneLine(repair.summary()));
        }
        lines.add(number + ". " + Wording.oneLine(repair.summary()));
        Path target = target(repair);
        byte[] bytes = repaired(repair);
        FileOutcome after = checkWith(target, bytes);
        if (after.verdict() != Verdict.FINISHABLE) {
            return refused(
                    after.diagnostics(),
                    "the temple would be " + after.verdict().keyword() + ".");
        } else if (fails(after)) {
            return refused(
                    after.diagnostics(),
                    "the temple would be finishable, but would not pass. Mend the findings above first, or add "
                            + despiteErrors() + ".");
        }
        return write(target, bytes, after);
    }

    private Path target(Repair repair) {
        if (repair.planEdits().isEmpty()) {
            return source.path();
        }
        return source.plans().isEmpty()
                ? PathText.sibling(source.path(), JsonNames.planOf(PathText.name(source.path())))
                : source.plans().get(0);
    }

    private byte[] repaired(Repair repair) throws SetupException {
        JsonText text = new JsonText(originals.getOrDefault(target(repair), EMPTY_PLAN.getBytes(UTF_8)));
        try {
            repair.edits().forEach(text::apply);
        } catch (IllegalArgumentException misfit) {
            throw cannotEdit(target(repair), misfit);
        }
        return text.bytes();
    }

    /** The result need only read as a temple: its findings are those that the file always had. */
    private FixResult moveKeys() throws SetupException {
        Path path = source.path();
        byte[] bytes = originals.getOrDefault(path, new byte[0]);
        Diagnostics problems = new Diagnostics();
        Optional<JsonValue> root = JsonFile.parse(request.shown(path), bytes, problems);
        List<Place> places = root.flatMap(top ->
                        TempleFile.shapeOf(top, problems).map(shape -> OwnKeyPlaces.of(top, shape, order.moveKeys())))
                .orElse(List.of());
        try {
            bytes = problems.errorCount() > 0 || places.isEmpty() ? bytes : KeyMover.move(bytes, places);
        } catch (IllegalArgumentException misfit) {
            throw cannotEdit(path, misfit);
        }
        if (problems.errorCount() > 0) {
            return refused(problems.all(), "mend the file first.");
        }
        for (String key : order.moveKeys()) {
            long count = places.stream()
                    .filter(place -> place.members().stream()
                            .anyMatch(member -> member.key().equals(key)))
                    .count();
            lines.add(JsonTree.quote(key)
                    + (count == 0
                            ? " stands nowhere as the game's own key outside \"properties\"."
                            : " goes under \"properties\" in " + Wording.count((int) count, "place") + "."));
        }
        FileOutcome after = checkWith(path, bytes);
        if (after.checked().isEmpty()) {
            return refused(
                    after.diagnostics(),
                    "it would still have the faults above, on lines as they would then be. If those concern other keys"
                            + " of the game's own, name them too, beside " + String.join(",", order.moveKeys()) + ".");
        }
        return places.isEmpty()
                ? result(
                        fails(after) ? Status.FAILED : Status.DONE,
                        after.diagnostics(),
                        "Nothing was changed: there is no key to move.")
                : write(path, bytes, after);
    }

    private FixResult write(Path target, byte[] bytes, FileOutcome after) throws SetupException {
        if (order.dryRun()) {
            showDiff(target, bytes);
            return result(Status.DONE, after.diagnostics(), "Nothing was written. It would give " + after.summary());
        }
        try {
            // The search for repairs takes long enough for an editor to save meanwhile.
            for (Map.Entry<Path, byte[]> original : originals.entrySet()) {
                if (!AtomicFile.holds(original.getKey(), original.getValue())) {
                    throw savedMeanwhile(original.getKey());
                }
            }
            if (originals.containsKey(target)) {
                AtomicFile.replace(target, bytes);
            } else if (!AtomicFile.create(target, bytes)) {
                throw savedMeanwhile(target);
            }
        } catch (FileFailure failure) {
            throw new SetupException(failure);
        }
        return result(Status.DONE, after.diagnostics(), "Wrote " + name(target) + ". It gives " + after.summary());
    }

    private void showDiff(Path target, byte[] bytes) {
        lines.addAll(UnifiedDiff.of(name(target), Optional.ofNullable(originals.get(target)), bytes));
    }

    /** The temple as it would be if its file, or its plan, had these bytes. */
    private FileOutcome checkWith(Path target, byte[] bytes) {
        return check(
                target.equals(source.path()) ? source : new SourceFile(source.path(), List.of(target)),
                files.with(request.shown(target), bytes));
    }

    /** Of a file with several temples, the first that fails. */
    private FileOutcome check(SourceFile file, HeldFiles from) {
        List<FileOutcome> outcomes =
                new FileCheck(file, from, request.baseDirectory(), request::shown, request.checkOptions()).run(false);
        return outcomes.stream().filter(this::fails).findFirst().orElse(outcomes.get(0));
    }

    private boolean fails(FileOutcome outcome) {
        return request.settings().failOnError() && request.settings().findsFault(outcome);
    }

    private FixResult refused(List<Diagnostic> findings, String why) {
        return result(Status.FAILED, findings, "Nothing was changed: " + why);
    }

    private FixResult result(Status status, List<Diagnostic> findings, String lastWord) {
        return new FixResult(status, lines, findings, lastWord);
    }

    private SetupException savedMeanwhile(Path file) {
        return new SetupException("Nothing was changed: " + name(file) + " was saved meanwhile. Run this again.");
    }

    private SetupException cannotEdit(Path file, IllegalArgumentException misfit) {
        return new SetupException("Cannot edit " + name(file) + ": " + misfit.getMessage()
                + ". Save it as UTF-8, or make the change by hand.");
    }

    private String despiteErrors() {
        return request.tool().option(SettingKey.FAIL_ON_ERROR.key(), "false");
    }

    private String name(Path file) {
        return request.name(file);
    }
}
