package dev.temples.compiler.report;

import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The place of a losing play's last move, in ASCII for a build log. */
public final class TerminalMap {
    private static final int LEGEND_WIDTH = 80;
    private static final int MOST_SWITCHES = 8;

    private TerminalMap() {}

    /** The lines of the map and its legend; none if there is no losing play or the floor is too large to read. */
    public static List<String> of(CheckedTemple checked) {
        Play play = Play.losing(checked).orElse(null);
        if (play == null) {
            return List.of();
        }
        Set<String> legend = new LinkedHashSet<>();
        List<String> lines = new ArrayList<>(TempleReport.atlasOf(checked).sketch(play, legend));
        if (!lines.isEmpty()) {
            addWrapped(legend, lines);
            addWrapped(switches(checked.temple(), play), lines);
        }
        return lines;
    }

    /** The switches as the last move leaves them. Those that the play never moved are last, and may be left out. */
    private static List<String> switches(Temple temple, Play losing) {
        if (temple.mechanics().switches().isEmpty()) {
            return List.of();
        }
        List<Move> play = losing.moves();
        Hero start = losing.start(temple);
        Hero before = start.after(play.subList(0, play.size() - 1));
        List<String> moved = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (Setting now : before.after(play.get(play.size() - 1)).switches()) {
            String was = before.stateOf(now.switchName());
            String entry =
                    Wording.oneLine(Captions.setting(now) + (was.equals(now.state()) ? "" : " (was " + was + ")"));
            (was.equals(now.state()) && was.equals(start.stateOf(now.switchName())) ? others : moved).add(entry);
        }
        int room = Math.max(0, MOST_SWITCHES - moved.size());
        moved.addAll(others.subList(0, Math.min(room, others.size())));
        if (others.size() > room) {
            moved.add((others.size() - room) + " more as at the start");
        }
        moved.add(0, "After the last move:");
        return moved;
    }

    private static void addWrapped(Collection<String> entries, List<String> lines) {
        String line = "";
        for (String entry : entries) {
            if (!line.isEmpty() && line.length() + entry.length() > LEGEND_WIDTH) {
                lines.add(line);
                line = "";
            }
            line += (line.isEmpty() ? "" : "   ") + entry;
        }
        if (!line.isEmpty()) {
            lines.add(line);
        }
    }
}
