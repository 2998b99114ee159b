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
        rules.checkBossRoom();
        rules.checkMasterRoom();
        found.temple.floors().forEach(rules::checkFloor);
        for (Rule rule : List.of(Rule.MAP, Rule.COMPASS)) {
            Item item = rule == Rule.MAP ? Item.MAP : Item.COMPASS;
            if (rules.supply(item) == 0) {
                found.add(rule, found.temple.name() + " hands out no " + item.title() + ": put one in a chest");
            }
        }
    }

    /** Those that the temple hands out, in whichever dungeon, and those that every hero brings. */
    private int supply(Item item) {
        return temple.count(item) + Collections.frequency(temple.mechanics().brings(), item);
    }

    private boolean isInOrBehindBoss(Room room) {
        return room.type() == RoomType.BOSS
                || (graph.reaches(room.position()) && !beforeBoss.has(graph.number(room.position())));
    }

    private void checkKeys() {
        List<Room> holders = temple.roomsWith(Item.BOSS_KEY);
        found.exactlyOne(Rule.BOSS_KEY, "Boss Key", supply(Item.BOSS_KEY), holders);
        BreadthFirst unguarded = graph.avoiding(RoomType.MINIBOSS);
        for (Room room : holders) {
            String key = "the Boss Key in " + room.label();
            if (isInOrBehindBoss(room)) {
                found.add(
                        Rule.BOSS_KEY, key + " lies in or behind the boss room, whose doors need it", room.position());
            }
            if (unguarded.has(graph.number(room.position()))) {
                found.add(Rule.UNGUARDED_BOSS_KEY, key + " can be reached without passing a miniboss", room.position());
            }
        }
        for (Room room : temple.roomsWith(Item.SMALL_KEY)) {
            if (isInOrBehindBoss(room)) {
                found.add(
                        Rule.KEY_BEHIND_BOSS,
                        "the small key in " + room.label() + " lies in or behind the boss room, too late to matter",
                        room.position());
            }
        }
    }

    /** There is a small key for each lock that has no way round it on the way to the boss. */
    private void checkKeyCount() {
        int keys = supply(Item.SMALL_KEY);
        if (graph.entrance < 0
                || keys >= temple.locks().stream().filter(ClassicRules::isSmall).count()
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
            found.add(
                    Rule.TOO_FEW_KEYS,
                    "every way to the boss passes " + Wording.count(unavoidable.size(), "small lock")
                            + ", but the temple has " + Wording.countOrNo(keys, "small key"),
                    unavoidable.toArray(new Position[0]));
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

    /** There is exactly one, it seals as a miniboss's does, and one door alone leads into it from the temple's side. */
    private void checkBossRoom() {
        found.exactlyOne(Rule.BOSS_ROOM, "boss room", temple.rooms(RoomType.BOSS));
        Map<Position, List<Position>> doors = new LinkedHashMap<>();
        for (Room room : temple.rooms()) {
            if (room.type().sealsByDefault() && !room.sealed()) {
                found.add(
                        Rule.UNSEALED_FIGHT,
                        room.label() + " must seal, as a " + room.type().keyword()
                                + " room: remove \"lockOnEnter\": false",
                        room.position());
            }
            for (Passage way : temple.exits(room.position())) {
                boolean entersBossRoom = temple.room(way.to()).type() == RoomType.BOSS;
                if (entersBossRoom && way.kind() != Passage.Kind.DOOR) {
                    found.add(
                            Rule.BOSS_ROOM,
                            "the way from " + room.label()
                                    + " lands in the boss room and skips its door: land in a room before it",
                            way.from(),
                            way.to());
                } else if (entersBossRoom && beforeBoss.has(graph.number(way.from()))) {
                    doors.computeIfAbsent(way.to(), boss -> new ArrayList<>()).add(way.from());
                }
            }
        }
        doors.forEach((boss, from) -> {
            if (from.size() > 1) {
                String message = from.size() + " doors lead into " + Labels.room(temple, boss) + ", from "
                        + Labels.rooms(temple, from) + ": wall off all but one";
                found.subject().at(List.of(boss)).at(from).report(Rule.BOSS_DOORS, message, List.of());
            }
        });
    }

    private void checkMasterRoom() {
        found.exactlyOne(Rule.MASTER_ROOM, "Master Room", temple.rooms(RoomType.MASTER));
        for (Room room : temple.rooms(RoomType.MASTER)) {
            int number = graph.number(room.position());
            if (beforeBoss.parent(number) != BreadthFirst.NONE) {
                Position from = temple.rooms().get(beforeBoss.parent(number)).position();
                List<Passage> exits = temple.exits(from);
                String way = beforeBoss.edge(number) < exits.size()
                        ? Labels.passage(temple, exits.get(beforeBoss.edge(number)))
                        : "a restart";
                found.add(
                        Rule.MASTER_ROOM,
                        room.label() + " can be reached without passing the boss room, by " + way,
                        room.position(),
                        from);
            }
        }
    }

    /** A floor, trimmed, fits the map screen, and has at most one save room. */
    private void checkFloor(Floor floor) {
        int rows = floor.rows() - floor.firstRow();
        int cols = floor.cols() - floor.firstCol();
        if (rows > LARGEST_FLOOR || cols > LARGEST_FLOOR) {
            List<Position> outside = Findings.positions(floor.rooms());
            outside.removeIf(
                    at -> at.row() < floor.firstRow() + LARGEST_FLOOR && at.col() < floor.firstCol() + LARGEST_FLOOR);
            String message = floor.name() + " spans " + Wording.count(rows, "row") + " and "
                    + Wording.count(cols, "column") + ", and a floor should fit " + LARGEST_FLOOR + "x" + LARGEST_FLOOR;
            found.subject().at(outside).report(Rule.FLOOR_SIZE, message, List.of());
        }
        List<Position> saves = Findings.positions(temple.rooms(RoomType.SAVE));
        saves.removeIf(at -> !at.floor().equals(floor.name()));
        if (saves.size() > 1) {
            String message = floor.name() + " has " + saves.size() + " save rooms where one is enough: "
                    + Labels.rooms(temple, saves);
            found.subject().at(saves).report(Rule.SAVE_ROOMS, message, List.of());
        }
    }
}
