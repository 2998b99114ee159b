package dev.temples.compiler.report;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Floor;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * What the page and {@code report.json} both need of one temple.
 *
 * @param name its id as a file name, which no other temple has
 * @param mapFiles the path of each floor's map, bottom to top
 */
record TempleReport(CheckedTemple checked, String name, Counts counts, List<String> mapFiles) {

    static TempleReport of(CheckedTemple checked, String name) {
        Temple temple = checked.temple();
        List<String> floors = new ArrayList<>();
        for (Floor floor : temple.floors()) {
            floors.add(floor.name());
        }
        List<String> mapFiles = new ArrayList<>();
        for (String floor : FileNames.of(floors)) {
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

    String layoutFile() {
        return name + ".layout.json";
    }

    /** The paths of the files that are about this temple alone. */
    List<String> files() {
        List<String> files = new ArrayList<>(mapFiles);
        files.add(layoutFile());
        return files;
    }

    /** The id of its section in the page. */
    String anchor() {
        return "temple-" + name;
    }
}
