package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Legend;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/**
 * One temple in the page: its maps, the controls for its play, and its notes. It stands in a {@code noscript} element,
 * which a browser with scripts keeps as mere text until {@code main.js} shows the temple.
 */
final class TempleSection {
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

    private final TempleReport report;
    private final boolean fails;
    private final Pictures pictures;
    private final List<FloorMap> maps;
    private final List<Play> plays;
    private final Markup html = new Markup();

    private TempleSection(TempleReport report, boolean fails, Pictures pictures) {
        this.report = report;
        this.fails = fails;
        this.pictures = pictures;
        this.maps = pictures.floors();
        this.plays = pictures.plays();
    }

    /** Writes the section, and returns the size of its {@link Payload}. */
    static long write(
            TempleReport report,
            boolean failOnWarning,
            Pictures pictures,
            Map<String, Integer> backdrops,
            boolean compressed,
            OutputStream page)
            throws IOException {
        page.write(new TempleSection(report, report.fails(failOnWarning), pictures)
                .start()
                .getBytes(UTF_8));
        long size = Payload.write(report.checked(), pictures, backdrops, compressed, page);
        page.write("</section></noscript>\n".getBytes(UTF_8));
        return size;
    }

    private String start() {
        html.raw("<noscript")
                .attribute("data-name", report.name())
                .attribute("data-id", report.temple().id());
        html.attribute(
                "data-worst",
                report.hasError() ? "error" : report.checked().findings().isEmpty() ? "" : "warning");
        html.raw("><section class=\"temple\"").attribute("id", report.anchor());
        html.attribute("data-verdict", report.verdict().keyword()).raw(">\n");
        header();
        html.raw("<div class=\"stage\"><div class=\"screen\">\n");
        if (!plays.isEmpty()) {
            controls();
        }
        atlas();
        html.raw("</div>\n<aside tabindex=\"-1\"><section class=\"card room-card\" aria-live=\"polite\">");
        html.raw("<p class=\"quiet\">Select a room to see its constant, contents, ways in and out, and source line.");
        html.raw("</p></section>\n");
        Notes notes = new Notes(report.checked(), pictures, html);
        notes.verdictAndRepairs();
        // No run of warnings may part a losing play from its verdict, but they matter more than a winning route.
        if (!plays.isEmpty() && plays.get(0).loses()) {
            moveList();
            notes.otherFindings();
        } else {
            notes.otherFindings();
            moveList();
        }
        html.raw("</aside>\n");
        mapLegend();
        html.raw("</div>\n");
        if (!pictures.logic().isEmpty()) {
            logic(pictures.logic(), report.graphFile().orElseThrow());
        }
        html.raw("<div class=\"records\">");
        notes.changes();
        notes.waivers();
        notes.casting();
        return html.raw("</div>\n").toString();
    }

    private void moveList() {
        if (!plays.isEmpty()) {
            html.raw("<section class=\"card\"><h3 class=\"play-title\"></h3>");
            html.raw("<ol class=\"moves\" role=\"listbox\" aria-label=\"Moves\"></ol></section>\n");
        }
    }

    private void header() {
        Temple temple = report.temple();
        html.raw("<header><h2 tabindex=\"-1\">").text(temple.name()).raw("</h2>");
        Overview.badge(report.verdict(), fails, html);
        if (fails && !report.hasError()) {
            html.raw("<span class=\"quiet\">Its warnings count as errors, since failOnWarning is set.</span>");
        }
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
        if (report.layoutFile().isPresent()) {
            html.raw("<a href=\"").url(report.layoutFile().get()).raw("\">Layout JSON</a>");
        }
        if (report.graphFile().isPresent()) {
            html.raw("<a data-skip=\".logic-card .viewport\" href=\"")
                    .url(report.graphFile().get())
                    .raw("\">Logic</a>");
        }
        html.raw("</p></header>\n");
    }

    private void controls() {
        html.raw("<div class=\"player\"><div class=\"controls\">");
        if (plays.size() == 1) {
            html.element("strong", plays.get(0).title(report.temple()));
        } else {
            html.raw("<select aria-label=\"Play\" autocomplete=\"off\">");
            plays.forEach(play -> html.element("option", play.title(report.temple())));
            html.raw("</select>");
        }
        html.raw("<span class=\"steps\">");
        button("first", "To the start", "M3 2v12h2V2zM14 2v12L6 8z");
        button("back", "Previous move (comma)", "M12 2v12L3 8z");
        button("next", "Next move (full stop)", "M4 2v12l9-6z");
        button("last", "To the last move", "M13 2v12h-2V2zM2 2v12l8-6z");
        if (pictures.atlas().stride() > 0) {
            html.raw("<button data-step=\"tile-back\" title=\"One tile back (&lt;)\">‹ Tile</button>");
            html.raw("<button data-step=\"tile-next\" title=\"One tile on (&gt;)\">Tile ›</button>");
        }
        html.raw("</span><input type=\"range\" aria-label=\"Move\" autocomplete=\"off\" value=\"0\"");

        html.raw("><span class=\"progress\"></span></div><div class=\"moment\" aria-live=\"polite\">");
        html.raw("<p class=\"caption\"></p><p class=\"hand\"></p></div></div>\n");
    }

    private void button(String step, String label, String shape) {
        html.raw("<button")
                .attribute("data-step", step)
                .attribute("title", label)
                .attribute("aria-label", label);
        html.raw("><svg viewBox=\"0 0 16 16\"><path").attribute("d", shape).raw("/></svg></button>");
    }

    private void atlas() {
        int widest = 0;
        for (FloorMap map : maps) {
            widest = Math.max(widest, Lettering.width(map.name()));
        }
        html.raw(TOOLBAR).raw("<div class=\"atlas\"><nav class=\"floors\" aria-label=\"Floors\" style=\"--name: ");
        html.number(widest).raw("px\">");
        for (int tab = 0; tab < maps.size(); tab++) {
            // Floors are stacked as in a building, and levels are listed as in their editor.
            int floor = pictures.atlas().isLayout() ? maps.size() - 1 - tab : tab;
            html.raw("<a")
                    .attribute("data-floor", floor)
                    .raw(" href=\"")
                    .url(report.mapFiles().get(floor));
            String name = maps.get(floor).name();
            html.raw("\">").text(name);
            report.temple()
                    .dungeonAt(new Position(name, 0, 0))
                    .filter(dungeon -> !dungeon.name().equalsIgnoreCase(name))
                    .ifPresent(dungeon -> html.element("small", dungeon.name()));
            html.raw("</a>");
        }
        html.raw("</nav><button class=\"skip\" data-skip=\"aside\">Skip the rooms</button>");
        html.raw("<div class=\"ruler columns\"></div><div class=\"ruler rows\"></div>");
        html.raw("<div class=\"viewport\" tabindex=\"0\" role=\"group\" aria-label=\"Map\">");
        html.raw(
                "<p class=\"no-scripts\">Scripts are off. Select a floor to open its map as a file.</p></div></div>\n");
        html.raw("<p class=\"no-art quiet\" hidden>This level's tiles are left out: a page embeds at most ");
        html.number(Backdrops.MOST_BYTES >> 20).raw(" MB of them, and a million of one level.</p>\n");
    }

    private void mapLegend() {
        Legend legend = new Legend();
        for (FloorMap map : maps) {
            legend.addAll(map.picture().legend());
        }
        if (!plays.isEmpty()) {
            legend.add(Badge.of(Symbol.HERO));
        }
        if (!pictures.outOfReach().isEmpty() || plays.size() > 1) {
            legend.add(Badge.of(Symbol.OUT_OF_REACH));
        }
        legend(legend);
    }

    private void logic(List<Picture> logic, String file) {
        html.raw("<section class=\"card logic-card\"><div class=\"toolbar\"><h3>Logic</h3>");
        html.raw("<button data-dungeon=\"\" hidden>‹ The whole game</button><p class=\"quiet\">");
        html.raw("Zones in the order that they open, from the top. Select one to mark its rooms on the map");
        html.raw(logic.size() > 1 ? ", or a dungeon to open it.</p>" : ".</p>");
        html.raw(ZOOM)
                .raw("<a title=\"This picture as a file\" href=\"")
                .url(file)
                .raw("\">SVG</a></div></div>");
        html.raw("<div class=\"viewport\" tabindex=\"0\" role=\"group\" aria-label=\"Logic\"></div>");
        Legend legend = new Legend();
        logic.forEach(picture -> legend.addAll(picture.legend()));
        legend(legend);
        html.raw("</section>\n");
    }

    private void legend(Legend legend) {
        html.raw("<ul class=\"card legend\" aria-label=\"Legend\">");
        for (Badge badge : legend.badges()) {
            badge.inline(html.raw("<li>"));
            html.text(badge.label()).raw("</li>");
        }
        html.raw("</ul>\n");
    }
}
