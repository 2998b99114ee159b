package dev.temples.compiler.report;

import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Resources;
import dev.temples.compiler.report.draw.SvgFile;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.UnreadTemple;
import java.util.List;

/** Writes {@code index.html}, which holds all that it needs. */
final class Page {
    private static final List<String> STYLES = List.of("page.css", "overview.css", "temple.css", "map-states.css");
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "address.js",
            "viewport.js",
            "backdrop.js",
            "floor-list.js",
            "map-view.js",
            "logic-view.js",
            "room-card.js",
            "search.js",
            "copy.js",
            "move-list.js",
            "player.js",
            "controls.js",
            "temple-view.js",
            "main.js");

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; img-src blob:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <title>Temples</title>
            <noscript><style>
            .player, .screen .toolbar, .logic-card :is(p, button, .viewport, .legend), .copy, .skip, .room-card, .card:has(.moves) { display: none !important; }
            .no-scripts { display: block !important; padding: 1em; }
            </style></noscript>
            <style>
            """;

    private Page() {}

    /** All that comes before the temples' sections. */
    static String start(List<TempleReport> reports, List<UnreadTemple> unread, boolean failOnWarning) {
        Markup html =
                new Markup().add(HEAD).add(SvgFile.STYLE).add(SvgFile.MAP_STYLE).add(SvgFile.LOGIC_STYLE);
        for (String style : STYLES) {
            html.add(Resources.text(style));
        }
        html.add("</style>\n</head>\n<body>\n<svg class=\"symbols\" aria-hidden=\"true\">\n");
        for (Symbol symbol : Symbol.values()) {
            html.add(symbol.definition());
        }
        Overview.write(reports, unread, failOnWarning, html.add("</svg>\n<main>\n"));
        return html.add("<p id=\"notice\" class=\"card\" role=\"alert\" hidden></p><div id=\"shown\"></div>\n")
                .toString();
    }

    static String end() {
        Markup html = new Markup().add("</main>\n<script type=\"module\">\n");
        for (String script : SCRIPTS) {
            html.add(Resources.text(script));
        }
        return html.add("</script>\n</body>\n</html>\n").toString();
    }
}
