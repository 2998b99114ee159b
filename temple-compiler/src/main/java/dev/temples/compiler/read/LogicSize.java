package dev.temples.compiler.read;

import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Lever;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.Temple;
import dev.temples.model.Thing;

/**
 * Counts the tests and settings of a whole temple. The size of its file does not bound them, as one token stands for
 * many cells and one rule of a legend for many things.
 */
public final class LogicSize {
    private final int most;
    private long count;

    private LogicSize(int most) {
        this.most = most;
    }

    public static boolean exceeds(Temple temple, int most) {
        LogicSize size = new LogicSize(most);
        for (Room room : temple.rooms()) {
            size.add(room.mechanics());
        }
        for (Connection passage : temple.mechanics().connections()) {
            size.add(passage.needs());
            size.count += passage.onPass().size();
        }
        for (Thing thing : temple.things()) {
            size.add(thing.needs());
            size.add(thing.openedBy());
            size.count += thing.sets().size();
        }
        if (temple.map().isPresent()) {
            for (Area area : temple.map().get().areas()) {
                size.add(area.needs());
            }
        }
        return size.count > most;
    }

    private void add(RoomMechanics room) {
        if (room.isEmpty() || count > most) {
            return;
        }
        add(room.needs());
        for (Condition side : room.conditions().values()) {
            add(side);
        }
        for (Lever lever : room.levers()) {
            count += lever.states().size();
        }
        count += room.onEnter().size() + room.onTake().size();
    }

    private void add(Condition condition) {
        count += count > most || condition.isAlways() ? 0 : condition.leaves().size();
    }
}
