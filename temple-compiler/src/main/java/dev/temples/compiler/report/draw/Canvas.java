package dev.temples.compiler.report.draw;

import dev.temples.internal.Wording;
import java.util.List;

/** An SVG drawing in the making, which notes the badges that its legend needs. */
public final class Canvas extends Markup {
    /** The size of a badge that bars a way. */
    public static final int BARRIER = 22;

    private static final int PILL_TEXT = 46;

    private final BadgeLegend legend = new BadgeLegend();

    /** Opens a group whose origin is this point, and leaves its tag open for more attributes. */
    public Markup groupAt(int x, int y) {
        return add("<g transform=\"translate({} {})\"", x, y);
    }

    /** Draws a text, whose class may be empty. */
    public void label(String style, int x, int y, String text) {
        add("<text").attribute("class", style).add(" x=\"{}\" y=\"{}\">{}</text>", x, y, text);
    }

    /** Draws a rectangle, whose class may be empty. */
    public void rectangle(String style, int x, int y, int width, int height, int radius) {
        add("<rect").attribute("class", style);
        add(" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"{}\"/>", x, y, width, height, radius);
    }

    /** Draws a symbol centred on a point. */
    public void draw(Symbol symbol, int x, int y, int size) {
        draw(Badge.of(symbol), x, y, size);
    }

    /** Draws a badge centred on a point, without its caption. */
    public void draw(Badge badge, int x, int y, int size) {
        badge.draw(this, x, y, size);
        legend.add(badge);
    }

    /** How wide {@link #drawBarrier} draws a badge. */
    public static int barrierWidth(Badge badge) {
        return badge.isPill() ? Math.max(BARRIER, Math.min(PILL_TEXT, Lettering.width(badge.caption())) + 8) : BARRIER;
    }

    /** Draws what bars a way, so that a play can fade it. A switch's badge spells the state that it needs. */
    public void drawBarrier(Badge badge, int x, int y, String tooltip) {
        add("<g").attribute("data-state", badge.stateKey()).add("><title>{}</title>", Wording.capitalised(tooltip));
        if (badge.isPill()) {
            int width = barrierWidth(badge);
            boolean isPrice = badge.symbol() == Symbol.PRICE;
            add("<g class=\"{}\" color=\"{}\">", isPrice ? "pill price" : "pill", badge.colour());
            rectangle("", x - width / 2, y - 8, width, 16, isPrice ? 2 : 8);
            label("", x, y + 3, Lettering.clip(badge.caption(), PILL_TEXT));
            add("</g>");
            legend.add(badge);
        } else {
            draw(badge, x, y, BARRIER);
        }
        add("</g>");
    }

    /** Draws barriers side by side from a left edge, and returns their right edge. */
    public int drawBarriers(List<Badge> barriers, int left, int y, String tooltip) {
        int x = left;
        for (Badge barrier : barriers) {
            drawBarrier(barrier, x + barrierWidth(barrier) / 2, y, tooltip);
            x += barrierWidth(barrier);
        }
        return x;
    }

    /** Opens the group that marks a play's fatal move. That of the first play is shown until the page chooses another. */
    public Markup fatalAt(int x, int y, int play) {
        return groupAt(x, y).add(" class=\"{}\" data-play=\"{}\"", play == 0 ? "fatal played" : "fatal", play);
    }

    /** Puts a symbol in the legend, for something that is drawn by other means. */
    public void explain(Symbol symbol) {
        legend.add(Badge.of(symbol));
    }

    /** The finished drawing. */
    public Picture finish(int width, int height) {
        return new Picture(toString(), width, height, legend);
    }
}
