package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.FloorPlan;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Where the positions of a floor or level have gone. */
interface LevelMove {
    /** Where a position may be now, the likeliest first. */
    List<Position> candidates(Position at);

    /** All have stayed, on the floor of this name. */
    static LevelMove none(String name) {
        return at -> List.of(new Position(name, at.row(), at.col()));
    }

    /** Works it out from what the floor's landmarks have become. A level whose ground is as it was has stayed. */
    static LevelMove of(FloorPlan old, FloorPlan now, Map<Mark, Mark> votes) {
        if (old.isInPixels != now.isInPixels) {
            return at -> List.of(
                    new Position(now.name, scaled(at, old, now, Position::row), scaled(at, old, now, Position::col)));
        } else if (!old.ground.isEmpty() && old.ground.equals(now.ground)) {
            return none(now.name);
        }
        AxisMove rows = new AxisMove(old, now, votes, Position::row);
        AxisMove cols = new AxisMove(old, now, votes, Position::col);
        return at -> {
            List<Position> found = new ArrayList<>();
            for (int row : rows.candidates(at.row())) {
                cols.candidates(at.col()).forEach(col -> found.add(new Position(now.name, row, col)));
            }
            return found;
        };
    }

    /** From tiles to pixels or back. */
    private static int scaled(Position at, FloorPlan old, FloorPlan now, ToIntFunction<Position> axis) {
        return (int) Math.floor(
                (axis.applyAsInt(at) + 0.5) * (now.end(axis) - now.start(axis)) / (old.end(axis) - old.start(axis)));
    }
}
