package dev.temples.compiler.report.tiles;

import dev.temples.internal.Wording;
import dev.temples.model.Area;
import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The tiles around a losing play's last move, in ASCII. A tile is two characters wide, so that it looks square. */
final class TileSketch {
    private static final int MOST_COLUMNS = 26;
    private static final int MOST_ROWS = 15;
    private static final int MARGIN = 6;
    private static final int NUMBER_EVERY = 5;

    /** The tile of the last move. */
    final Position fatal;

    private final Temple temple;
    private final Set<String> legend;
    private final Position hero;
    private final List<Thing> things;

    /** What the marks mean is added to the legend. */
    TileSketch(Temple temple, List<Move> play, Set<String> legend) {
        this.temple = temple;
        this.legend = legend;
        List<Footsteps.Stretch> last = Footsteps.of(temple, play, 1).get(play.size());
        fatal = TileAtlas.fatalTile(temple, play.get(play.size() - 1), last);
        hero = last.get(last.size() - 1).last();
        things = temple.things().stream()
                .filter(thing -> thing.tile().floor().equals(fatal.floor()))
                .toList();
    }

    List<String> draw(Level level, String pointer) {
        Tiles all = level.bounds();
        int rows = Math.min(MOST_ROWS, all.rows());
        int cols = Math.min(MOST_COLUMNS, all.cols());
        int top = Math.max(all.row(), Math.min(fatal.row() - rows / 2, all.row() + all.rows() - rows));
        int left = Math.max(all.col(), Math.min(fatal.col() - cols / 2, all.col() + all.cols() - cols));
        legend.add("* the last move");
        StringBuilder header = new StringBuilder();
        for (int col = left; col < left + cols; col++) {
            if (col % NUMBER_EVERY == 0) {
                header.append(" ".repeat(MARGIN + 2 * (col - left) - header.length()))
                        .append(col);
            }
        }
        boolean whole = rows == all.rows() && cols == all.cols();
        List<String> lines = new ArrayList<>();
        lines.add((whole ? "Level " : "Part of level ") + Wording.oneLine(level.name()) + ":");
        lines.add(header.toString());
        for (int row = top; row < top + rows; row++) {
            String number = Integer.toString(row);
            StringBuilder line =
                    new StringBuilder(" ".repeat(Math.max(0, MARGIN - 1 - number.length())) + number + " ");
            for (int col = left; col < left + cols; col++) {
                line.append(tile(new Position(level.name(), row, col)));
            }
            lines.add(
                    row == fatal.row() ? line + " " + pointer : line.toString().stripTrailing());
        }
        return lines;
    }

    private String tile(Position tile) {
        String entry = entry(tile);
        char mark = entry.charAt(0);
        if (mark != '.') {
            legend.add(entry);
        }
        if (tile.equals(fatal)) {
            return mark + "*";
        }
        if (tile.equals(hero)) {
            legend.add("@ the hero");
            return mark + "@";
        }
        return mark + (mark == '#' ? "#" : " ");
    }

    /** The tile's entry in the legend, which begins with its mark. */
    private String entry(Position tile) {
        for (Thing thing : things) {
            if (thing.covers().contains(tile.row(), tile.col())) {
                return entry(thing);
            }
        }
        Area area = temple.areaAt(tile).orElse(null);
        if (area == null || tile.equals(temple.map().orElseThrow().start())) {
            return area == null ? "# wall" : "S start";
        }
        if (area.ledge().isPresent()) {
            return switch (area.ledge().get()) {
                case NORTH -> "^ ledge";
                case EAST -> "> ledge";
                case SOUTH -> "v ledge";
                case WEST -> "< ledge";
            };
        }
        return area.needs().isAlways() ? "." : "~ floor with a condition";
    }

    private String entry(Thing thing) {
        boolean spent = thing.loot().amounts().stream().anyMatch(amount -> temple.spends(amount.item()));
        return switch (thing.kind()) {
            case DOOR -> thing.lock().isPresent() ? "L locked door" : "D door";
            case ENEMY -> "E enemy";
            case LOOT -> spent ? "k key or other spent item" : "$ loot";
            case SWITCH -> "! switch";
            case WARP -> "W warp";
            case GOAL -> "G goal";
            case FINALE -> "F finale";
            case CHECKPOINT -> "C checkpoint";
        };
    }
}
