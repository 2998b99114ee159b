package dev.temples.compiler.report;

import dev.temples.model.Temple;

/** A floor as an SVG document. It brings its own background, heading and legend, so it suits any page. */
final class MapFile {
    static final String STYLE = Resources.text("map.css");

    private static final int PADDING = 14;
    private static final int HEADING_HEIGHT = 40;
    private static final int ENTRY_WIDTH = 148;
    private static final int ENTRY_HEIGHT = 28;

    private MapFile() {}

    static String of(Temple temple, FloorMap floor) {
        Picture map = floor.picture();
        int inner = Math.max(map.width(), 3 * ENTRY_WIDTH + PADDING);
        int width = inner + 2 * PADDING;
        int columns = (inner - PADDING) / ENTRY_WIDTH;
        int legendTop = HEADING_HEIGHT + map.height() + PADDING / 2;
        int height = legendTop + (map.symbols().size() + columns - 1) / columns * ENTRY_HEIGHT + PADDING;
        String title = floor.name() + " · " + temple.name();

        Markup svg = new Markup().raw("<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"floor\" role=\"img\"");
        svg.attribute("width", width).attribute("height", height);
        svg.raw(" viewBox=\"0 0 ").number(width).raw(" ").number(height).raw("\">\n");
        svg.element("title", title).raw("\n<style>\n").raw(STYLE).raw("</style>\n<defs>\n");
        for (Symbol symbol : map.symbols()) {
            svg.raw(symbol.definition()).raw("\n");
        }
        svg.raw("</defs>\n<rect class=\"panel\" x=\"2\" y=\"2\" rx=\"12\"");
        svg.attribute("width", width - 4).attribute("height", height - 4).raw("/>\n");
        svg.raw("<text class=\"heading\" x=\"24\" y=\"34\">").text(Lettering.clip(title, (inner - 24) / 2));
        svg.raw("</text>\n<g transform=\"translate(").number((width - map.width()) / 2 - 6);
        svg.raw(" ").number(HEADING_HEIGHT).raw(")\">\n");
        floor.grid().drawNumbers(svg);
        svg.raw(map.body()).raw("</g>\n<g class=\"key\">\n");
        int entry = 0;
        for (Symbol symbol : map.symbols()) {
            int x = 2 * PADDING + entry % columns * ENTRY_WIDTH;
            int y = legendTop + entry / columns * ENTRY_HEIGHT + ENTRY_HEIGHT / 2;
            symbol.draw(svg, x + 10, y, 20);
            svg.raw("<text")
                    .attribute("x", x + 27)
                    .attribute("y", y + 4)
                    .raw(">")
                    .text(symbol.label());
            svg.raw("</text>\n");
            entry++;
        }
        return svg.raw("</g>\n</svg>\n").toString();
    }
}
