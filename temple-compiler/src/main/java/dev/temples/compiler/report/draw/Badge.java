package dev.temples.compiler.report.draw;

/**
 * A symbol as one temple uses it.
 *
 * @param colour that of its switch or item; empty if the symbol has colours of its own
 * @param label what the legend says
 * @param caption a few words that tell it from others of its kind; may be empty
 * @param stateKey the {@link StateKeys key} by which a play changes it; may be empty
 */
public record Badge(Symbol symbol, String colour, String label, String caption, String stateKey) {
    /** The symbol as it is. */
    public static Badge of(Symbol symbol) {
        return new Badge(symbol, "", symbol.label(), "", "");
    }

    /** Whether it is drawn as its caption: the state that a switch must be in, or a price. */
    public boolean isPill() {
        return symbol == Symbol.SWITCH_GATE || symbol == Symbol.PRICE;
    }

    /** The same with this caption. */
    public Badge captioned(String text) {
        return new Badge(symbol, colour, label, text, stateKey);
    }

    Badge changedBy(String key) {
        return new Badge(symbol, colour, label, caption, key);
    }

    /** Draws it centred on a point. */
    public void draw(Markup svg, int x, int y, int size) {
        svg.add("<use href=\"#{}\"", symbol.id()).attribute("color", colour);
        svg.add(" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"/>", x - size / 2, y - size / 2, size, size);
    }
}
