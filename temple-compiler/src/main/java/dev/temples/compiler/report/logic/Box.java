package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inside of a node: its number and name, and beneath them its chips, which flow in lines. */
final class Box {
    static final int WIDTH = 216;

    private static final int PADDING = 7;
    private static final int HEAD = 22;
    private static final int LINE = 21;
    private static final int GAP = 7;
    private static final int MOST_LINES = 6;
    private static final int MOST_TOLD = 60;
    private static final int INNER = WIDTH - 2 * PADDING;

    final TreeNode node;
    final Set<Integer> places;

    private final String title;
    private final String aside;
    private final List<Chip> chips;

    /** The left edge and the line of each chip that fits. */
    private final List<int[]> spots = new ArrayList<>();

    private int lines;

    Box(TreeNode node, Contents contents) {
        this.node = node;
        places = contents.places(node);
        List<String> name = contents.name(places, node);
        title = name.get(0);
        aside = name.get(1);
        chips = contents.chips(node);
        int x = INNER;
        for (Chip chip : chips) {
            if (x + width(chip) > INNER) {
                x = 0;
                if (++lines == MOST_LINES) {
                    break;
                }
            }
            spots.add(new int[] {PADDING + x, lines - 1});
            x += width(chip) + GAP;
        }
    }

    int height() {
        return HEAD + lines * LINE + (lines > 0 ? 2 : 0);
    }

    private static int width(Chip chip) {
        return Math.min(
                INNER, badgesWidth(chip) + (chip.text().isEmpty() ? 0 : 2 + Lettering.width(chip.text()) * 11 / 10));
    }

    private static int badgesWidth(Chip chip) {
        int width = 0;
        for (Badge badge : chip.badges()) {
            width += badge.isPill() ? Canvas.barrierWidth(badge) : Chip.ICON;
        }
        return width;
    }

    /** Draws it from its top left corner. A chip shows if its link is on the critical path, or is the fatal one. */
    void paint(Canvas canvas, Set<ZoneLink> critical, @Nullable ZoneLink fatal) {
        Markup svg = canvas.svg;
        StringBuilder tooltip =
                new StringBuilder("Zone ").append(node.number).append(": ").append(title);
        for (Chip chip : chips.subList(0, Math.min(chips.size(), MOST_TOLD))) {
            tooltip.append('\n').append(Wording.capitalised(chip.tooltip()));
        }
        svg.element("title", tooltip.toString()).rectangle("box", 0, 0, WIDTH, height(), 6);
        String number = Integer.toString(node.number);
        int left = PADDING + 7 * number.length() + 6;
        svg.label("number", PADDING, 15, number);
        svg.label("", left, 15, Lettering.clip(title, (WIDTH - PADDING - left - Lettering.width(aside)) * 9 / 10));
        if (!aside.isEmpty()) {
            svg.label("aside", WIDTH - PADDING, 15, aside);
        }
        for (int i = 0; i < spots.size(); i++) {
            Chip chip = chips.get(i);
            int y = HEAD + spots.get(i)[1] * LINE + LINE / 2 - 1;
            if (chip.link() != null) {
                String style = chip.link().equals(fatal) ? " lost" : critical.contains(chip.link()) ? " critical" : "";
                svg.rectangle("exit-chip" + style, spots.get(i)[0] - 2, y - 9, width(chip) + 5, 19, 5);
            }
            paint(chip, spots.get(i)[0], y, canvas);
        }
        if (spots.size() < chips.size()) {
            svg.label("aside", WIDTH - PADDING, height() - 8, "and " + (chips.size() - spots.size()) + " more");
        }
    }

    private static void paint(Chip chip, int left, int y, Canvas canvas) {
        int x = left;
        for (Badge badge : chip.badges()) {
            if (badge.isPill()) {
                canvas.drawBarrier(badge, x + Canvas.barrierWidth(badge) / 2, y, chip.tooltip());
                x += Canvas.barrierWidth(badge);
            } else {
                canvas.draw(badge, x + Chip.ICON / 2, y, Chip.ICON);
                x += Chip.ICON;
            }
        }
        if (!chip.text().isEmpty()) {
            canvas.svg.label(
                    "", x + 2, y + 4, Lettering.clip(chip.text(), Math.max(20, (INNER - badgesWidth(chip)) * 10 / 11)));
        }
    }
}
