package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Dominators;
import dev.temples.internal.Graphs;
import dev.temples.internal.Wording;
import dev.temples.model.Availability;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rules of a temple that is won by its boss and Master Room. */
final class ClassicRules {
    private static final int LARGEST_FLOOR = 9;

    private final RoomGraph graph;
    private final Findings found;
    private final Temple temple;
    private final BreadthFirst beforeBoss;
    private final Map<Position, List<Position>> bossDoors = new LinkedHashMap<>();

    private ClassicRules(RoomGraph graph, Findings found) {
        this.graph = graph;
        this.found = found;
        temple = found.temple;
        beforeBoss = graph.avoiding(RoomType.BOSS);
    }

    static void check(RoomGraph graph, Findings found) {
        ClassicRules rules = new ClassicRules(graph, found);
        rules.checkKeys();
        rules.checkKeyCount();
        found.exactlyOne(Rule.BOSS_ROOM, "boss room", RoomType.BOSS);
        found.exactlyOne(Rule.MASTER_ROOM, "Master Room", RoomType.MASTER);
        for (Room room : found.temple.rooms()) {
            rules.checkRoom(room);
        }
        rules.bossDoors.forEach(rules::checkDoors);
        for (Floor floor : found.temple.floors()) {
            rules.checkFloor(floor);
        }
        rules.checkSupplied(Rule.MAP, Item.MAP);
        rules.checkSupplied(Rule.COMPASS, Item.COMPASS);
    }

    private void checkSupplied(Rule rule, Item item) {
        if (supply(item) == 0) {
            found.add(rule, temple.name() + " hands out no " + item.title() + ": put one in a chest");
        }
    }

    /** Those that the temple hands out, in whichever dungeon, and those that every hero brings. */
    private int supply(Item item) {
        return temple.count(item) + Collections.frequency(temple.mechanics().brings(), item);
    }

    private boolean isInOrBehindBoss(Room room) {
        return room.type() == RoomType.BOSS
                || (graph.reachesAny(List.of(room.position())) && !beforeBoss.has(graph.number(room.position())));
    }

    private void checkKeys() {
        List<Room> holders = temple.roomsWith(Item.BOSS_KEY);
        found.exactlyOne(Rule.BOSS_KEY, "Boss Key", supply(Item.BOSS_KEY), holders);
        BreadthFirst unguarded = graph.avoiding(RoomType.MINIBOSS);
        for (Room room : holders) {
            String key = "the Boss Key in " + room.label();
            if (isInOrBehindBoss(room)) {
                found.add(Rule.BOSS_KEY, key + " lies in or behind the boss room, whose doors need it", room);
            }
            if (unguarded.has(graph.number(room.position()))) {
                found.add(Rule.UNGUARDED_BOSS_KEY, key + " can be reached without passing a miniboss", room);
            }
        }
        for (Room room : temple.roomsWith(Item.SMALL_KEY)) {
            if (isInOrBehindBoss(room)) {
                String key = "the small key in " + room.label();
                found.add(Rule.KEY_BEHIND_BOSS, key + " lies in or behind the boss room, too late to matter", room);
            }
        }
    }

    /** There is a small key for each lock that has no way round it on the way to the boss. */
    private void checkKeyCount() {
        int keys = supply(Item.SMALL_KEY);
        int locks = 0;
        for (Lock lock : temple.locks()) {
            locks += isSmall(lock) ? 1 : 0;
        }
        if (graph.entrance < 0
                || keys >= locks
                || temple.roomsWith(Item.SMALL_KEY).stream()
                        .anyMatch(room -> room.mechanics().availability() == Availability.REFILLS)) {
            return;
        }
        int rooms = temple.rooms().size();
        int boss = rooms + temple.locks().size();
        Dominators dominators = new Dominators(withLocksAsNodes(boss), graph.entrance);
        List<Position> unavoidable = new ArrayList<>();
        for (int node = dominators.parent(boss); node != Dominators.NONE; node = dominators.parent(node)) {
            if (node >= rooms && isSmall(temple.locks().get(node - rooms))) {
                unavoidable.add(0, temple.locks().get(node - rooms).near());
            }
        }
        if (keys < unavoidable.size()) {
            String message = "every way to the boss passes " + Wording.count(unavoidable.size(), "small lock")
                    + ", but the temple has " + Wording.countOrNo(keys, "small key");
            found.add(Rule.TOO_FEW_KEYS, message).at(unavoidable);
        }
    }

    private static boolean isSmall(Lock lock) {
        return lock.cost().equals(Optional.of(Item.SMALL_KEY));
    }

    /** The rooms, then a node in the middle of each lock's passages, then one that every boss room leads to. */
    private int[][] withLocksAsNodes(int boss) {
        List<Room> rooms = temple.rooms();
        int[][] successors = new int[boss + 1][];
        Arrays.fill(successors, new int[0]);
        for (int room = 0; room < rooms.size(); room++) {
            List<Passage> exits = temple.exits(rooms.get(room).position());
            int[] nexts = graph.successors[room].clone();
            for (int i = 0; i < exits.size(); i++) {
                if (exits.get(i).lock().isPresent()) {
                    int lock = rooms.size() + exits.get(i).lock().get().index();
                    successors[lock] = Graphs.with(successors[lock], nexts[i]);
                    nexts[i] = lock;
                }
            }
            successors[room] = rooms.get(room).type() == RoomType.BOSS ? new int[] {boss} : nexts;
        }
        return successors;
    }

    /** A fight seals, one door alone leads into the boss room from the temple's side, and the Master Room lies behind it. */
    private void checkRoom(Room room) {
        if (room.type().sealsByDefault() && !room.sealed()) {
            String message =
                    room.label() + " must seal, as a " + room.type().keyword() + " room: remove \"lockOnEnter\": false";
            found.add(Rule.UNSEALED_FIGHT, message, room);
        }
        for (Passage way : temple.exits(room.position())) {
            Room to = temple.room(way.to());
            if (to.type() == RoomType.BOSS && way.kind() != Passage.Kind.DOOR) {
                String fault = " lands in the boss room and skips its door: land in a room before it";
                found.add(Rule.BOSS_ROOM, "the way from " + room.label() + fault, room, to);
            } else if (to.type() == RoomType.BOSS && beforeBoss.has(graph.number(way.from()))) {
                bossDoors.computeIfAbsent(way.to(), boss -> new ArrayList<>()).add(way.from());
            }
        }
        int number = graph.number(room.position());
        if (room.type() == RoomType.MASTER && beforeBoss.parent(number) != BreadthFirst.NONE) {
            Room from = temple.rooms().get(beforeBoss.parent(number));
            List<Passage> exits = temple.exits(from.position());
            int exit = beforeBoss.edge(number);
            String way = exit < exits.size() ? Labels.passage(temple, exits.get(exit)) : "a restart";
            String message = room.label() + " can be reached without passing the boss room, by " + way;
            found.add(Rule.MASTER_ROOM, message, room, from);
        }
    }

    private void checkDoors(Position boss, List<Position> from) {
        if (from.size() > 1) {
            String message = from.size() + " doors lead into " + Labels.room(temple, boss) + ", from "
                    + Labels.rooms(temple, from) + ": wall off all but one";
            found.add(Rule.BOSS_DOORS, message).at(boss).at(from);
        }
    }

    /** A floor, trimmed, fits the map screen, and has at most one save room. */
    private void checkFloor(Floor floor) {
        int top = floor.firstRow();
        int left = floor.firstCol();
        List<Position> outside = new ArrayList<>();
        List<Position> saves = new ArrayList<>();
        for (Room room : floor.rooms()) {
            Position at = room.position();
            if (at.row() >= top + LARGEST_FLOOR || at.col() >= left + LARGEST_FLOOR) {
                outside.add(at);
            }
            if (room.type() == RoomType.SAVE) {
                saves.add(at);
            }
        }
        int rows = floor.rows() - top;
        int cols = floor.cols() - left;
        if (rows > LARGEST_FLOOR || cols > LARGEST_FLOOR) {
            String message = floor.name() + " spans " + Wording.count(rows, "row") + " and "
                    + Wording.count(cols, "column") + ", and a floor should fit " + LARGEST_FLOOR + "x" + LARGEST_FLOOR;
            found.add(Rule.FLOOR_SIZE, message).at(outside);
        }
        if (saves.size() > 1) {
            String message = floor.name() + " has " + saves.size() + " save rooms where one is enough: "
                    + Labels.rooms(temple, saves);
            found.add(Rule.SAVE_ROOMS, message).at(saves);
        }
    }
}
