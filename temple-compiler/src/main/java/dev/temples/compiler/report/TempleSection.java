package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.BadgeLegend;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.model.Dungeon;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Optional;

/**
 * One temple in the page: its maps, the controls for its play, and its notes. It stands in a {@code noscript} element,
 * which a browser with scripts keeps as mere text until {@code main.js} shows the temple.
 */
final class TempleSection {
    /** What follows its {@link Payload}. */
    static final String END = "</section></noscript>\n";

    private static final String ZOOM = """
            <div class="tools"><button data-zoom="out" aria-label="Zoom out">&minus;</button>\
            <button data-zoom="in" aria-label="Zoom in">+</button><button data-zoom="fit">Fit</button>""";

    private static final String TOOLBAR = """
            <div class="toolbar"><div class="search"><input type="search" autocomplete="off" \
            placeholder="Find a room, floor, item or lock" aria-label="Find a room by name, constant or item">\
            <div class="results" hidden></div></div>""" + ZOOM + """
            <button class="art" aria-pressed="true" title="The map's own tiles" hidden>Tiles</button>\
            <a class="map-file" title="This floor as a file">SVG</a></div></div>
            """;

    private static final String MOVES = "<section class=\"card\"><h3 class=\"play-title\"></h3>"
            + "<ol class=\"moves\" role=\"listbox\" aria-label=\"Moves\"></ol></section>\n";

    private final TempleReport report;
    private final Temple temple;
    private final Pictures pictures;
    private final List<Play> plays;
    private final Markup html = new Markup();

    private TempleSection(Pictures pictures) {
        this.pictures = pictures;
        report = pictures.report;
        temple = pictures.temple;
        plays = pictures.plays;
    }

    /** All that comes before its {@link Payload}. */
    static String start(Pictures pictures, boolean failOnWarning) {
        return new TempleSection(pictures).start(failOnWarning);
    }

    private String start(boolean failOnWarning) {
        html.add("<noscript data-name=\"{}\" data-id=\"{}\"", report.name(), temple.id());
        html.add(" data-worst=\"{}\"><section class=\"temple\" id=\"{}\"", report.worst(), report.anchor());
        html.add(" data-verdict=\"{}\">\n", report.verdict().keyword());
        header(report.fails(failOnWarning));
        html.add("<div class=\"stage\"><div class=\"screen\">\n");
        if (!plays.isEmpty()) {
            controls();
        }
        atlas();
        html.add("</div>\n<aside tabindex=\"-1\"><section class=\"card room-card\" aria-live=\"polite\">");
        html.add("<p class=\"quiet\">Select a room to see its constant, contents, ways in and out, and source line.");
        Notes notes = new Notes(pictures);
        html.add("</p></section>\n{}{}", notes.findings(true), notes.repairs());
        // No run of warnings may part a losing play from its verdict, but they matter more than a winning route.
        boolean loses = !plays.isEmpty() && plays.get(0).loses();
        html.add(loses ? MOVES : "").add("{}", notes.findings(false));
        html.add(loses || plays.isEmpty() ? "" : MOVES).add("</aside>\n");
        mapLegend();
        html.add("</div>\n");
        if (report.graphFile().isPresent()) {
            logic(report.graphFile().get());
        }
        html.add("<div class=\"records\">{}{}", notes.changes(true), notes.changes(false));
        return html.add("{}{}</div>\n", notes.waivers(), notes.casting()).toString();
    }

    private void header(boolean fails) {
        html.add("<header><h2 tabindex=\"-1\">{}</h2>{}", temple.name(), Overview.badge(report.verdict(), fails));
        if (fails && !report.fails(false)) {
            html.add("<span class=\"quiet\">Its warnings count as errors, since failOnWarning is set.</span>");
        }
        html.add("<a class=\"up\" href=\"#overview\">All temples</a><p>");
        addIfAny("<span>Region: {}</span>", temple.region());
        addIfAny("<span>Theme: {}</span>", temple.theme());
        addIfAny("<span>{}</span>", temple.description());
        html.add("<code>{}</code>", report.sourceFile());
        if (report.layoutFile().isPresent()) {
            html.add(
                    "<a href=\"{}\">Layout JSON</a>",
                    PathText.inUrl(report.layoutFile().get()));
        }
        if (report.graphFile().isPresent()) {
            html.add(
                    "<a data-skip=\".logic-card .viewport\" href=\"{}\">Logic</a>",
                    PathText.inUrl(report.graphFile().get()));
        }
        html.add("</p></header>\n");
    }

    private void addIfAny(String markup, Optional<String> text) {
        if (text.isPresent()) {
            html.add(markup, text.get());
        }
    }

    private void controls() {
        html.add("<div class=\"player\"><div class=\"controls\">");
        if (plays.size() == 1) {
            html.add("<strong>{}</strong>", plays.get(0).title(temple));
        } else {
            html.add("<select aria-label=\"Play\" autocomplete=\"off\">");
            plays.forEach(play -> html.add("<option>{}</option>", play.title(temple)));
            html.add("</select>");
        }
        html.add("<span class=\"steps\">");
        button("first", "To the start", "M3 2v12h2V2zM14 2v12L6 8z");
        button("back", "Previous move (comma)", "M12 2v12L3 8z");
        button("next", "Next move (full stop)", "M4 2v12l9-6z");
        button("last", "To the last move", "M13 2v12h-2V2zM2 2v12l8-6z");
        if (pictures.maps.courses().get(0).stride() > 0) {
            html.add("<button data-step=\"tile-back\" title=\"One tile back (&lt;)\">‹ Tile</button>");
            html.add("<button data-step=\"tile-next\" title=\"One tile on (&gt;)\">Tile ›</button>");
        }
        html.add("</span><input type=\"range\" aria-label=\"Move\" autocomplete=\"off\" value=\"0\">");
        html.add("<span class=\"progress\"></span></div><div class=\"moment\" aria-live=\"polite\">");
        html.add("<p class=\"caption\"></p><p class=\"hand\"></p></div></div>\n");
    }

    private void button(String step, String label, String shape) {
        html.add("<button data-step=\"{}\" title=\"{}\" aria-label=\"{}\">", step, label, label);
        html.add("<svg viewBox=\"0 0 16 16\"><path d=\"{}\"/></svg></button>", shape);
    }

    private void atlas() {
        List<String> names = report.atlas().floorNames();
        int widest = 0;
        Markup tabs = new Markup();
        for (int tab = 0; tab < names.size(); tab++) {
            // Floors are stacked as in a building, and levels are listed as in their editor.
            int floor = pictures.maps.stacked() ? names.size() - 1 - tab : tab;
            String name = names.get(floor);
            widest = Math.max(widest, Lettering.width(name));
            tabs.add(
                    "<a data-floor=\"{}\" href=\"{}\">{}",
                    floor,
                    PathText.inUrl(report.mapFiles().get(floor)),
                    name);
            Dungeon dungeon = temple.dungeonAt(new Position(name, 0, 0)).orElse(null);
            if (dungeon != null && !dungeon.name().equalsIgnoreCase(name)) {
                tabs.add("<small>{}</small>", dungeon.name());
            }
            tabs.add("</a>");
        }
        html.add(TOOLBAR).add("<div class=\"atlas\">");
        html.add("<nav class=\"floors\" aria-label=\"Floors\" style=\"--name: {}px\">{}</nav>", widest, tabs);
        html.add("<button class=\"skip\" data-skip=\"aside\">Skip the rooms</button>");
        html.add("<div class=\"ruler columns\"></div><div class=\"ruler rows\"></div>");
        html.add("<div class=\"viewport\" tabindex=\"0\" role=\"group\" aria-label=\"Map\"><p class=\"no-scripts\">");
        html.add("Scripts are off. Select a floor to open its map as a file.</p></div></div>\n");
        html.add("<p class=\"no-art quiet\" hidden>This level's tiles are left out: a page embeds at most ");
        html.add("{} MB of them, and a million of one level.</p>\n", Backdrops.MOST_BYTES >> 20);
    }

    private void mapLegend() {
        BadgeLegend legend = new BadgeLegend();
        for (FloorMap map : pictures.maps.floors()) {
            legend.addAll(map.picture().legend());
        }
        if (!plays.isEmpty()) {
            legend.add(Badge.of(Symbol.HERO));
        }
        if (!pictures.outOfReach.isEmpty() || plays.size() > 1) {
            legend.add(Badge.of(Symbol.OUT_OF_REACH));
        }
        legend(legend);
    }

    private void logic(String file) {
        html.add("<section class=\"card logic-card\"><div class=\"toolbar\"><h3>Logic</h3>");
        html.add("<button data-dungeon=\"\" hidden>‹ The whole game</button><p class=\"quiet\">");
        html.add("Zones in the order that they open, from the top. Select one to mark its rooms on the map");
        html.add(pictures.logic.size() > 1 ? ", or a dungeon to open it.</p>" : ".</p>")
                .add(ZOOM);
        html.add("<a title=\"This picture as a file\" href=\"{}\">SVG</a></div></div>", PathText.inUrl(file));
        html.add("<div class=\"viewport\" tabindex=\"0\" role=\"group\" aria-label=\"Logic\"></div>");
        BadgeLegend legend = new BadgeLegend();
        for (Picture picture : pictures.logic) {
            legend.addAll(picture.legend());
        }
        legend(legend);
        html.add("</section>\n");
    }

    private void legend(BadgeLegend legend) {
        html.add("<ul class=\"card legend\" aria-label=\"Legend\">");
        for (Badge badge : legend.badges()) {
            badge.draw(html.add("<li><svg class=\"icon\" aria-hidden=\"true\">"), 12, 12, 24);
            html.add("</svg>{}</li>", badge.label());
        }
        html.add("</ul>\n");
    }
}
