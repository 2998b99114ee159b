package dev.temples.solve;

import dev.temples.model.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Trail} into a play, by putting in the shortest stroll before each of its steps. */
final class Walker {
    private final Situation at;
    private final List<Step> play = new ArrayList<>();
    private final @Nullable Edge[] arrival;
    private final int[] stamps;
    private final int[] queue;
    private int stamp;
    private int room;

    private Walker(Situation start, int room) {
        at = new Situation(start);
        this.room = room;
        int rooms = at.board.zoneOf.length;
        arrival = new Edge[rooms];
        stamps = new int[rooms];
        queue = new int[rooms];
    }

    static List<Step> walk(Situation start, Position from, @Nullable Trail trail) {
        Walker walker = new Walker(start, start.board.roomNumber(from));
        for (Step step : Trail.steps(trail)) {
            Step other = walker.fromOtherSide(step);
            walker.strollTo(step.fromRoom(), other.fromRoom());
            walker.take(walker.room == step.fromRoom() ? step : other);
        }
        return walker.play;
    }

    /** The same opening from the lock's other side, where that lies in the same zone; otherwise the step itself. */
    private Step fromOtherSide(Step step) {
        if (step instanceof Step.Open open && open.edge().from == open.edge().to) {
            for (Edge back : at.board.roomExits[open.edge().toRoom]) {
                if (back.lock == open.edge().lock) {
                    return new Step.Open(back);
                }
            }
        }
        return step;
    }

    private void take(Step step) {
        at.apply(step);
        play.add(step);
        if (step instanceof Step.Go go) {
            room = go.edge().toRoom;
        }
    }

    private void strollTo(int one, int other) {
        stamps[room] = ++stamp;
        queue[0] = room;
        for (int next = 0, size = 1; stamps[one] != stamp && stamps[other] != stamp; next++) {
            if (next == size) {
                throw new IllegalStateException("The search left the home at " + at.board.position(room));
            }
            for (Edge edge : at.board.roomExits[queue[next]]) {
                if (stamps[edge.toRoom] != stamp && at.canStroll(edge)) {
                    stamps[edge.toRoom] = stamp;
                    arrival[edge.toRoom] = edge;
                    queue[size++] = edge.toRoom;
                }
            }
        }
        Deque<Edge> way = new ArrayDeque<>();
        for (int back = stamps[one] == stamp ? one : other; back != room; back = way.element().fromRoom) {
            way.push(Objects.requireNonNull(arrival[back]));
        }
        for (Edge edge : way) {
            take(new Step.Go(edge));
        }
    }
}
