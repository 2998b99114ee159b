package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Waiver;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;

/** Pairs waivers with the findings that they set aside. */
final class Waivers {
    private Waivers() {}

    static List<Diagnostic> setAsideBy(Waiver waiver, CheckedTemple checked) {
        List<Diagnostic> findings = new ArrayList<>();
        for (Diagnostic finding : checked.waived()) {
            if (finding.rule().orElse(null) == waiver.rule()) {
                findings.add(finding);
            }
        }
        return findings;
    }

    static List<Position> rooms(List<Diagnostic> findings) {
        List<Position> rooms = new ArrayList<>();
        for (Diagnostic finding : findings) {
            rooms.addAll(finding.rooms());
        }
        return rooms;
    }
}
