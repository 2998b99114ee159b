package dev.temples.compiler.report;

import java.util.EnumSet;
import java.util.Set;

/** A drawing in the making: its markup, and the symbols that its legend needs. */
final class Canvas {
    final Markup svg = new Markup();

    private final Set<Symbol> used = EnumSet.noneOf(Symbol.class);

    /** Opens a group whose origin is this point, and leaves its tag open for more attributes. */
    Markup groupAt(int x, int y) {
        return svg.raw("<g transform=\"translate(").number(x).raw(" ").number(y).raw(")\"");
    }

    void draw(Symbol symbol, int x, int y, int size) {
        symbol.draw(svg, x, y, size);
        used.add(symbol);
    }

    /** Puts a symbol in the legend, for something that is drawn by other means. */
    void explain(Symbol symbol) {
        used.add(symbol);
    }

    Picture finish(int width, int height) {
        return new Picture(svg.toString(), width, height, used);
    }
}
