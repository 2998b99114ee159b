package dev.temples.compiler.repair;

import dev.temples.compiler.source.RoomOrigin;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Proposes items to add or move, the likeliest first. */
final class ItemTweaks {
    private static final int MOST_PLACES = 30;
    private static final int MOST_SOURCES = 12;
    private static final int PLACES_AN_ANCHOR = 2;
    /** How many rooms further off a place may lie if it spares the author a new token or a changed type. */
    private static final int DETOUR = 6;

    private final Loss loss;
    private final Map<String, Integer> cellsByToken = new HashMap<>();

    ItemTweaks(Loss loss) {
        this.loss = loss;
        for (RoomOrigin origin : loss.source.origins().values()) {
            cellsByToken.merge(origin.label(), 1, Integer::sum);
        }
    }

    static boolean canHoldItems(RoomType type) {
        return type == RoomType.LOOT || type == RoomType.EMPTY || type == RoomType.KEY || type.isFight();
    }

    /** More of what an earlier tweak added comes first, so that several keys end up in one chest. */
    List<Tweak> proposals(List<Tweak> earlier) {
        List<Tweak> tweaks = new ArrayList<>();
        for (Item item : loss.wanted()) {
            for (Tweak tweak : earlier) {
                if (tweak instanceof Tweak.Add add
                        && loss.addsUp(item)
                        && add.item().equals(item)
                        && loss.reach.contains(add.at().room().position())) {
                    tweaks.add(add);
                }
            }
            List<Spot> places = places(item);
            List<Spot> sources = sources(item);
            // A second Boss Key or relic is no repair while the first can be moved.
            if (loss.addsUp(item) || sources.isEmpty()) {
                places.forEach(place -> tweaks.add(new Tweak.Add(item, place)));
            }
            addMoves(item, sources, places, tweaks);
        }
        return tweaks;
    }

    private static void addMoves(Item item, List<Spot> sources, List<Spot> places, List<Tweak> tweaks) {
        for (Spot source : sources) {
            if (source.room().loot().count(item) == 0
                    && canHoldItems(source.room().type())) {
                tweaks.add(new Tweak.Move(item, source, source));
            }
        }
        for (int rank = 0; rank < MOST_PLACES; rank++) {
            for (int from = Math.min(rank, sources.size() - 1); from >= 0 && rank - from < places.size(); from--) {
                if (!sources.get(from).cell().equals(places.get(rank - from).cell())) {
                    tweaks.add(new Tweak.Move(item, sources.get(from), places.get(rank - from)));
                }
            }
        }
    }

    /** Rooms in which the item is written. Those out of the hero's reach and deepest in are missed least. */
    private List<Spot> sources(Item item) {
        Set<Position> connected = new LinkedHashSet<>();
        loss.roomsFrom(loss.entrance).forEach(room -> connected.add(room.position()));
        loss.temple.rooms().forEach(room -> connected.add(room.position()));
        List<Room> rooms = new ArrayList<>();
        for (Position position : connected) {
            Room room = loss.temple.room(position);
            if (room.loot().count(item)
                            + room.contents().count(item)
                            + room.drops().count(item)
                    > 0) {
                rooms.add(room);
            }
        }
        Collections.reverse(rooms);
        String floor = loss.standing().floor();
        rooms.sort(Comparator.comparing((Room room) -> room.loot().count(item) > 0)
                .thenComparing(room -> loss.reach.contains(room.position()))
                .thenComparing(room -> !room.position().floor().equals(floor)));
        return rooms.stream()
                .limit(MOST_SOURCES)
                .map(room -> loss.spot(room.position()))
                .toList();
    }

    private List<Spot> places(Item item) {
        Set<Position> places = new LinkedHashSet<>();
        if (item.equals(Item.BOSS_KEY)) {
            addBossKeyPlaces(places);
        }
        List<Position> anchors = anchors();
        List<List<Position>> nearAnchors =
                anchors.stream().map(this::placesNear).toList();
        for (int rank = 0; rank < PLACES_AN_ANCHOR; rank++) {
            for (List<Position> near : nearAnchors) {
                places.addAll(near.subList(0, Math.min(rank + 1, near.size())));
            }
        }
        for (Position start : List.of(loss.standing(), loss.entrance)) {
            for (Room room : loss.roomsFrom(start)) {
                if (isPlace(room)) {
                    places.add(room.position());
                }
            }
        }
        return places.stream().limit(MOST_PLACES).map(loss::spot).toList();
    }

    /** The Boss Key is to be earned: from a miniboss, or else far from the entrance. */
    private void addBossKeyPlaces(Set<Position> places) {
        List<Room> rooms = new ArrayList<>(loss.roomsFrom(loss.arrival()));
        rooms.removeIf(room -> !isPlace(room) || !loss.reach.contains(room.position()));
        Collections.reverse(rooms);
        rooms.sort(Comparator.comparing(room -> room.type() != RoomType.MINIBOSS));
        rooms.stream().limit(PLACES_AN_ANCHOR).forEach(room -> places.add(room.position()));
    }

    /** A key helps where every play passes, behind the door that wasted one, or before the door that wants it. */
    private List<Position> anchors() {
        List<Position> anchors = new ArrayList<>(List.of(loss.arrival()));
        loss.spentOn().stream().limit(1).map(Passage::to).forEach(anchors::add);
        loss.impasse.obstacles().stream()
                .limit(1)
                .forEach(obstacle -> obstacle.room(loss.impasse.reach()).ifPresent(anchors::add));
        anchors.add(loss.standing());
        return anchors;
    }

    /** The rooms near an anchor that can hold an item; failing those, the rooms beside which a new one might go. */
    private List<Position> placesNear(Position anchor) {
        Map<Position, Integer> distances = loss.strollFrom(anchor);
        List<Position> near = new ArrayList<>(distances.keySet());
        near.sort(Comparator.comparing((Position room) -> !isPlace(loss.temple.room(room)))
                .thenComparingInt(room -> distances.getOrDefault(room, 0) + trouble(room) * DETOUR));
        return near;
    }

    private int trouble(Position room) {
        boolean shared = cellsByToken.getOrDefault(loss.source.origin(room).label(), 0) > 1;
        return (shared ? 2 : 0) + (loss.temple.room(room).type() == RoomType.KEY ? 1 : 0);
    }

    private static boolean isPlace(Room room) {
        return canHoldItems(room.type()) && room.type() != RoomType.BOSS;
    }
}
