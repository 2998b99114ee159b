package dev.temples.play;

import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import dev.temples.play.Walk.Leg;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Straight steps that stand for one move of a game, which may have crossed several areas between two frames.
 *
 * @param tile where the steps have come to, if they go on past a warp as if it were not there
 * @param legs one for each passage, as far as the first warp
 * @param cost how unlikely it is that the game meant them
 */
record ShortWalk(Position tile, List<Leg> legs, long cost) {
    private static final long WARP = 1 << 16;
    private static final long BARRED = 1 << 24;

    /** Of the walks that never step away from the target, the one that meets least. */
    static Optional<List<Leg>> from(Hero hero, Position at, int rows, int cols) {
        @Nullable ShortWalk[] best = new ShortWalk[Math.abs(cols) + 1];
        best[0] = new ShortWalk(at, List.of(), 0);
        for (int row = 0; row <= Math.abs(rows); row++) {
            for (int col = row == 0 ? 1 : 0; col < best.length; col++) {
                ShortWalk above = best[col];
                ShortWalk beside = col == 0 ? null : best[col - 1];
                above = above == null ? null : above.then(hero, Integer.signum(rows), 0);
                beside = beside == null ? null : beside.then(hero, 0, Integer.signum(cols));
                best[col] = above == null || (beside != null && beside.cost < above.cost) ? beside : above;
            }
        }
        ShortWalk walk = best[best.length - 1];
        if (walk == null) {
            return Optional.empty();
        }
        List<Leg> legs = new ArrayList<>(walk.legs);
        if (!walk.isWarped()
                && (legs.isEmpty() || !legs.get(legs.size() - 1).end().equals(walk.tile))) {
            legs.add(new Leg(Optional.empty(), walk.tile));
        }
        return Optional.of(legs);
    }

    static boolean isBarred(Hero hero, Passage way) {
        return hero.isShut(way) || !hero.meets(way.condition());
    }

    private boolean isWarped() {
        return !legs.isEmpty()
                && legs.get(legs.size() - 1).way().flatMap(Passage::warp).isPresent();
    }

    private @Nullable ShortWalk then(Hero hero, int rows, int cols) {
        Temple temple = hero.temple();
        Optional<Position> next = TileSteps.next(temple, tile, rows, cols);
        Position beside = new Position(tile.floor(), tile.row() + rows, tile.col() + cols);
        // A jump over a ledge is a move by itself.
        if (!next.isPresent() || !next.equals(TileSteps.floor(temple, beside))) {
            return null;
        }
        Optional<Passage> way = isWarped() ? Optional.empty() : TileSteps.passage(temple, tile, next.get());
        if (!way.isPresent()) {
            return new ShortWalk(next.get(), legs, cost);
        }
        List<Leg> longer = new ArrayList<>(legs);
        longer.add(new Leg(way, TileSteps.end(temple, way.get(), next.get()).orElseThrow()));
        long more = way.get().things().size() + (way.get().warp().isPresent() ? WARP : 0);
        return new ShortWalk(next.get(), longer, cost + more + (isBarred(hero, way.get()) ? BARRED : 0));
    }
}
