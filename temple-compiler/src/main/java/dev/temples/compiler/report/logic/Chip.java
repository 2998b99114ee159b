package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Badge;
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
    static final int ICON = 18;

    Chip(Badge badge, String text, String tooltip) {
        this(List.of(badge), text, tooltip, null);
    }
}
