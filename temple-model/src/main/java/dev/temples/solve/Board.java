package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A temple in numbers, with its rooms merged into zones.
 *
 * <p>A zone is a set of rooms that free passages join both ways. Merging them is sound because the hero can walk between
 * them at any time and nothing comes of it. Something does come of entering a boss room, a Master Room or an exit, so
 * each of those is a zone of its own. Having entered the first two counts as holding an item, called a badge.
 */
final class Board {
    static final int KEY = 0;
    static final int BOMB = 1;
    static final int OPENERS = 2;

    static final int BOSS_BADGE = 0;
    static final int MASTER_BADGE = 1;
    static final int BADGES = 2;
    static final int NONE = -1;

    private static final int[] NO_ITEMS = {};

    final Temple temple;
    final int zones;
    final int[] zoneOf;
    final Edge[][] roomExits;
    final Edge[][] exits;
    final Stash[][] stashesIn;
    final List<Stash> stashes = new ArrayList<>();
    final int[] badge;
    final boolean[] isExit;
    /** Zones and edges together: the steps that one pass over the board costs. */
    final int size;

    private final Map<Position, Integer> roomNumbers = new HashMap<>();
    private final Map<Item, Integer> itemNumbers = new HashMap<>();

    Board(Temple temple) {
        this.temple = temple;
        List<Room> rooms = temple.rooms();
        for (Room room : rooms) {
            roomNumbers.put(room.position(), roomNumbers.size());
        }
        zoneOf = Graphs.components(freeWays(rooms));
        zones = Graphs.count(zoneOf);
        badge = new int[zones];
        isExit = new boolean[zones];
        roomExits = new Edge[rooms.size()][];
        for (int room = 0; room < rooms.size(); room++) {
            RoomType type = rooms.get(room).type();
            badge[zoneOf[room]] = type == RoomType.BOSS ? BOSS_BADGE : type == RoomType.MASTER ? MASTER_BADGE : NONE;
            isExit[zoneOf[room]] = type == temple.exitType();
            roomExits[room] = edgesFrom(room);
        }
        exits = zoneExits();
        stashesIn = zoneStashes();
        int edges = 0;
        for (Edge[] some : exits) {
            edges += some.length;
        }
        size = zones + edges;
    }

    int roomNumber(Position position) {
        return Objects.requireNonNull(roomNumbers.get(position));
    }

    Position position(int room) {
        return temple.rooms().get(room).position();
    }

    Position someRoomIn(int zone) {
        int room = 0;
        while (zoneOf[room] != zone) {
            room++;
        }
        return position(room);
    }

    /** {@link #NONE} for an item that no passage needs. */
    int itemNumber(Item item) {
        return itemNumbers.getOrDefault(item, NONE);
    }

    int itemCount() {
        return BADGES + itemNumbers.size();
    }

    /** The zone that holds this item, or {@link #NONE} unless exactly one does. */
    int onlySource(int item) {
        BitSet wanted = new BitSet();
        wanted.set(item);
        int source = NONE;
        for (Stash stash : stashes) {
            if (stash.holdsAny(wanted) && stash.zone != source) {
                if (source != NONE) {
                    return NONE;
                }
                source = stash.zone;
            }
        }
        return source;
    }

    /** For each zone, where its edges lead with every door open. */
    int[][] successors() {
        int[][] successors = new int[zones][];
        for (int zone = 0; zone < zones; zone++) {
            successors[zone] = new int[exits[zone].length];
            for (int i = 0; i < exits[zone].length; i++) {
                successors[zone][i] = exits[zone][i].to;
            }
        }
        return successors;
    }

    private int[][] freeWays(List<Room> rooms) {
        int[][] ways = new int[rooms.size()][];
        for (int room = 0; room < ways.length; room++) {
            RoomType type = rooms.get(room).type();
            boolean standsAlone = type == RoomType.BOSS || type == RoomType.MASTER || type == temple.exitType();
            List<Passage> passages = standsAlone ? List.of() : temple.exits(position(room));
            int[] free = new int[passages.size()];
            int count = 0;
            for (Passage passage : passages) {
                if (passage.isFree()) {
                    free[count++] = roomNumber(passage.to());
                }
            }
            ways[room] = Arrays.copyOf(free, count);
        }
        return ways;
    }

    private Edge[] edgesFrom(int room) {
        List<Passage> passages = temple.exits(position(room));
        Edge[] edges = new Edge[passages.size()];
        for (int i = 0; i < edges.length; i++) {
            Passage passage = passages.get(i);
            int[] needs = passage.needs().isEmpty()
                    ? NO_ITEMS
                    : new int[passage.needs().size()];
            for (int n = 0; n < needs.length; n++) {
                itemNumbers.putIfAbsent(passage.needs().get(n), itemCount());
                needs[n] = itemNumber(passage.needs().get(n));
            }
            edges[i] = new Edge(passage, room, roomNumber(passage.to()), zoneOf, needs);
        }
        return edges;
    }

    private Edge[][] zoneExits() {
        int[] counts = new int[zones];
        for (Edge[] edges : roomExits) {
            for (Edge edge : edges) {
                counts[edge.from] += edge.matters() ? 1 : 0;
            }
        }
        Edge[][] byZone = new Edge[zones][];
        for (int zone = 0; zone < zones; zone++) {
            byZone[zone] = new Edge[counts[zone]];
        }
        for (Edge[] edges : roomExits) {
            for (Edge edge : edges) {
                if (edge.matters()) {
                    byZone[edge.from][byZone[edge.from].length - counts[edge.from]--] = edge;
                    edge.reversible = edge.from == edge.to || hasWayBack(edge);
                }
            }
        }
        return byZone;
    }

    private boolean hasWayBack(Edge edge) {
        for (Edge back : roomExits[edge.toRoom]) {
            if (back.to == edge.from
                    && (back.lock == Edge.NO_LOCK || back.lock == edge.lock)
                    && edge.passage.needs().containsAll(back.passage.needs())) {
                return true;
            }
        }
        return false;
    }

    private Stash[][] zoneStashes() {
        Map<List<Integer>, Integer> sorts = new HashMap<>();
        int[] counts = new int[zones];
        for (int room = 0; room < zoneOf.length; room++) {
            if (temple.rooms().get(room).hasSomethingToTake()) {
                addStash(room, sorts, counts);
            }
        }
        Stash[][] byZone = new Stash[zones][];
        for (int zone = 0; zone < zones; zone++) {
            byZone[zone] = new Stash[counts[zone]];
        }
        for (Stash stash : stashes) {
            byZone[stash.zone][--counts[stash.zone]] = stash;
        }
        return byZone;
    }

    private void addStash(int number, Map<List<Integer>, Integer> sorts, int[] counts) {
        Room room = temple.rooms().get(number);
        Loot loot = room.loot();
        // A Bomb for every lock there is cannot run out, so it is as good as a shop.
        int bombs = room.type() == RoomType.SHOP ? temple.locks().size() : loot.count(Item.BOMB);
        int keys = loot.count(Item.SMALL_KEY);
        BitSet kept = new BitSet();
        for (Item item : loot.items()) {
            if (itemNumber(item) != NONE) {
                kept.set(itemNumber(item));
            }
        }
        if (keys == 0 && bombs == 0 && kept.isEmpty()) {
            return;
        }
        List<Integer> contents = new ArrayList<>(List.of(keys, bombs));
        int[] items = Graphs.members(kept);
        for (int item : items) {
            contents.add(item);
        }
        sorts.putIfAbsent(contents, sorts.size());
        int sort = sorts.getOrDefault(contents, NONE);
        stashes.add(new Stash(stashes.size(), number, zoneOf[number], new int[] {keys, bombs}, items, sort));
        counts[zoneOf[number]]++;
    }
}
