package dev.temples.compiler.report;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Waiver;
import dev.temples.explain.Narration;
import dev.temples.internal.Wording;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The cards beside and beneath a temple's map. An entry that concerns rooms can be selected, which marks them. */
final class Notes {
    private static final String END_CARD = "</ul></section>\n";
    private static final String LOSS_ARROW = " <- ";
    private static final Pattern STEP = Pattern.compile("\\d+\\. |\\.\\.\\. ");
    private static final int STEPS_IN_VIEW = 10;

    private final CheckedTemple checked;
    private final Pictures pictures;
    private final Markup html;

    Notes(CheckedTemple checked, Pictures pictures, Markup html) {
        this.checked = checked;
        this.pictures = pictures;
        this.html = html;
    }

    static void tag(String style, String text, Markup html) {
        html.raw("<span class=\"tag ").raw(style).raw("\"").raw(style.isEmpty() ? "" : " title=\"" + style + "\"");
        html.raw(">").text(text).raw("</span> ");
    }

    /** What fails the build must not be lost beneath a run of warnings. */
    static List<Diagnostic> errorsFirst(List<Diagnostic> findings) {
        return findings.stream()
                .sorted(Comparator.comparing(Diagnostic::severity))
                .toList();
    }

    /** The findings that a waiver sets aside. */
    static List<Diagnostic> setAsideBy(Waiver waiver, CheckedTemple checked) {
        return checked.waived().stream()
                .filter(finding -> finding.rule().orElse(null) == waiver.rule())
                .toList();
    }

    /** The problems of a file that has no map. */
    static void unread(List<Diagnostic> problems, Markup html) {
        html.raw("<ul class=\"notes\">");
        for (Diagnostic problem : errorsFirst(problems)) {
            finding(problem, List.of(), html.raw("<li>"));
        }
        html.raw("</ul>");
    }

    void verdictAndRepairs() {
        findings("Verdict", true);
        repairs();
    }

    void otherFindings() {
        findings("Findings", false);
    }

    private void findings(String title, boolean verdicts) {
        List<Diagnostic> findings = errorsFirst(checked.findings()).stream()
                .filter(finding -> statesVerdict(finding) == verdicts)
                .toList();
        card(title, findings, finding -> {
            int play = playOf(finding);
            List<String> steps = play < 0 ? List.of() : steps(pictures.plays().get(play));
            finding(finding, steps, startEntry(finding.rooms(), play));
        });
    }

    /** The numbered steps, of which the last ends as the player's does. */
    private List<String> steps(Play play) {
        Solution told = new Solution(Verdict.SOFTLOCK, play.brought(), play.moves(), play.lostEarlier(), 0);
        List<String> steps = new ArrayList<>(Narration.steps(checked.temple(), told));
        String last = steps.remove(steps.size() - 1);
        steps.add(last.substring(0, last.lastIndexOf(LOSS_ARROW)) + LOSS_ARROW + play.ending());
        return steps;
    }

    /** The number of the play that a finding tells, which is the first; -1 if it tells none. */
    private int playOf(Diagnostic finding) {
        Rule rule = finding.rule().orElse(null);
        return (rule == Rule.SOFTLOCK || rule == Rule.MISSABLE)
                        && Play.losing(checked).isPresent()
                ? 0
                : -1;
    }

    /** Missable loot leaves the verdict alone, but has a play and repairs as a softlock has. */
    private static boolean statesVerdict(Diagnostic finding) {
        return finding.rule().isPresent()
                && (finding.rule().get().isVerdict() || finding.rule().get() == Rule.MISSABLE);
    }

    /** The log cuts a long play short, so these steps take the place of those among the finding's details. */
    private static void finding(Diagnostic finding, List<String> steps, Markup html) {
        tag(finding.severity().keyword(), finding.ruleId(), html);
        html.text(finding.message());
        if (!finding.details().isEmpty() || !steps.isEmpty()) {
            html.raw("<div class=\"details\">");
            boolean told = false;
            for (String line : finding.details()) {
                if (steps.isEmpty() || !STEP.matcher(line).lookingAt()) {
                    html.element("p", line);
                } else if (!told) {
                    steps(steps, html);
                    told = true;
                }
            }
            if (!told) {
                steps(steps, html);
            }
            html.raw("</div>");
        }
        endEntry(finding.location(), html);
    }

    /** The end of a play says what went wrong, so a long one folds its start. */
    private static void steps(List<String> steps, Markup html) {
        int folded = steps.size() > 2 * STEPS_IN_VIEW ? steps.size() - STEPS_IN_VIEW : 0;
        if (folded > 0) {
            html.raw("<details>").element("summary", "The " + folded + " steps before these");
        }
        for (int i = 0; i < steps.size(); i++) {
            String step = steps.get(i);
            // The log points at the fatal move with an arrow, which the page has a better mark for.
            int arrow = i == steps.size() - 1 ? step.lastIndexOf(LOSS_ARROW) : -1;
            html.raw("<p class=\"step\"");
            if (Character.isDigit(step.charAt(0))) {
                html.attribute("data-move", step.substring(0, step.indexOf('.')));
            }
            html.raw(">").text(arrow < 0 ? step : step.substring(0, arrow).stripTrailing());
            if (arrow >= 0) {
                html.raw(" <strong class=\"ending\">")
                        .text(step.substring(arrow + LOSS_ARROW.length()))
                        .raw("</strong>");
            }
            html.raw(i == folded - 1 ? "</p></details>" : "</p>");
        }
    }

    private void repairs() {
        boolean finishable = checked.solution().verdict() == Verdict.FINISHABLE;
        card("Repairs: any one " + (finishable ? "is enough" : "makes it finishable"), checked.repairs(), repair -> {
            startEntry(repair.rooms(), -1).raw("<button class=\"copy\">Copy</button>");
            html.raw(repair.planEdits().isPresent() ? "<span>" : "<span class=\"to-copy\">");
            html.text(Wording.capitalised(repair.description())).raw("</span>");
            if (repair.planEdits().isPresent()) {
                html.raw("<pre class=\"to-copy\">")
                        .text(repair.planEdits().get())
                        .raw("</pre>");
            }
            html.raw("</li>\n");
        });
    }

    void changes() {
        changes("Plan edits", true);
        changes("What dressing did", false);
    }

    private void changes(String title, boolean planEdits) {
        List<Change> changes = checked.source().changes().stream()
                .filter(change -> (change.kind() == Change.Kind.PLAN_EDIT) == planEdits)
                .toList();
        card(title, changes, change -> {
            startEntry(change.rooms(), -1);
            if (!planEdits) {
                tag("", change.kind().keyword(), html);
            }
            endEntry(change.location(), html.text(Wording.capitalised(change.description())));
        });
    }

    void waivers() {
        card("Waivers", checked.waivers(), waiver -> {
            List<Diagnostic> waived = setAsideBy(waiver, checked);
            startEntry(
                    waived.stream().flatMap(finding -> finding.rooms().stream()).toList(), -1);
            tag("", waiver.rule().keyword(), html);
            html.text(waiver.reason()).raw("<div class=\"details\">");
            for (Diagnostic finding : waived) {
                html.element("p", "Waived: " + finding.message());
            }
            html.raw(waived.isEmpty() ? "<p>The temple does not break this rule.</p>" : "")
                    .raw("</div>");
            endEntry(waiver.location(), html);
        });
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
            startEntry(List.of(cell), -1).text(Wording.capitalised(room.label()));
            html.text(beast.isPresent() ? " repeats " + beast.get() : " has no beast")
                    .raw(".</li>\n");
        }
        html.raw(END_CARD);
    }

    /** A card with no entries is left out. */
    private <T> void card(String title, List<T> entries, Consumer<T> writer) {
        if (!entries.isEmpty()) {
            startCard(title);
            entries.forEach(writer);
            html.raw(END_CARD);
        }
    }

    private void startCard(String title) {
        html.raw("<section class=\"card\">").element("h3", title).raw("<ul class=\"notes\">\n");
    }

    private Markup startEntry(List<Position> cells, int play) {
        StringBuilder rooms = new StringBuilder();
        List<List<Integer>> pins = new ArrayList<>();
        for (Position cell : cells) {
            int spot = pictures.spots().at(cell);
            if (spot >= 0) {
                rooms.append(rooms.isEmpty() ? "" : " ").append(spot);
            }
            if (spot < checked.temple().rooms().size()
                    && !pictures.atlas().pin(cell).isEmpty()) {
                pins.add(pictures.atlas().pin(cell));
            }
        }
        if (rooms.isEmpty()) {
            return html.raw("<li>");
        }
        html.raw("<li tabindex=\"0\"").attribute("data-rooms", rooms.toString());
        if (!pins.isEmpty()) {
            html.attribute("data-pins", JsonTree.inline(pins));
        }
        return (play < 0 ? html : html.attribute("data-play", play)).raw(">");
    }

    private static void endEntry(Location location, Markup html) {
        html.raw("<code class=\"place\">").text(location.toString()).raw("</code></li>\n");
    }
}
