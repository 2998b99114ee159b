package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.model.Direction;
import dev.temples.model.Side;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One direction of a door, or a link, between two cells. */
final class CellWay {
    /** What a hero with empty hands passes. */
    static final Set<Side> FREE = EnumSet.of(Side.DOOR);
    /** What a hero with the Boss Key passes without spending anything. */
    static final Set<Side> UNSPENT = EnumSet.of(Side.DOOR, Side.MASTERLOCKED);

    static final Set<Side> NO_BOMBS = EnumSet.of(Side.DOOR, Side.LOCKED, Side.MASTERLOCKED);
    static final Set<Side> ANY = EnumSet.allOf(Side.class);

    final CellNode from;
    final CellNode to;
    /** What shuts it, as if it were a door. */
    final Side bar;

    private final @Nullable Direction direction;
    private final @Nullable Link link;

    CellWay(CellNode from, CellNode to, Side bar, @Nullable Direction direction, @Nullable Link link) {
        this.from = from;
        this.to = to;
        this.bar = bar;
        this.direction = direction;
        this.link = link;
    }

    boolean isDoor() {
        return direction != null;
    }

    boolean is(Link.Kind kind) {
        return link != null && link.kind() == kind;
    }

    Direction direction() {
        return Objects.requireNonNull(direction);
    }

    Link link() {
        return Objects.requireNonNull(link);
    }

    /** The stairs or teleport of the same kind that lead straight back. */
    @Nullable
    CellWay twin() {
        return link == null || link.kind() == Link.Kind.HOLE ? null : back(link.kind());
    }

    /** Any stairs or teleport that lead straight back, its twin if it has one. */
    @Nullable
    CellWay wayBack() {
        CellWay back = twin();
        back = back != null ? back : back(Link.Kind.STAIRS);
        return back != null ? back : back(Link.Kind.TELEPORT);
    }

    private @Nullable CellWay back(Link.Kind kind) {
        for (CellWay way : to.out) {
            if (way.to == from && to != from && way.is(kind)) {
                return way;
            }
        }
        return null;
    }
}
