package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Impasse;
import dev.temples.solve.Reach;
import dev.temples.solve.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One way in which a temple is lost, which any repair must undo. */
final class Loss {
    final SourcedTemple source;
    final Temple temple;
    final List<Move> play;
    final Impasse impasse;
    final Position entrance;
    /** The rooms that the stuck hero can still enter. */
    final Set<Position> reach;

    Loss(SourcedTemple source, Solution solution) {
        this.source = source;
        temple = source.temple();
        play = solution.play();
        Hero start = Hero.entering(temple);
        entrance = start.position();
        impasse = Impasse.of(start.after(play));
        reach = Reach.of(impasse.hero()).rooms();
    }

    Spot spot(Position room) {
        return Spot.of(source, room);
    }

    /** Where the stuck hero is, once any fall is over. */
    Position standing() {
        List<Position> fall =
                new ArrayList<>(distances(impasse.hero().position(), way -> way.kind() == Passage.Kind.PIT)
                        .keySet());
        return fall.get(fall.size() - 1);
    }

    /** Where the hero came into the part that there is no leaving: the entrance, unless a way back is gone. */
    Position arrival() {
        if (reach.contains(entrance)) {
            return entrance;
        }
        for (Move move : play) {
            if (move instanceof Move.Go
                    && reach.contains(move.room())
                    && temple.room(move.room()).type() != RoomType.PIT) {
                return move.room();
            }
        }
        return standing();
    }

    /** The passages that hold the hero in, the one before the goal first. */
    List<Passage> barriers() {
        Set<Passage> barriers = new LinkedHashSet<>();
        impasse.barrier().ifPresent(barriers::add);
        for (Position room : reach) {
            for (Passage way : temple.exits(room)) {
                if (!way.isFree() && !reach.contains(way.to())) {
                    barriers.add(way);
                }
            }
        }
        return new ArrayList<>(barriers);
    }

    /** The passages on which the play spends something, the last first. */
    List<Passage> spentOn() {
        List<Passage> opened = new ArrayList<>();
        for (int i = play.size() - 1; i >= 0; i--) {
            if (play.get(i) instanceof Move.Open open) {
                opened.add(open.passage());
            }
        }
        return opened;
    }

    /** The items of which one more might help, the likeliest first. */
    Set<Item> wanted() {
        Set<Item> wanted = new LinkedHashSet<>();
        impasse.lacking().ifPresent(wanted::add);
        for (Passage barrier : barriers()) {
            wanted.addAll(price(barrier));
        }
        for (Lock lock : temple.locks()) {
            wanted.add(lock.opener());
        }
        return wanted;
    }

    /** What a passage asks for that the stuck hero does not hold. */
    List<Item> price(Passage way) {
        List<Item> price = new ArrayList<>(way.needs());
        price.removeAll(impasse.hero().items());
        way.lock().ifPresent(lock -> price.add(lock.opener()));
        return price;
    }

    /** The rooms, nearest first, that a hero can stroll to without a key, an item or a fall. */
    Map<Position, Integer> strollFrom(Position start) {
        return distances(
                start,
                way -> way.isFree()
                        && way.kind() == Passage.Kind.DOOR
                        && temple.room(way.to()).type() != RoomType.PIT);
    }

    /** The rooms, nearest first, that can be reached with every door open. */
    List<Room> roomsFrom(Position start) {
        return distances(start, way -> true).keySet().stream().map(temple::room).toList();
    }

    private Map<Position, Integer> distances(Position start, Predicate<Passage> usable) {
        Map<Position, Integer> distances = new LinkedHashMap<>();
        distances.put(start, 0);
        for (Deque<Position> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            Position room = queue.remove();
            for (Passage way : temple.exits(room)) {
                if (usable.test(way) && distances.putIfAbsent(way.to(), distances.getOrDefault(room, 0) + 1) == null) {
                    queue.add(way.to());
                }
            }
        }
        return distances;
    }
}
