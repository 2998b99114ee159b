package dev.temples.compiler.report;

import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.solve.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One temple in the page: its maps, the controls for its play, and its notes. */
final class TempleSection {
    private static final String TOOLS = """
            <div class="tools"><button data-zoom="out" aria-label="Zoom out">−</button>\
            <button data-zoom="in" aria-label="Zoom in">+</button><button data-zoom="fit">Fit</button>\
            <a class="map-file" title="This floor as a file">SVG</a></div>""";

    private static final String STEP_BUTTONS = button("first", "To the start", "M3 2v12h2V2zM14 2v12L6 8z")
            + button("back", "Previous move", "M12 2v12L3 8z")
            + button("next", "Next move", "M4 2v12l9-6z")
            + button("last", "To the last move", "M13 2v12h-2V2zM2 2v12l8-6z");

    private TempleSection() {}

    private static String button(String step, String label, String shape) {
        return "<button data-step=\"" + step + "\" title=\"" + label + "\" aria-label=\"" + label
                + "\"><svg viewBox=\"0 0 16 16\"><path d=\"" + shape + "\"/></svg></button>";
    }

    static String of(TempleReport report, RoomIndex index, List<FloorMap> maps, boolean compressed) {
        Markup html = new Markup();
        List<Move> moves = Replay.moves(report.checked());
        html.raw("<section class=\"temple\" hidden").attribute("id", report.anchor());
        html.attribute("data-verdict", report.verdict().keyword()).raw(">\n");
        header(report, html);
        html.raw("<div class=\"stage\"><div class=\"screen\">\n");
        if (!moves.isEmpty()) {
            controls(report, moves.size(), html);
        }
        maps(report, maps, html);
        html.raw("</div>\n<aside><section class=\"card room-card\" aria-live=\"polite\">");
        html.raw("<p class=\"quiet\">Select a room to see its constant, contents, chore and source line.");
        html.raw("</p></section>\n");
        Notes notes = new Notes(report.checked(), index, html);
        notes.findingsAndRepairs();
        if (!moves.isEmpty()) {
            html.raw("<section class=\"card\">").element("h3", playTitle(report));
            html.raw("<ol class=\"moves\"></ol></section>\n");
        }
        html.raw("</aside>\n");
        legend(report, maps, !moves.isEmpty(), html);
        html.raw("</div>\n<div class=\"records\">");
        notes.changes();
        notes.waivers();
        notes.casting();
        html.raw("</div>\n<script type=\"application/json\">");
        // No "<" may reach a script element: "</script" would end it and "<!--" would hide its end.
        html.raw(PageData.of(report, index).toString().replace("<", "\\u003c"));
        return html.raw("</script>\n</section>\n").toString();
    }

    private static String playTitle(TempleReport report) {
        return report.verdict() == Verdict.SOFTLOCK ? "A losing play" : "A winning route";
    }

    private static void header(TempleReport report, Markup html) {
        Temple temple = report.temple();
        html.raw("<header>").element("h2", temple.name());
        Overview.badge(report.verdict(), html);
        html.raw("<a class=\"up\" href=\"#overview\">All temples</a><p>");
        if (temple.region().isPresent()) {
            html.element("span", "Region: " + temple.region().get());
        }
        if (temple.theme().isPresent()) {
            html.element("span", "Theme: " + temple.theme().get());
        }
        if (temple.description().isPresent()) {
            html.element("span", temple.description().get());
        }
        html.element("code", report.sourceFile());
        html.raw("<a href=\"").url(report.layoutFile()).raw("\">Layout JSON</a></p></header>\n");
    }

    private static void controls(TempleReport report, int moves, Markup html) {
        html.raw("<div class=\"player\"><div class=\"controls\">").element("strong", playTitle(report));
        html.raw("<span class=\"steps\">").raw(STEP_BUTTONS).raw("</span>");
        html.raw("<input type=\"range\" aria-label=\"Move\" autocomplete=\"off\" value=\"0\"")
                .attribute("max", moves);
        html.raw("><span class=\"progress\"></span></div><div class=\"moment\" aria-live=\"polite\">");
        html.raw("<p class=\"caption\"></p><p class=\"hand\"></p></div></div>\n");
    }

    /** The floors wait in a template, so that a browser lays out only those of the temples that are looked at. */
    private static void maps(TempleReport report, List<FloorMap> maps, Markup html) {
        html.raw("<div class=\"atlas\"><nav class=\"floors\" aria-label=\"Floors\">");
        for (int floor = maps.size() - 1; floor >= 0; floor--) {
            html.raw("<a")
                    .attribute("data-floor", floor)
                    .raw(" href=\"")
                    .url(report.mapFiles().get(floor));
            html.raw("\">").text(maps.get(floor).floor().name()).raw("</a>");
        }
        html.raw("</nav><div class=\"viewport\">");
        html.raw("<noscript>Scripts are off. Select a floor to open its map as a file.</noscript><template>");
        for (FloorMap map : maps) {
            html.raw("<svg class=\"floor\" viewBox=\"0 0 ")
                    .number(map.width())
                    .raw(" ")
                    .number(map.height());
            html.raw("\">\n").raw(map.body()).raw("</svg>");
        }
        html.raw("</template></div>").raw(TOOLS).raw("</div>\n");
    }

    private static void legend(TempleReport report, List<FloorMap> maps, boolean hasPlay, Markup html) {
        Set<Symbol> symbols = EnumSet.noneOf(Symbol.class);
        for (FloorMap map : maps) {
            symbols.addAll(map.symbols());
        }
        if (hasPlay) {
            symbols.add(Symbol.HERO);
        }
        if (Replay.endsStuck(report.verdict())) {
            symbols.add(Symbol.OUT_OF_REACH);
        }
        html.raw("<ul class=\"card legend\" aria-label=\"Legend\">");
        for (Symbol symbol : symbols) {
            symbol.inline(html.raw("<li>"));
            html.text(symbol.label()).raw("</li>");
        }
        html.raw("</ul>\n");
    }
}
