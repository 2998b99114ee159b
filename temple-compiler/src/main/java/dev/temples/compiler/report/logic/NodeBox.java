package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.internal.Wording;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inside of a node: its number and name, and beneath them its chips, which flow in lines. */
final class NodeBox {
    static final int WIDTH = 216;

    private static final int PADDING = 7;
    private static final int HEAD = 22;
    private static final int LINE = 21;
    private static final int GAP = 7;
    private static final int MOST_LINES = 6;
    private static final int MOST_TOLD = 60;
    private static final int INNER = WIDTH - 2 * PADDING;

    final TreeNode node;
    final Contents contents;

    private final String title;
    private final String aside;
    private final List<Chip> chips;

    /** The left edge and the line of each chip that fits. */
    private final List<int[]> spots = new ArrayList<>();

    private int lines;

    NodeBox(TreeNode node, Contents contents, Temple temple, Atlas atlas) {
        this.node = node;
        this.contents = contents;
        chips = contents.chips;
        String zones = Wording.count(node.zones.size(), "zone");
        if (node.group == TreeNode.ZONES) {
            Atlas.Name name = atlas.nameOf(contents.places, node.first.entry == null ? null : node.first.entry.arrival);
            title = node.zones.size() == 1 ? name.title() : name.whole();
            aside = node.zones.size() == 1 ? name.aside() : zones;
        } else {
            boolean isOutside = node.group == TreeNode.OUTSIDE;
            title = isOutside
                    ? "Outside"
                    : temple.mechanics().dungeons().get(node.group).name();
            aside = isOutside ? "close ›" : zones + ", open ›";
        }
        int x = INNER;
        for (Chip chip : chips) {
            if (x + chip.width(INNER) > INNER) {
                x = 0;
                if (++lines == MOST_LINES) {
                    break;
                }
            }
            spots.add(new int[] {PADDING + x, lines - 1});
            x += chip.width(INNER) + GAP;
        }
    }

    int height() {
        return HEAD + lines * LINE + (lines > 0 ? 2 : 0);
    }

    /** Draws it from its top left corner. A chip shows if its link is on the critical path, or is the fatal one. */
    void paint(Canvas canvas, Set<ZoneLink> critical, @Nullable ZoneLink fatal) {
        canvas.add("<title>Zone {}: {}", node.number, title);
        for (Chip chip : chips.subList(0, Math.min(chips.size(), MOST_TOLD))) {
            canvas.add("\n{}", Wording.capitalised(chip.tooltip()));
        }
        canvas.add("</title>");
        canvas.rectangle("box", 0, 0, WIDTH, height(), 6);
        String number = Integer.toString(node.number);
        int left = PADDING + 7 * number.length() + 6;
        canvas.label("number", PADDING, 15, number);
        canvas.label("", left, 15, Lettering.clip(title, (WIDTH - PADDING - left - Lettering.width(aside)) * 9 / 10));
        if (!aside.isEmpty()) {
            canvas.label("aside", WIDTH - PADDING, 15, aside);
        }
        for (int i = 0; i < spots.size(); i++) {
            Chip chip = chips.get(i);
            int y = HEAD + spots.get(i)[1] * LINE + LINE / 2 - 1;
            if (chip.link() != null) {
                String style = chip.link() == fatal ? " lost" : critical.contains(chip.link()) ? " critical" : "";
                canvas.rectangle("exit-chip" + style, spots.get(i)[0] - 2, y - 9, chip.width(INNER) + 5, 19, 5);
            }
            chip.paint(spots.get(i)[0], y, INNER, canvas);
        }
        if (spots.size() < chips.size()) {
            canvas.label("aside", WIDTH - PADDING, height() - 8, "and " + (chips.size() - spots.size()) + " more");
        }
    }
}
