package dev.temples.compiler.report.draw;

import dev.temples.model.Temple;
import java.util.List;

/** A picture as an SVG document. It brings its own background, heading and legend, so it suits any page. */
public final class SvgFile {
    /** What every picture needs. */
    public static final String STYLE = Resources.text("picture.css");

    /** What the map of a floor or level needs too. */
    public static final String MAP_STYLE = Resources.text("map.css");

    /** What the picture of a temple's logic needs too. */
    public static final String LOGIC_STYLE = Resources.text("logic.css");

    private static final int PADDING = 14;
    private static final int HEADING_HEIGHT = 40;
    private static final int ENTRY_WIDTH = 160;
    private static final int ENTRY_HEIGHT = 28;

    private SvgFile() {}

    /** The file of a floor. */
    public static String of(Temple temple, FloorMap floor) {
        Canvas numbers = new Canvas();
        numbers.add("<g class=\"axis\">");
        floor.columns().drawNumbers(numbers, true);
        floor.rows().drawNumbers(numbers, false);
        return of(floor.name() + " · " + temple.name(), "floor", MAP_STYLE, floor.picture(), numbers.add("</g>\n"));
    }

    /** The file of a temple's logic. */
    public static String ofLogic(Temple temple, Picture logic) {
        return of("The logic of " + temple.name(), "logic", LOGIC_STYLE, logic, new Markup());
    }

    private static String of(String title, String kind, String style, Picture picture, Markup numbers) {
        List<Badge> legend = picture.legend().badges();
        int inner = Math.max(picture.width(), 3 * ENTRY_WIDTH + PADDING);
        int width = inner + 2 * PADDING;
        int columns = (inner - PADDING) / ENTRY_WIDTH;
        int legendTop = HEADING_HEIGHT + picture.height() + PADDING / 2;
        int height = legendTop + (legend.size() + columns - 1) / columns * ENTRY_HEIGHT + PADDING;

        Canvas svg = new Canvas();
        svg.add("<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"picture {}\" role=\"img\"", kind);
        svg.add(" width=\"{}\" height=\"{}\" viewBox=\"0 0 {} {}\">\n", width, height, width, height);
        svg.add("<title>{}</title>\n<style>\n", title).add(STYLE).add(style).add("</style>\n<defs>\n");
        for (Symbol symbol : picture.legend().symbols()) {
            svg.add(symbol.definition());
        }
        svg.add("</defs>\n");
        svg.rectangle("panel", 2, 2, width - 4, height - 4, 12);
        svg.add("\n");
        svg.label("heading", 24, 34, Lettering.clip(title, (inner - 24) / 2));
        int left = (width - picture.width()) / 2 - (numbers.isEmpty() ? 0 : 6);
        svg.add("\n<g transform=\"translate({} {})\">\n{}", left, HEADING_HEIGHT, numbers);
        svg.add(picture.body()).add("</g>\n<g class=\"key\">\n");
        for (int entry = 0; entry < legend.size(); entry++) {
            int x = 2 * PADDING + entry % columns * ENTRY_WIDTH;
            int y = legendTop + entry / columns * ENTRY_HEIGHT + ENTRY_HEIGHT / 2;
            legend.get(entry).draw(svg, x + 10, y, 20);
            svg.label("", x + 27, y + 4, Lettering.clip(legend.get(entry).label(), ENTRY_WIDTH - 42));
            svg.add("\n");
        }
        return svg.add("</g>\n</svg>\n").toString();
    }
}
