package dev.temples.compiler.report;

import dev.temples.audit.Audit;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The top of the page: a row for each temple, and the problems of the files that gave none. */
final class Overview {
    private Overview() {}

    static void write(List<TempleReport> reports, List<UnreadTemple> unread, boolean failOnWarning, Markup html) {
        html.raw("<section id=\"overview\"><header><h1>Temples</h1>");
        html.element("p", tally(reports, unread, failOnWarning)).raw("</header>\n");
        if (reports.isEmpty() && unread.isEmpty()) {
            html.raw("</section>\n");
            return;
        }
        boolean anyCasting = reports.stream()
                .anyMatch(report -> report.checked().source().casting().isPresent());
        html.raw("<table><thead><tr><th>Temple</th><th>Verdict</th><th>Rooms</th><th>Floors</th>");
        html.raw("<th>Keys / locks</th><th>Size (fight difficulty)</th>")
                .raw(anyCasting ? "<th>Must-clear / beasts</th>" : "");
        html.raw("<th>Findings</th></tr></thead>\n<tbody>\n");
        for (int i = 0; i < unread.size(); i++) {
            html.raw("<tr><th><a href=\"#unread-" + i + "\">")
                    .text(unread.get(i).id())
                    .raw("</a></th><td>");
            badge(Verdict.INVALID, true, html);
            html.raw("</td><td class=\"none\" colspan=\"" + (anyCasting ? 5 : 4) + "\"></td>");
            findings(unread.get(i).problems(), 0, html);
        }
        for (int i = 0; i < reports.size(); i++) {
            row(reports.get(i), failOnWarning, anyCasting, html.raw("<tr").attribute("data-temple", i));
        }
        html.raw(
                "</tbody></table>\n<p class=\"footnote\">Size is the sum of the fights' difficulties: a full temple has ");
        html.number(Audit.FULL_SIZE).raw(". Keys / locks counts the small ones.");
        html.raw(
                        anyCasting
                                ? " Must-clear / beasts counts the fights that must be won, and the beasts that the plan has for them: with fewer beasts, some appear twice."
                                : "")
                .raw("</p>\n");
        for (int i = 0; i < unread.size(); i++) {
            html.raw("<section class=\"card unread\" id=\"unread-").number(i).raw("\">");
            html.element("h3", "No temple from " + PathText.of(unread.get(i).file()));
            Notes.unread(unread.get(i).problems(), html);
            html.raw("</section>\n");
        }
        html.raw("</section>\n");
    }

    /** A temple that fails the build is red whatever its verdict, and a finishable one says that it failed. */
    static void badge(Verdict verdict, boolean failed, Markup html) {
        html.raw("<span class=\"verdict ").raw(verdict.keyword()).raw(failed ? " failed\">" : "\">");
        html.raw(failed && verdict == Verdict.FINISHABLE ? "failed, though " : "")
                .raw(verdict.keyword())
                .raw("</span>");
    }

    private static String tally(List<TempleReport> reports, List<UnreadTemple> unread, boolean failOnWarning) {
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        if (!unread.isEmpty()) {
            counts.put(Verdict.INVALID, unread.size());
        }
        int failed = 0;
        for (TempleReport report : reports) {
            counts.put(report.verdict(), counts.getOrDefault(report.verdict(), 0) + 1);
            failed += report.verdict() == Verdict.FINISHABLE && report.fails(failOnWarning) ? 1 : 0;
        }
        List<String> parts = new ArrayList<>();
        for (Map.Entry<Verdict, Integer> count : counts.entrySet()) {
            boolean someFailed = count.getKey() == Verdict.FINISHABLE && failed > 0;
            parts.add(count.getValue() + " " + count.getKey().keyword()
                    + (someFailed ? ", of which " + failed + " failed" : ""));
        }
        return parts.isEmpty() ? "No temple files were found." : String.join(" · ", parts);
    }

    private static void row(TempleReport report, boolean failOnWarning, boolean anyCasting, Markup html) {
        Counts counts = report.counts();
        html.raw("><th><a href=\"#")
                .url(report.anchor())
                .raw("\">")
                .text(report.temple().name());
        html.raw("</a></th><td>");
        badge(report.verdict(), report.fails(failOnWarning), html);
        html.raw("</td><td data-label=\"Rooms\">").number(counts.rooms());
        html.raw("</td><td data-label=\"Floors\">").number(counts.floors());
        html.raw("</td><td data-label=\"Keys / locks\">").number(counts.smallKeys());
        html.raw(" / ").number(counts.smallLocks());
        html.raw("</td><td data-label=\"Size\">").number(counts.size());
        html.raw(" <span class=\"quiet\">");
        html.raw(counts.size() == 0 ? "(no fights)" : "(" + counts.size() * 100L / Audit.FULL_SIZE + "% of full)");
        html.raw("</span></td>");
        if (report.checked().source().casting().isPresent()) {
            Casting casting = report.checked().source().casting().get();
            html.raw("<td data-label=\"Must-clear / beasts\">").number(casting.mustClearRooms());
            html.raw(" / ").number(casting.beasts()).raw("</td>");
        } else if (anyCasting) {
            html.raw("<td class=\"none\"></td>");
        }
        findings(report.checked().findings(), report.checked().waived().size(), html);
    }

    /** Ends a row with a tag for each broken rule. */
    private static void findings(List<Diagnostic> findings, int waived, Markup html) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Diagnostic finding : findings) {
            counts.put(finding.ruleId(), counts.getOrDefault(finding.ruleId(), 0) + 1);
        }
        html.raw("<td class=\"rules\">");
        for (Diagnostic finding : Notes.errorsFirst(findings)) {
            Integer count = counts.remove(finding.ruleId());
            if (count != null) {
                Notes.tag(finding.severity().keyword(), finding.ruleId() + (count == 1 ? "" : " × " + count), html);
            }
        }
        if (waived > 0) {
            Notes.tag("", waived + " waived", html);
        }
        html.raw(findings.isEmpty() && waived == 0 ? "<span class=\"quiet\">no findings</span>" : "");
        html.raw("</td></tr>\n");
    }
}
