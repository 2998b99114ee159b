package dev.temples.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a map's areas do not tell of single steps. {@link TileSteps} answers questions about them. */
public final class Walking {
    /** A hero who steps from each tile to the four beside it. */
    public static final Walking PLAIN = new Walking(Gait.TILE, List.of(), List.of(), List.of());

    /**
     * A part of one row with thin walls or with sides.
     *
     * @param leaving the {@link #bit} of each step that cannot start there
     * @param entering that of each step that cannot end there
     */
    public record Bar(Position first, int cols, int leaving, int entering) {}

    /** A part of one row from which a step toward a ledge carries a body so many pixels. */
    public record Jump(Position first, int cols, Direction toward, int length) {}

    /**
     * Where a warp that keeps the hero's offset lands a hero who is in a level.
     *
     * @param shift the level of the landing, and what to add to the hero's row and column
     * @param within the rectangle into which the landing is then moved
     */
    public record Offset(String warp, String level, Position shift, Tiles within) {
        /** Where a hero at this row and column lands. */
        public Position landing(int row, int col) {
            return new Position(
                    shift.floor(),
                    Math.max(within.row(), Math.min(row + shift.row(), within.row() + within.rows() - 1)),
                    Math.max(within.col(), Math.min(col + shift.col(), within.col() + within.cols() - 1)));
        }
    }

    private final Gait gait;
    private final List<Bar> bars;
    private final List<Jump> jumps;
    private final List<Offset> offsets;
    private final Map<Position, List<Bar>> barsByRow = new HashMap<>();
    private final Map<Position, List<Jump>> jumpsByRow = new HashMap<>();

    /** Copies the lists. */
    public Walking(Gait gait, List<Bar> bars, List<Jump> jumps, List<Offset> offsets) {
        this.gait = gait;
        this.bars = List.copyOf(bars);
        this.jumps = List.copyOf(jumps);
        this.offsets = List.copyOf(offsets);
        for (Bar bar : bars) {
            barsByRow.computeIfAbsent(row(bar.first), none -> new ArrayList<>()).add(bar);
        }
        for (Jump jump : jumps) {
            jumpsByRow
                    .computeIfAbsent(row(jump.first), none -> new ArrayList<>())
                    .add(jump);
        }
    }

    /** One of eight bits, for a step of -1, 0 or 1 rows and columns. */
    public static int bit(int rows, int cols) {
        int index = 3 * rows + cols + 4;
        return 1 << (index > 4 ? index - 1 : index);
    }

    /** How the hero moves. */
    public Gait gait() {
        return gait;
    }

    /** The steps that thin walls and floors with sides bar. */
    public List<Bar> bars() {
        return bars;
    }

    /** The ledges that a body can cross. */
    public List<Jump> jumps() {
        return jumps;
    }

    /** The warps whose landing depends on where they are entered. */
    public List<Offset> offsets() {
        return offsets;
    }

    /** Whether it is {@link #PLAIN}. */
    public boolean isPlain() {
        return gait.kind() == Gait.Kind.TILE && bars.isEmpty() && offsets.isEmpty();
    }

    boolean isBarred(Position tile, int bit, boolean leaving) {
        for (Bar bar : barsByRow.getOrDefault(row(tile), List.of())) {
            if (spans(bar.first, bar.cols, tile)) {
                return ((leaving ? bar.leaving : bar.entering) & bit) != 0;
            }
        }
        return false;
    }

    /** How far a step from here goes. */
    int length(Position tile, int rows, int cols) {
        for (Jump jump : jumpsByRow.getOrDefault(row(tile), List.of())) {
            if (spans(jump.first, jump.cols, tile) && jump.toward.rowStep() == rows && jump.toward.colStep() == cols) {
                return jump.length;
            }
        }
        return 1;
    }

    Optional<Position> landing(Thing warp, Position tile) {
        for (Offset offset : offsets) {
            if (offset.warp.equals(warp.id()) && offset.level.equals(tile.floor())) {
                return Optional.of(offset.landing(tile.row(), tile.col()));
            }
        }
        return warp.target();
    }

    private static Position row(Position tile) {
        return new Position(tile.floor(), tile.row(), 0);
    }

    private static boolean spans(Position first, int cols, Position tile) {
        return tile.col() >= first.col() && tile.col() - first.col() < cols;
    }

    private List<Object> parts() {
        return Arrays.asList(gait, bars, jumps, offsets);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Walking that && parts().equals(that.parts()));
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Walking" + parts();
    }
}
