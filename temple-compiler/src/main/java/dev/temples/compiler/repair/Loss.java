package dev.temples.compiler.repair;

import dev.temples.audit.Labels;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Impasse;
import dev.temples.explain.LeftBehind;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Source;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** One way in which a temple is lost, which any repair must undo. */
public final class Loss {
    /** A state that the stuck hero cannot give a switch, and the room in which that is felt. */
    record WantedState(Condition.SwitchIs test, Position room) {}

    final SourcedTemple source;
    final Temple temple;
    final List<Move> play;
    final Impasse impasse;
    final Position entrance;
    /** The rooms that the stuck hero can still enter. */
    final Set<Position> reach;
    /** What the hero lacks, and could have taken before the last move. */
    final List<LeftBehind> leftBehind;

    private final Hero beforeLast;
    private final BreadthFirst search;

    Loss(SourcedTemple source, Solution solution) {
        this.source = source;
        temple = source.temple();
        play = solution.play();
        Hero start = Hero.entering(temple, solution.brought());
        entrance = start.position();
        int last = Math.max(0, play.size() - 1);
        beforeLast = start.after(play.subList(0, last));
        impasse = Impasse.of(beforeLast.after(play.subList(last, play.size())));
        reach = impasse.reach().rooms();
        leftBehind = play.isEmpty() ? List.of() : LeftBehind.of(beforeLast, impasse);
        search = new BreadthFirst(temple.rooms().size());
    }

    Spot spot(Position room) {
        return Spot.of(source, room);
    }

    /** Where the stuck hero is, once any fall is over. */
    Position standing() {
        List<Position> fall = new ArrayList<>(
                distances(impasse.standing(), way -> way.kind() == Passage.Kind.PIT || isLedge(way.from()))
                        .keySet());
        return fall.get(fall.size() - 1);
    }

    private boolean isLedge(Position room) {
        return temple.areaAt(room).flatMap(Area::ledge).isPresent();
    }

    /** Where the hero came into the part that there is no leaving: the entrance, unless a way back is gone. */
    Position arrival() {
        if (reach.contains(entrance)) {
            return entrance;
        }
        for (Move move : play) {
            if (move instanceof Move.Go
                    && reach.contains(move.room())
                    && temple.room(move.room()).type() != RoomType.PIT
                    && !isLedge(move.room())) {
                return move.room();
            }
        }
        return standing();
    }

    /** Whether a way is missing. Where the hero only lacks a key, a new way would just go round the lock. */
    boolean lacksAWay() {
        return lacksAWayBack() || impasse.barrier().isEmpty();
    }

    boolean lacksAWayBack() {
        return !reach.contains(entrance) || impasse.aim() == Impasse.Aim.EXIT;
    }

    /** The passages that hold the hero in, those that the impasse blames first. */
    List<Passage> barriers() {
        Set<Passage> barriers = new LinkedHashSet<>();
        impasse.obstacles().forEach(obstacle -> obstacle.barrier().ifPresent(barriers::add));
        for (Position room : reach) {
            for (Passage way : temple.exits(room)) {
                if (!way.isFree() && !reach.contains(way.to())) {
                    barriers.add(way);
                }
            }
        }
        return new ArrayList<>(barriers);
    }

    /** The passages that lead to the stuck hero from rooms out of reach, those of the play first. */
    List<Passage> waysIn() {
        Set<Passage> ways = new LinkedHashSet<>();
        for (int i = play.size() - 1; i >= 0; i--) {
            if (play.get(i) instanceof Move.Go go) {
                ways.add(go.passage());
            }
        }
        temple.rooms().forEach(room -> ways.addAll(temple.exits(room.position())));
        ways.removeIf(way -> reach.contains(way.from()) || !reach.contains(way.to()));
        return new ArrayList<>(ways);
    }

    /** The passage of the fatal move, if that is one. */
    Optional<Passage> fatalPassage() {
        return !play.isEmpty() && play.get(play.size() - 1) instanceof Move.Go go
                ? Optional.of(go.passage())
                : Optional.empty();
    }

    /** Conditions that the hero did not meet before the fatal move, and is the worse for after it. */
    Set<Condition> precautions() {
        Set<Condition> conditions = new LinkedHashSet<>();
        for (LeftBehind loot : leftBehind) {
            Item item = loot.lack().item();
            int count = beforeLast.count(item);
            for (Source source : loot.sources()) {
                count += source.thing()
                        .map(Thing::loot)
                        .orElseGet(() -> temple.room(source.position()).loot())
                        .count(item);
            }
            // A shop's Bombs are no room's loot, and no condition can ask for what is spent.
            if (!temple.spends(item)) {
                conditions.add(Condition.has(item, Math.min(count, loot.lack().count())));
            }
        }
        impasse.obstacles().forEach(obstacle -> obstacle.lack().ifPresent(conditions::add));
        conditions.addAll(unmet());
        conditions.removeIf(condition -> condition.leaves().stream()
                        .anyMatch(leaf -> leaf instanceof Condition.Used
                                || (leaf instanceof Condition.Has has && temple.spends(has.item())))
                || beforeLast.meets(condition));
        return conditions;
    }

    /** The passages on which the play spends something, the last first. */
    List<Passage> spentOn() {
        List<Passage> opened = new ArrayList<>();
        for (int i = play.size() - 1; i >= 0; i--) {
            if (play.get(i) instanceof Move.Open open
                    && !open.passage().lock().orElseThrow().isShortcut()) {
                opened.add(open.passage());
            }
        }
        return opened;
    }

    private List<Condition> unmet() {
        return impasse.obstacles().stream()
                .flatMap(obstacle -> obstacle.unmet(impasse.reach()).stream())
                .toList();
    }

    /** The items of which one more might help, the likeliest first. */
    Set<Item> wanted() {
        Set<Item> wanted = new LinkedHashSet<>();
        for (Condition leaf : unmet()) {
            if (leaf instanceof Condition.Has has) {
                wanted.add(has.item());
            }
        }
        for (Passage barrier : barriers()) {
            wanted.addAll(price(barrier));
        }
        for (Lock lock : temple.locks()) {
            lock.cost().ifPresent(wanted::add);
        }
        return wanted;
    }

    /** Whether a second one of an item can be of use: it is spent, or a condition that fails counts it. */
    boolean addsUp(Item item) {
        return temple.spends(item)
                || unmet().stream()
                        .anyMatch(leaf ->
                                leaf instanceof Condition.Has has && has.item().equals(item) && has.count() > 1);
    }

    /** The switches' states that might help, the likeliest first. */
    Set<WantedState> wantedStates() {
        Set<WantedState> wanted = new LinkedHashSet<>();
        for (Obstacle obstacle : impasse.obstacles()) {
            for (Condition leaf : obstacle.unmet(impasse.reach())) {
                if (leaf instanceof Condition.SwitchIs test) {
                    wanted.add(
                            new WantedState(test, obstacle.room(impasse.reach()).orElseThrow()));
                }
            }
        }
        for (Passage barrier : barriers()) {
            for (Condition leaf : barrier.condition().leaves()) {
                if (leaf instanceof Condition.SwitchIs test && !impasse.reach().meets(barrier.from(), leaf)) {
                    wanted.add(new WantedState(test, barrier.from()));
                }
            }
        }
        return wanted;
    }

    /** The levers that would give a wanted state: one with all of its switch's, which can be undone, and one with it alone. */
    List<Lever> leversFor(Condition.SwitchIs test) {
        List<Lever> levers = new ArrayList<>(
                List.of(new Lever(test.switchName(), test.states().subList(0, 1))));
        for (Switch declared : temple.mechanics().switches()) {
            if (declared.name().equals(test.switchName())) {
                levers.add(0, new Lever(declared.name(), declared.states()));
            }
        }
        return levers;
    }

    /** What a passage asks for that the stuck hero cannot have, and what its lock takes. */
    List<Item> price(Passage way) {
        List<Item> price = new ArrayList<>(way.needs());
        price.removeIf(item -> impasse.reach().most(item) > 0);
        way.locks().forEach(lock -> lock.cost().ifPresent(price::add));
        return price;
    }

    /** The rooms, nearest first, that a hero can stroll to without a key, an item, a ride or a fall. */
    Map<Position, Integer> strollFrom(Position start) {
        return distances(
                start,
                way -> way.isFree()
                        && switch (way.kind()) {
                            case DOOR, PASSAGE -> temple.room(way.to()).type() != RoomType.PIT && leadsBack(way);
                            case STEP ->
                                !Labels.isLedge(temple, way) && way.warp().isEmpty();
                            default -> false;
                        });
    }

    /** Whether some passage joins the same two rooms the other way. */
    boolean leadsBack(Passage way) {
        return temple.exits(way.to()).stream().anyMatch(back -> back.to().equals(way.from()));
    }

    /** The rooms, nearest first, that can be reached with every door open. */
    List<Room> roomsFrom(Position start) {
        return distances(start, way -> true).keySet().stream().map(temple::room).toList();
    }

    private Map<Position, Integer> distances(Position start, Predicate<Passage> usable) {
        Map<Position, Integer> distances = new LinkedHashMap<>(Map.of(start, 0));
        search.clear().start(World.of(temple).number(start));
        while (search.hasNext()) {
            Position room = temple.rooms().get(search.next()).position();
            for (Passage way : temple.exits(room)) {
                if (usable.test(way) && search.reach(World.of(temple).number(way.to()))) {
                    distances.put(way.to(), distances.getOrDefault(room, 0) + 1);
                }
            }
        }
        return distances;
    }
}
