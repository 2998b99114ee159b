package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.moves.Hero;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The rooms that a hero might still enter. It errs on the generous side, letting each way use every key in reach, so a
 * room outside it is certainly out of reach.
 */
public final class Reach {
    private final Board board;
    private final Outlook outlook;
    private final Set<Position> rooms = new LinkedHashSet<>();

    Reach(Situation at) {
        board = at.board;
        outlook = new Outlook(at, Budget.unlimited());
        for (int room = 0; room < board.zoneOf.length; room++) {
            if (outlook.zones.get(board.zoneOf[room])) {
                rooms.add(board.position(room));
            }
        }
    }

    /** What this hero might still reach. */
    public static Reach of(Hero hero) {
        return new Reach(new Situation(new Board(hero.temple()), hero));
    }

    /** The rooms, the hero's own among them, in the temple's order. */
    public Set<Position> rooms() {
        return Collections.unmodifiableSet(rooms);
    }

    /** The passage that the hero cannot pass on the nearest way to one of these rooms, if such a passage is the cause. */
    public Optional<Passage> barrierTo(List<Room> goals) {
        BitSet wanted = new BitSet();
        for (Room goal : goals) {
            wanted.set(board.zoneOf[board.roomNumber(goal.position())]);
        }
        BitSet seen = (BitSet) outlook.zones.clone();
        Deque<Way> ways = new ArrayDeque<>();
        for (int zone : Graphs.members(outlook.zones)) {
            for (Edge edge : board.exits[zone]) {
                if (!outlook.endsRun(zone)) {
                    ways.add(new Way(edge, edge.to));
                }
            }
        }
        while (!ways.isEmpty()) {
            Way way = ways.remove();
            if (seen.get(way.end())) {
                continue;
            }
            if (wanted.get(way.end())) {
                return Optional.of(way.barrier().passage);
            }
            seen.set(way.end());
            for (Edge edge : board.exits[way.end()]) {
                ways.add(new Way(way.barrier(), edge.to));
            }
        }
        return Optional.empty();
    }

    /** What the hero cannot get for a barrier: a kept item, or else what opens its lock. */
    Item lackingFor(Passage barrier) {
        for (Item item : barrier.needs()) {
            if (!outlook.items.get(board.itemNumber(item))) {
                return item;
            }
        }
        return barrier.lock().orElseThrow().opener();
    }

    private record Way(Edge barrier, int end) {}
}
