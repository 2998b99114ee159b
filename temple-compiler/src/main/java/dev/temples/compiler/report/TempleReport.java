package dev.temples.compiler.report;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the page and {@code report.json} both need of one temple.
 *
 * @param name its id as a file name, which no other temple has
 * @param mapFiles the path of each floor's map, bottom to top
 */
record TempleReport(CheckedTemple checked, String name, Counts counts, List<String> mapFiles) {

    static List<TempleReport> of(List<CheckedTemple> temples) {
        List<String> ids = new ArrayList<>();
        for (CheckedTemple checked : temples) {
            ids.add(checked.temple().id());
        }
        List<TempleReport> reports = new ArrayList<>();
        for (String name : FileNames.of(ids)) {
            reports.add(of(temples.get(reports.size()), name));
        }
        return reports;
    }

    private static TempleReport of(CheckedTemple checked, String name) {
        Temple temple = checked.temple();
        List<String> mapFiles = new ArrayList<>();
        for (String floor : FileNames.of(Pictures.atlasOf(checked).floorNames())) {
            mapFiles.add("maps/" + name + "/" + floor + ".svg");
        }
        return new TempleReport(checked, name, Counts.of(temple), mapFiles);
    }

    Temple temple() {
        return checked.temple();
    }

    Verdict verdict() {
        return checked.solution().verdict();
    }

    /** Whether a finding fails the build, whatever the verdict. */
    boolean fails(boolean failOnWarning) {
        return failOnWarning ? !checked.findings().isEmpty() : hasError();
    }

    boolean hasError() {
        for (Diagnostic finding : checked.findings()) {
            if (finding.severity() == Severity.ERROR) {
                return true;
            }
        }
        return false;
    }

    String sourceFile() {
        return PathText.of(checked.source().location().file());
    }

    /** An editor's map cannot be written as a layout. */
    Optional<String> layoutFile() {
        return Pictures.atlasOf(checked).isLayout() ? Optional.of(name + ".layout.json") : Optional.empty();
    }

    /** A temple without one entrance has no logic to draw. */
    Optional<String> graphFile() {
        return temple().entrance().isEmpty() ? Optional.empty() : Optional.of("graphs/" + name + ".svg");
    }

    /** The paths of the files that are about this temple alone. */
    List<String> files() {
        List<String> files = new ArrayList<>(mapFiles);
        if (layoutFile().isPresent()) {
            files.add(layoutFile().get());
        }
        if (graphFile().isPresent()) {
            files.add(graphFile().get());
        }
        return files;
    }

    /** The id of its section in the page. */
    String anchor() {
        return "temple-" + name;
    }
}
