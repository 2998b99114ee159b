package dev.temples.compiler.report;

import dev.temples.audit.Audit;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.solve.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The top of the page: a row for each temple, and the problems of the files that gave none. */
final class Overview {
    private static final String CASTING_NOTE =
            " Must-clear / beasts counts the fights that must be won, and the beasts that "
                    + "the plan has for them: with fewer beasts, some appear twice.";

    private Overview() {}

    static void write(List<TempleReport> reports, List<UnreadTemple> unread, boolean failOnWarning, Markup html) {
        html.add("<section id=\"overview\"><header><h1>Temples</h1>");
        html.add("<p>{}</p></header>\n", tally(reports, unread, failOnWarning));
        if (reports.isEmpty() && unread.isEmpty()) {
            html.add("</section>\n");
            return;
        }
        boolean anyCasting = false;
        for (TempleReport report : reports) {
            anyCasting |= report.checked().source().casting().isPresent();
        }
        html.add("<table><thead><tr><th>Temple</th><th>Verdict</th><th>Rooms</th><th>Floors</th>");
        html.add("<th>Keys / locks</th><th>Size (fight difficulty)</th>");
        html.add(anyCasting ? "<th>Must-clear / beasts</th>" : "").add("<th>Findings</th></tr></thead>\n<tbody>\n");
        Markup problems = new Markup();
        for (int i = 0; i < unread.size(); i++) {
            UnreadTemple file = unread.get(i);
            html.add("<tr><th><a href=\"#unread-{}\">{}</a></th>", i, file.id());
            html.add(
                    "<td>{}</td><td class=\"none\" colspan=\"{}\"></td>",
                    badge(Verdict.INVALID, true),
                    anyCasting ? 5 : 4);
            findings(file.problems(), 0, html);
            problems.add("<section class=\"card unread\" id=\"unread-{}\">", i);
            problems.add("<h3>No temple from {}</h3>", PathText.of(file.file()));
            problems.add("{}</section>\n", Notes.unread(file.problems()));
        }
        for (int i = 0; i < reports.size(); i++) {
            row(reports.get(i), failOnWarning, anyCasting, html.add("<tr data-temple=\"{}\">", i));
        }
        html.add("</tbody></table>\n<p class=\"footnote\">Size is the sum of the fights' difficulties: ");
        html.add("a full temple has {}. Keys / locks counts the small ones.", Audit.FULL_SIZE);
        html.add("{}</p>\n{}</section>\n", anyCasting ? CASTING_NOTE : "", problems);
    }

    /** A temple that fails the build is red whatever its verdict, and a finishable one says that it failed. */
    static Markup badge(Verdict verdict, boolean failed) {
        String words = (failed && verdict == Verdict.FINISHABLE ? "failed, though " : "") + verdict.keyword();
        return new Markup()
                .add("<span class=\"verdict {}{}\">{}</span>", verdict.keyword(), failed ? " failed" : "", words);
    }

    private static String tally(List<TempleReport> reports, List<UnreadTemple> unread, boolean failOnWarning) {
        StringJoiner parts = new StringJoiner(" · ").setEmptyValue("No temple files were found.");
        for (Verdict verdict : Verdict.values()) {
            int count = verdict == Verdict.INVALID ? unread.size() : 0;
            int failed = 0;
            for (TempleReport report : reports) {
                if (report.verdict() == verdict) {
                    count++;
                    failed += verdict == Verdict.FINISHABLE && report.fails(failOnWarning) ? 1 : 0;
                }
            }
            if (count > 0) {
                parts.add(count + " " + verdict.keyword() + (failed > 0 ? ", of which " + failed + " failed" : ""));
            }
        }
        return parts.toString();
    }

    private static void row(TempleReport report, boolean failOnWarning, boolean anyCasting, Markup html) {
        Figures figures = report.figures();
        String share = figures.size() == 0 ? "no fights" : figures.size() * 100L / Audit.FULL_SIZE + "% of full";
        html.add(
                "<th><a href=\"#{}\">{}</a></th>",
                PathText.inUrl(report.anchor()),
                report.temple().name());
        html.add("<td>{}</td>", badge(report.verdict(), report.fails(failOnWarning)));
        html.add(
                "<td data-label=\"Rooms\">{}</td><td data-label=\"Floors\">{}</td>", figures.rooms(), figures.floors());
        html.add("<td data-label=\"Keys / locks\">{} / {}</td>", figures.smallKeys(), figures.smallLocks());
        html.add("<td data-label=\"Size\">{} <span class=\"quiet\">({})</span></td>", figures.size(), share);
        Casting casting = report.checked().source().casting().orElse(null);
        if (casting != null) {
            html.add("<td data-label=\"Must-clear / beasts\">{} / {}</td>", casting.mustClearRooms(), casting.beasts());
        } else if (anyCasting) {
            html.add("<td class=\"none\"></td>");
        }
        findings(report.checked().findings(), report.checked().waived().size(), html);
    }

    /** Ends a row with a tag for each broken rule. */
    private static void findings(List<Diagnostic> findings, int waived, Markup html) {
        Map<String, Integer> counts = new HashMap<>();
        for (Diagnostic finding : findings) {
            counts.put(finding.ruleId(), counts.getOrDefault(finding.ruleId(), 0) + 1);
        }
        html.add("<td class=\"rules\">");
        for (Diagnostic finding : Notes.errorsFirst(findings)) {
            Integer count = counts.remove(finding.ruleId());
            if (count != null) {
                html.add("{}", Notes.tag(finding.severity().keyword(), Captions.times(finding.ruleId(), count)));
            }
        }
        html.add(findings.isEmpty() && waived == 0 ? "<span class=\"quiet\">no findings</span>" : "");
        html.add("{}</td></tr>\n", waived > 0 ? Notes.tag("", waived + " waived") : "");
    }
}
