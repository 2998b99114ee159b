package dev.temples.compiler.report.draw;

import dev.temples.internal.Wording;

/** A drawing in the making: its markup, and the badges that its legend needs. */
public final class Canvas {
    /** The size of a badge that bars a way. */
    public static final int BARRIER = 22;

    private static final int PILL_TEXT = 46;

    /** The markup so far. */
    public final Markup svg = new Markup();

    private final Legend legend = new Legend();

    /** Opens a group whose origin is this point, and leaves its tag open for more attributes. */
    public Markup groupAt(int x, int y) {
        return svg.raw("<g transform=\"translate(").number(x).raw(" ").number(y).raw(")\"");
    }

    /** Draws a symbol centred on a point. */
    public void draw(Symbol symbol, int x, int y, int size) {
        draw(Badge.of(symbol), x, y, size);
    }

    /** Draws a badge centred on a point, without its caption. */
    public void draw(Badge badge, int x, int y, int size) {
        badge.draw(svg, x, y, size);
        legend.add(badge);
    }

    /** How wide {@link #drawBarrier} draws a badge. */
    public static int barrierWidth(Badge badge) {
        return badge.isPill() ? Math.max(BARRIER, Math.min(PILL_TEXT, Lettering.width(badge.caption())) + 8) : BARRIER;
    }

    /** Draws what bars a way, so that a play can fade it. A switch's badge spells the state that it needs. */
    public void drawBarrier(Badge badge, int x, int y, String tooltip) {
        svg.raw("<g");
        if (!badge.stateKey().isEmpty()) {
            svg.attribute(StateKeys.ATTRIBUTE, badge.stateKey());
        }
        svg.raw(">").element("title", Wording.capitalised(tooltip));
        if (badge.isPill()) {
            int width = barrierWidth(badge);
            svg.raw(badge.symbol() == Symbol.PRICE ? "<g class=\"pill price\"" : "<g class=\"pill\"")
                    .attribute("color", badge.colour())
                    .raw(">");
            svg.rectangle("", x - width / 2, y - 8, width, 16, badge.symbol() == Symbol.PRICE ? 2 : 8);
            svg.label("", x, y + 3, Lettering.clip(badge.caption(), PILL_TEXT)).raw("</g>");
            legend.add(badge);
        } else {
            draw(badge, x, y, BARRIER);
        }
        svg.raw("</g>");
    }

    /** Opens the group that marks a play's fatal move. That of the first play is shown until the page chooses another. */
    public Markup fatalAt(int x, int y, int play) {
        return groupAt(x, y)
                .attribute("class", play == 0 ? "fatal played" : "fatal")
                .attribute("data-play", play);
    }

    /** Puts a symbol in the legend, for something that is drawn by other means. */
    public void explain(Symbol symbol) {
        legend.add(Badge.of(symbol));
    }

    /** The finished drawing. */
    public Picture finish(int width, int height) {
        return new Picture(svg.toString(), width, height, legend);
    }
}
