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
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.Waiver;
import dev.temples.explain.Narration;
import dev.temples.internal.Wording;
import dev.temples.model.Chore;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The cards beside and beneath a temple's map. An entry that concerns rooms can be selected, which marks them. */
final class Notes {
    private static final String LOSS_ARROW = " <- ";
    private static final Pattern STEP = Pattern.compile("\\d+\\. |\\.\\.\\. ");
    private static final int STEPS_IN_VIEW = 10;

    private final CheckedTemple checked;
    private final Pictures pictures;

    Notes(Pictures pictures) {
        this.pictures = pictures;
        checked = pictures.report.checked();
    }

    static Markup tag(String style, String text) {
        return new Markup()
                .add("<span class=\"tag {}\"", style)
                .attribute("title", style)
                .add(">{}</span> ", text);
    }

    /** What fails the build must not be lost beneath a run of warnings. */
    static List<Diagnostic> errorsFirst(List<Diagnostic> findings) {
        List<Diagnostic> sorted = new ArrayList<>(findings);
        sorted.sort((one, other) -> one.severity().compareTo(other.severity()));
        return sorted;
    }

    /** The findings that a waiver sets aside. */
    static List<Diagnostic> setAsideBy(Waiver waiver, CheckedTemple checked) {
        List<Diagnostic> waived = new ArrayList<>(checked.waived());
        waived.removeIf(finding -> finding.rule().orElse(null) != waiver.rule());
        return waived;
    }

    /** The problems of a file that has no map. */
    static Markup unread(List<Diagnostic> problems) {
        Markup html = new Markup().add("<ul class=\"notes\">");
        for (Diagnostic problem : errorsFirst(problems)) {
            finding(problem, List.of(), html.add("<li>"));
        }
        return html.add("</ul>");
    }

    /** The card of the verdict, or else that of all other findings. Missable loot has a play and repairs as a softlock has. */
    Markup findings(boolean ofVerdict) {
        Markup html = new Markup();
        for (Diagnostic finding : errorsFirst(checked.findings())) {
            Rule rule = finding.rule().orElse(null);
            if ((rule != null && (rule.isVerdict() || rule == Rule.MISSABLE)) == ofVerdict) {
                boolean tellsPlay = (rule == Rule.SOFTLOCK || rule == Rule.MISSABLE)
                        && Play.losing(checked).isPresent();
                startEntry(finding.rooms(), tellsPlay, html);
                finding(finding, tellsPlay ? steps(pictures.plays.get(0)) : List.of(), html);
            }
        }
        return card(ofVerdict ? "Verdict" : "Findings", html);
    }

    /** The numbered steps, of which the last ends as the player's does. */
    private List<String> steps(Play play) {
        Solution told = new Solution(Verdict.SOFTLOCK, play.brought(), play.moves(), play.lostEarlier(), 0);
        List<String> steps = new ArrayList<>(Narration.steps(checked.temple(), told));
        String last = steps.remove(steps.size() - 1);
        steps.add(last.substring(0, last.lastIndexOf(LOSS_ARROW)) + LOSS_ARROW + play.ending());
        return steps;
    }

    /** The log cuts a long play short, so these steps take the place of those among the finding's details. */
    private static void finding(Diagnostic finding, List<String> steps, Markup html) {
        html.add("{}{}", tag(finding.severity().keyword(), finding.ruleId()), finding.message());
        if (!finding.details().isEmpty() || !steps.isEmpty()) {
            html.add("<div class=\"details\">");
            List<String> untold = steps;
            for (String line : finding.details()) {
                if (steps.isEmpty() || !STEP.matcher(line).lookingAt()) {
                    html.add("<p>{}</p>", line);
                } else {
                    html.add("{}", paragraphs(untold));
                    untold = List.of();
                }
            }
            html.add("{}</div>", paragraphs(untold));
        }
        endEntry(finding.location(), html);
    }

    /** The end of a play says what went wrong, so a long one folds its start. */
    private static Markup paragraphs(List<String> steps) {
        Markup html = new Markup();
        int folded = steps.size() > 2 * STEPS_IN_VIEW ? steps.size() - STEPS_IN_VIEW : 0;
        if (folded > 0) {
            html.add("<details><summary>The {} steps before these</summary>", folded);
        }
        for (int i = 0; i < steps.size(); i++) {
            String step = steps.get(i);
            String move = Character.isDigit(step.charAt(0)) ? step.substring(0, step.indexOf('.')) : "";
            html.add("<p class=\"step\"").attribute("data-move", move);
            // The log points at the fatal move with an arrow, which the page has a better mark for.
            int arrow = i == steps.size() - 1 ? step.lastIndexOf(LOSS_ARROW) : -1;
            if (arrow < 0) {
                html.add(">{}", step);
            } else {
                html.add(">{} ", step.substring(0, arrow).stripTrailing());
                html.add("<strong class=\"ending\">{}</strong>", step.substring(arrow + LOSS_ARROW.length()));
            }
            html.add(i == folded - 1 ? "</p></details>" : "</p>");
        }
        return html;
    }

    Markup repairs() {
        Markup html = new Markup();
        for (Repair repair : checked.repairs()) {
            String description = Wording.capitalised(repair.description());
            startEntry(repair.rooms(), false, html).add("<button class=\"copy\">Copy</button>");
            if (repair.planEdits().isPresent()) {
                html.add(
                        "<span>{}</span><pre class=\"to-copy\">{}</pre></li>\n",
                        description,
                        repair.planEdits().get());
            } else {
                html.add("<span class=\"to-copy\">{}</span></li>\n", description);
            }
        }
        boolean finishable = checked.solution().verdict() == Verdict.FINISHABLE;
        return card("Repairs: any one " + (finishable ? "is enough" : "makes it finishable"), html);
    }

    /** The card of the plan's edits, or else that of what dressing did. */
    Markup changes(boolean planEdits) {
        Markup html = new Markup();
        for (Change change : checked.source().changes()) {
            if ((change.kind() == Change.Kind.PLAN_EDIT) == planEdits) {
                startEntry(change.rooms(), false, html)
                        .add("{}", planEdits ? "" : tag("", change.kind().keyword()));
                endEntry(change.location(), html.add("{}", Wording.capitalised(change.description())));
            }
        }
        return card(planEdits ? "Plan edits" : "What dressing did", html);
    }

    Markup waivers() {
        Markup html = new Markup();
        for (Waiver waiver : checked.waivers()) {
            List<Position> cells = new ArrayList<>();
            Markup details = new Markup();
            for (Diagnostic finding : setAsideBy(waiver, checked)) {
                cells.addAll(finding.rooms());
                details.add("<p>Waived: {}</p>", finding.message());
            }
            details.add(details.isEmpty() ? "<p>The temple does not break this rule.</p>" : "");
            startEntry(cells, false, html).add("{}{}", tag("", waiver.rule().keyword()), waiver.reason());
            endEntry(waiver.location(), html.add("<div class=\"details\">{}</div>", details));
        }
        return card("Waivers", html);
    }

    Markup casting() {
        Markup html = new Markup();
        Casting casting = checked.source().casting().orElse(null);
        if (casting == null) {
            return html;
        }
        html.add("<li>{}", Wording.count(casting.mustClearRooms(), "must-clear room"));
        html.add(" against {}", Wording.count(casting.beasts(), "beast"));
        html.add(casting.beasts() > 0 && casting.repeats().isEmpty() ? ". Each has its own.</li>" : ".</li>");
        for (Position cell : casting.repeats()) {
            Room room = checked.temple().room(cell);
            Optional<String> beast = room.chore().flatMap(Chore::beastId);
            startEntry(List.of(cell), false, html).add("{}", Wording.capitalised(room.label()));
            html.add(" {}.</li>\n", beast.isPresent() ? "repeats " + beast.get() : "has no beast");
        }
        return card("Beasts that wait for art", html);
    }

    /** A card with no entries is left out. */
    private static Markup card(String title, Markup entries) {
        String card = "<section class=\"card\"><h3>{}</h3><ul class=\"notes\">\n{}</ul></section>\n";
        return entries.isEmpty() ? entries : new Markup().add(card, title, entries);
    }

    /** @param tellsPlay whether the entry tells the temple's first play */
    private Markup startEntry(List<Position> cells, boolean tellsPlay, Markup html) {
        StringJoiner spots = new StringJoiner(" ");
        List<List<Integer>> pins = new ArrayList<>();
        for (Position cell : cells) {
            int spot = pictures.spots.at(cell);
            List<Integer> pin = pictures.report.atlas().pin(cell);
            if (spot >= 0) {
                spots.add(Integer.toString(spot));
            }
            if (spot < checked.temple().rooms().size() && !pin.isEmpty()) {
                pins.add(pin);
            }
        }
        if (spots.length() == 0) {
            return html.add("<li>");
        }
        html.add("<li tabindex=\"0\" data-rooms=\"{}\"", spots);
        html.attribute("data-pins", pins.isEmpty() ? "" : JsonTree.inline(pins));
        return html.add(tellsPlay ? " data-play=\"0\">" : ">");
    }

    private static void endEntry(Location location, Markup html) {
        html.add("<code class=\"place\">{}</code></li>\n", location);
    }
}
