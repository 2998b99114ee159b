package dev.temples.compiler.report;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.rooms.RoomAtlas;
import dev.temples.compiler.report.tiles.TileAtlas;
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
record TempleReport(CheckedTemple checked, Atlas atlas, String name, Figures figures, List<String> mapFiles) {

    static List<TempleReport> of(List<CheckedTemple> temples) {
        List<String> ids = new ArrayList<>();
        for (CheckedTemple checked : temples) {
            ids.add(checked.temple().id());
        }
        List<TempleReport> reports = new ArrayList<>();
        for (String name : FileNames.of(ids)) {
            CheckedTemple checked = temples.get(reports.size());
            Atlas atlas = atlasOf(checked);
            List<String> mapFiles = new ArrayList<>();
            for (String floor : FileNames.of(atlas.floorNames())) {
                mapFiles.add("maps/" + name + "/" + floor + ".svg");
            }
            reports.add(new TempleReport(checked, atlas, name, Figures.of(checked.temple()), mapFiles));
        }
        return reports;
    }

    /** The one place that asks which geometry a temple has. */
    static Atlas atlasOf(CheckedTemple checked) {
        return checked.temple().map().isPresent() ? new TileAtlas(checked.source()) : new RoomAtlas(checked.source());
    }

    Temple temple() {
        return checked.temple();
    }

    Verdict verdict() {
        return checked.solution().verdict();
    }

    /** Whether a finding fails the build, whatever the verdict. */
    boolean fails(boolean failOnWarning) {
        return worst().equals(Severity.ERROR.keyword()) || (failOnWarning && !worst().isEmpty());
    }

    /** The severity of its gravest finding; empty if it has none. */
    String worst() {
        List<Diagnostic> findings = Notes.errorsFirst(checked.findings());
        return findings.isEmpty() ? "" : findings.get(0).severity().keyword();
    }

    String sourceFile() {
        return PathText.of(checked.source().location().file());
    }

    /** An editor's map cannot be written as a layout. */
    Optional<String> layoutFile() {
        return atlas instanceof RoomAtlas ? Optional.of(name + ".layout.json") : Optional.empty();
    }

    /** A temple without one entrance has no logic to draw. */
    Optional<String> graphFile() {
        return temple().entrance().isEmpty() ? Optional.empty() : Optional.of("graphs/" + name + ".svg");
    }

    /** The id of its section in the page. */
    String anchor() {
        return "temple-" + name;
    }
}
