package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Lettering;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry in a box: a few badges and a few words.
 *
 * @param link the way out that it stands for; null for loot and switches
 */
record Chip(
        List<Badge> badges,
        String text,
        String tooltip,
        @Nullable ZoneLink link) {
    private static final int ICON = 18;

    int width(int most) {
        return Math.min(most, badgesWidth() + (text.isEmpty() ? 0 : 2 + Lettering.width(text) * 11 / 10));
    }

    private int badgesWidth() {
        int width = 0;
        for (Badge badge : badges) {
            width += badge.isPill() ? Canvas.barrierWidth(badge) : ICON;
        }
        return width;
    }

    void paint(int left, int y, int mostWidth, Canvas canvas) {
        int x = left;
        for (Badge badge : badges) {
            if (badge.isPill()) {
                x = canvas.drawBarriers(List.of(badge), x, y, tooltip);
            } else {
                canvas.draw(badge, x + ICON / 2, y, ICON);
                x += ICON;
            }
        }
        if (!text.isEmpty()) {
            canvas.label("", x + 2, y + 4, Lettering.clip(text, Math.max(20, (mostWidth - badgesWidth()) * 10 / 11)));
        }
    }
}
