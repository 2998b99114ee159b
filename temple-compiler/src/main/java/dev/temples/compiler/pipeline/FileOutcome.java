package dev.temples.compiler.pipeline;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.read.OwnKeysLine;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Mechanic;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What became of one source file.
 *
 * @param file the file
 * @param id its temple's id; the file's name if none could be read
 * @param checked the temple, unless the file gave none
 * @param diagnostics everything to tell the author
 * @param inputs the absolute path of every file that the outcome depends on, the temple's own first. A file that was
 *     looked for and not found is among them, and so is a folder that was listed
 */
public record FileOutcome(
        SourceFile file, String id, Optional<CheckedTemple> checked, List<Diagnostic> diagnostics, List<Path> inputs) {
    /** Copies the lists. */
    public FileOutcome {
        diagnostics = List.copyOf(diagnostics);
        inputs = List.copyOf(inputs);
    }

    /** Leaves out each file that gave no temple and that another reads as its map, tileset or template. */
    public static List<FileOutcome> withoutMaps(List<FileOutcome> outcomes) {
        Set<Path> readByAnother = new HashSet<>();
        Set<SourceFile> withATemple = new HashSet<>();
        for (FileOutcome outcome : outcomes) {
            // Only a temple that could be read vouches for its inputs, so that no error is ever left out with them.
            if (outcome.checked.isPresent() && withATemple.add(outcome.file)) {
                readByAnother.addAll(outcome.inputs);
            }
        }
        List<FileOutcome> kept = new ArrayList<>();
        for (FileOutcome outcome : outcomes) {
            if (withATemple.contains(outcome.file)
                    || !readByAnother.containsAll(outcome.inputs)
                    || outcome.inputs.isEmpty()) {
                kept.add(outcome);
            }
        }
        return kept;
    }

    /** The solver's verdict; {@code invalid} without a temple. */
    public Verdict verdict() {
        return checked.isPresent() ? checked.get().solution().verdict() : Verdict.INVALID;
    }

    /** How many diagnostics have this severity. */
    public int count(Severity severity) {
        int count = 0;
        for (Diagnostic found : diagnostics) {
            count += found.severity() == severity ? 1 : 0;
        }
        return count;
    }

    /** One line for the log, such as {@code crypt: finishable, 12 rooms on 2 floors, 1 warning; uses restart}. */
    public String summary() {
        StringBuilder line = new StringBuilder(Wording.oneLine(id))
                .append(": ")
                .append(verdict().keyword());
        if (checked.isPresent()) {
            Temple temple = checked.get().temple();
            boolean isMap = temple.map().isPresent();
            line.append(", ").append(Wording.count(temple.rooms().size(), isMap ? "area" : "room"));
            line.append(" on ").append(Wording.count(temple.floors().size(), isMap ? "level" : "floor"));
        }
        for (Severity severity : Severity.values()) {
            if (count(severity) > 0) {
                line.append(", ").append(Wording.count(count(severity), severity.keyword()));
            }
        }
        if (checked.isPresent()) {
            // A key of the game's own may have the name and the shape of a mechanic. Here its author sees that it
            // counts.
            String separator = "; uses ";
            Set<Mechanic> used = checked.get().temple().mechanicsInUse();
            for (Mechanic mechanic : used) {
                line.append(separator).append(mechanic.title());
                separator = ", ";
            }
            if (verdict() == Verdict.FINISHABLE && used.contains(Mechanic.ENDLESS) && !used.contains(Mechanic.GOAL)) {
                line.append("; with no goal, only the way home")
                        .append(used.contains(Mechanic.UNMISSABLE) ? " and what must not be missed are" : " is")
                        .append(" proved");
            }
        }
        return line.toString();
    }

    /** The same outcome with the run's line of undeclared keys beneath its own last one, in the report too. */
    public FileOutcome with(OwnKeysLine line) {
        return changed(line::addTo);
    }

    /** The same temple with one more error, which the report shows too. */
    FileOutcome plus(Diagnostic error) {
        return changed(told -> Stream.concat(Stream.of(error), told.stream()).toList());
    }

    private FileOutcome changed(UnaryOperator<List<Diagnostic>> change) {
        Optional<CheckedTemple> temple = checked.map(old -> new CheckedTemple(
                old.source(),
                old.solution(),
                old.solveMillis(),
                old.winningRoute(),
                change.apply(old.findings()),
                old.waivers(),
                old.waived(),
                old.repairs()));
        return new FileOutcome(file, id, temple, change.apply(diagnostics), inputs);
    }
}
