package dev.temples.compiler.repair;

import dev.temples.explain.Impasse;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Proposes ways to unlock, add or take away, the likeliest first. */
final class WayTweaks {
    private static final int MOST_LANDINGS = 8;

    private final Loss loss;
    private final List<Tweak> tweaks = new ArrayList<>();

    private WayTweaks(Loss loss) {
        this.loss = loss;
    }

    static List<Tweak> proposals(Loss loss) {
        WayTweaks ways = new WayTweaks(loss);
        ways.addUnlocks();
        if (loss.lacksAWay()) {
            ways.addDoors();
            if (loss.lacksAWayBack()) {
                ways.addWarpsBack();
            }
            ways.addWarpsOn();
            ways.addCuts();
        }
        return ways.tweaks;
    }

    private void addUnlocks() {
        Set<Passage> passages = new LinkedHashSet<>();
        List<Passage> spent = loss.spentOn();
        loss.impasse.barrier().ifPresent(passages::add);
        if (!spent.isEmpty()) {
            passages.add(spent.get(0));
            passages.add(spent.get(spent.size() - 1));
        }
        passages.addAll(loss.barriers());
        passages.addAll(spent);
        for (Room room : loss.roomsFrom(loss.entrance)) {
            passages.addAll(loss.temple.exits(room.position()));
        }
        for (Passage way : passages) {
            for (Item item : loss.price(way)) {
                if (!item.equals(Item.BOSS_KEY)
                        || loss.temple.hasGoal()
                        || loss.temple.room(way.to()).type() != RoomType.BOSS) {
                    tweaks.add(new Tweak.Unlock(item, Exit.of(loss, way)));
                }
            }
        }
    }

    /** Neighbours are those of the source file, which dressing may have set apart. */
    private void addDoors() {
        Map<Position, Spot> outOfReach = new HashMap<>();
        Set<Position> cells = new HashSet<>();
        for (Room room : loss.temple.rooms()) {
            Spot spot = loss.spot(room.position());
            cells.add(spot.cell());
            if (!loss.reach.contains(room.position()) && takesADoor(spot)) {
                outOfReach.putIfAbsent(spot.cell(), spot);
            }
        }
        List<Tweak> corridors = new ArrayList<>();
        for (Position room : loss.reach) {
            Spot from = loss.spot(room);
            for (Direction side : Direction.values()) {
                Position next = from.cell().step(side);
                Spot to = outOfReach.get(cells.contains(next) ? next : next.step(side));
                if (to != null
                        && takesADoor(from)
                        && !leads(room, to.room().position())
                        && !isOneWay(to, side.opposite())) {
                    (cells.contains(next) ? tweaks : corridors).add(new Tweak.Dig(from, side, to));
                }
            }
        }
        tweaks.addAll(corridors);
    }

    private static boolean isOneWay(Spot spot, Direction side) {
        return spot.room().side(side) == Side.ONE_WAY;
    }

    private static boolean takesADoor(Spot spot) {
        return spot.room().type() != RoomType.PIT && spot.origin().role().isEmpty();
    }

    private boolean leads(Position from, Position to) {
        return loss.temple.exits(from).stream().anyMatch(way -> way.to().equals(to));
    }

    private void addWarpsBack() {
        List<Position> anchors = new ArrayList<>(List.of(loss.standing()));
        if (loss.impasse.aim() == Impasse.Aim.EXIT) {
            loss.temple.rooms(RoomType.MASTER).forEach(room -> anchors.add(room.position()));
        }
        anchors.add(deepest());
        Set<Position> places = new LinkedHashSet<>();
        anchors.forEach(anchor -> places.add(teleportPlaceNear(anchor)));
        places.addAll(loss.reach);
        for (Position place : places) {
            if (!place.equals(loss.entrance)) {
                tweaks.add(new Tweak.Warp(loss.spot(place), loss.spot(loss.entrance)));
            }
        }
    }

    private Position deepest() {
        return List.copyOf(loss.reach).get(loss.reach.size() - 1);
    }

    private Position teleportPlaceNear(Position anchor) {
        for (Position room : loss.strollFrom(anchor).keySet()) {
            if (loss.temple.room(room).type() == RoomType.EMPTY || leadsNowhere(loss.temple.room(room))) {
                return room;
            }
        }
        return anchor;
    }

    /** Joins rooms that nothing leads to, where a link leads nowhere or lacks its twin if there is such a place. */
    private void addWarpsOn() {
        Set<Position> connected = new HashSet<>();
        loss.roomsFrom(loss.entrance).forEach(room -> connected.add(room.position()));
        List<Room> landings = loss.temple.rooms().stream()
                .filter(room -> !connected.contains(room.position()))
                .filter(room -> room.type() != RoomType.BOSS && room.type() != RoomType.PIT)
                .sorted(Comparator.comparing(room -> !room.type().isStairs()))
                .limit(MOST_LANDINGS)
                .toList();
        List<Position> starts = new ArrayList<>(loss.reach);
        starts.removeIf(room -> !leadsNowhere(loss.temple.room(room)));
        for (Room room : loss.temple.rooms()) {
            Optional<Position> twin = room.target().filter(loss.reach::contains);
            if (twin.isPresent() && !connected.contains(room.position()) && room.type() != RoomType.PIT) {
                tweaks.add(new Tweak.Warp(loss.spot(twin.get()), loss.spot(room.position())));
            }
        }
        starts.add(teleportPlaceNear(deepest()));
        starts.add(teleportPlaceNear(loss.standing()));
        for (Position start : starts) {
            for (Room landing : landings) {
                tweaks.add(new Tweak.Warp(loss.spot(start), loss.spot(landing.position())));
            }
        }
    }

    private boolean leadsNowhere(Room room) {
        return room.type().isLink()
                && room.target().flatMap(loss.temple::roomAt).isEmpty();
    }

    private void addCuts() {
        for (int i = loss.play.size() - 1; i >= 0; i--) {
            if (loss.play.get(i) instanceof Move.Go go) {
                if (loss.temple.room(go.room()).type() == RoomType.PIT) {
                    addCut(go.room());
                } else if (isLink(go.passage()) && !loss.reach.contains(go.from())) {
                    addCut(go.from());
                }
            } else if (loss.play.get(i) instanceof Move.Open open && isLink(open.passage())) {
                addCut(open.from());
            }
        }
    }

    private static boolean isLink(Passage way) {
        return way.kind() != Passage.Kind.DOOR && way.kind() != Passage.Kind.PASSAGE;
    }

    private void addCut(Position link) {
        Spot at = loss.spot(link);
        tweaks.add(new Tweak.Cut(
                at, at.room().target().flatMap(loss.temple::roomAt).map(room -> loss.spot(room.position()))));
    }
}
