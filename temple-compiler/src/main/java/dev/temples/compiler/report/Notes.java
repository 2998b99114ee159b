package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.Wording;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.Waiver;
import dev.temples.model.Position;
import dev.temples.model.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The cards beside and beneath a temple's map. An entry that concerns rooms can be selected, which marks them. */
final class Notes {
    private static final String END_CARD = "</ul></section>\n";

    private final CheckedTemple checked;
    private final RoomIndex index;
    private final Markup html;

    Notes(CheckedTemple checked, RoomIndex index, Markup html) {
        this.checked = checked;
        this.index = index;
        this.html = html;
    }

    static void tag(String style, String text, Markup html) {
        html.raw("<span class=\"tag ").raw(style).raw("\"").raw(style.isEmpty() ? "" : " title=\"" + style + "\"");
        html.raw(">").text(text).raw("</span> ");
    }

    /** The problems of a file that has no map. */
    static void unread(List<Diagnostic> problems, Markup html) {
        html.raw("<ul class=\"notes\">");
        for (Diagnostic problem : problems) {
            finding(problem, html.raw("<li>"));
        }
        html.raw("</ul>");
    }

    /** The verdict and its repairs come first, so that no run of warnings parts them from the map. */
    void findingsAndRepairs() {
        List<Diagnostic> verdict = new ArrayList<>();
        List<Diagnostic> others = new ArrayList<>();
        for (Diagnostic finding : checked.findings()) {
            (statesVerdict(finding) ? verdict : others).add(finding);
        }
        findings("Verdict", verdict);
        repairs();
        findings("Findings", others);
    }

    private void findings(String title, List<Diagnostic> findings) {
        if (findings.isEmpty()) {
            return;
        }
        startCard(title);
        for (Diagnostic finding : findings) {
            finding(finding, startEntry(finding.rooms(), statesVerdict(finding)));
        }
        html.raw(END_CARD);
    }

    private static boolean statesVerdict(Diagnostic finding) {
        return finding.rule().isPresent() && finding.rule().get().isVerdict();
    }

    private static void finding(Diagnostic finding, Markup html) {
        tag(finding.severity().keyword(), finding.ruleId(), html);
        html.text(finding.message());
        if (!finding.details().isEmpty()) {
            html.raw("<div class=\"details\"><div>");
            for (String line : finding.details()) {
                html.element("p", line);
            }
            html.raw("</div></div>");
        }
        endEntry(finding.location(), html);
    }

    private void repairs() {
        if (checked.repairs().isEmpty()) {
            return;
        }
        startCard("Repairs: any one makes it finishable");
        for (Repair repair : checked.repairs()) {
            startEntry(repair.rooms(), false).text(Wording.capitalised(repair.description()));
            if (repair.planEdits().isPresent()) {
                html.element("pre", repair.planEdits().get());
            }
            html.raw("</li>\n");
        }
        html.raw(END_CARD);
    }

    void changes() {
        changes("Plan edits", true);
        changes("What dressing did", false);
    }

    private void changes(String title, boolean planEdits) {
        boolean started = false;
        for (Change change : checked.source().changes()) {
            if ((change.kind() == Change.Kind.PLAN_EDIT) == planEdits) {
                if (!started) {
                    startCard(title);
                    started = true;
                }
                startEntry(change.rooms(), false);
                if (!planEdits) {
                    tag("", change.kind().keyword(), html);
                }
                endEntry(change.location(), html.text(Wording.capitalised(change.description())));
            }
        }
        html.raw(started ? END_CARD : "");
    }

    void waivers() {
        if (checked.waivers().isEmpty()) {
            return;
        }
        startCard("Waivers");
        for (Waiver waiver : checked.waivers()) {
            List<Diagnostic> waived = Waivers.setAsideBy(waiver, checked);
            startEntry(Waivers.rooms(waived), false);
            tag("", waiver.rule().keyword(), html);
            html.text(waiver.reason()).raw("<div class=\"details\"><div>");
            for (Diagnostic finding : waived) {
                html.element("p", "Waived: " + finding.message());
            }
            html.raw(waived.isEmpty() ? "<p>The temple does not break this rule.</p>" : "")
                    .raw("</div></div>");
            endEntry(waiver.location(), html);
        }
        html.raw(END_CARD);
    }

    void casting() {
        if (checked.source().casting().isEmpty()) {
            return;
        }
        Casting casting = checked.source().casting().get();
        startCard("Beasts that wait for art");
        html.raw("<li>").text(Wording.count(casting.mustClearRooms(), "must-clear room"));
        html.raw(" against ").text(Wording.count(casting.beasts(), "beast"));
        html.raw(casting.beasts() > 0 && casting.repeats().isEmpty() ? ". Each has its own.</li>" : ".</li>");
        for (Position cell : casting.repeats()) {
            Room room = checked.temple().room(cell);
            Optional<String> beast =
                    room.chore().isPresent() ? room.chore().get().beastId() : Optional.empty();
            startEntry(List.of(cell), false).text(Wording.capitalised(room.label()));
            html.text(beast.isPresent() ? " repeats " + beast.get() : " has no beast")
                    .raw(".</li>\n");
        }
        html.raw(END_CARD);
    }

    private void startCard(String title) {
        html.raw("<section class=\"card\">").element("h3", title).raw("<ul class=\"notes\">\n");
    }

    private Markup startEntry(List<Position> cells, boolean showsLastMove) {
        String rooms = index.listOf(cells);
        if (rooms.isEmpty()) {
            return html.raw("<li>");
        }
        html.raw("<li tabindex=\"0\"").attribute("data-rooms", rooms);
        return html.raw(showsLastMove ? " data-last-move>" : ">");
    }

    private static void endEntry(Location location, Markup html) {
        html.raw("<code class=\"place\">").text(location.toString()).raw("</code></li>\n");
    }
}
