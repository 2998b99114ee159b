package dev.temples.benchmarks;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Way;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Puts switches on the plain doors of a temple. */
final class SwitchedDoors {
    /** How a door is worked. */
    enum Kind {
        /** A lever some rooms before it opens it for good. */
        LEVERS,
        /** A crystal on each side opens and shuts it. */
        CRYSTALS,
        /** It needs one colour of a single crystal, which can be hit some rooms before each door. */
        ONE_CRYSTAL
    }

    /** An empty room whose only way out a lever in the entrance can shut. */
    enum Pen {
        NONE,
        TRAP,
        WITH_ITS_OWN_LEVER
    }

    private static final int FURTHEST_LEVER = 8;
    private static final String CRYSTAL = "crystal";

    private final Temple base;
    private final LogicGraph graph;
    private final TempleBuilder temple;
    private final Random random;
    private final BreadthFirst tree;

    private SwitchedDoors(Temple base, long seed) {
        this.base = base;
        graph = World.of(base).logic().graph();
        temple = base.toBuilder();
        random = new Random(seed);
        tree = new BreadthFirst(graph.places).start(graph.start.place);
        while (tree.hasNext()) {
            for (int way : graph.waysFrom(tree.next())) {
                tree.reach(graph.ways[way].to, way);
            }
        }
    }

    static Temple of(Temple base, Kind kind, int doors, Pen pen, long seed) {
        SwitchedDoors switched = new SwitchedDoors(base, seed);
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < switched.graph.places; place++) {
            if (switched.isBehindAPlainDoor(place)) {
                places.add(place);
            }
        }
        Collections.shuffle(places, switched.random);
        if (kind == Kind.ONE_CRYSTAL) {
            switched.temple.addSwitch(CRYSTAL, "red", "blue");
        }
        for (int place : places.subList(0, doors)) {
            switched.addDoor(kind, place);
        }
        if (pen != Pen.NONE) {
            switched.addPen(pen, places.subList(doors, places.size()));
        }
        return switched.temple.build();
    }

    private boolean isBehindAPlainDoor(int place) {
        if (tree.edge(place) == BreadthFirst.NONE) {
            return false;
        }
        Way way = graph.ways[tree.edge(place)];
        return way.isPlain()
                && World.of(base).logic().passage(tree.edge(place)).kind() == Passage.Kind.DOOR
                && base.rooms().get(place).type() == RoomType.EMPTY
                && base.rooms().get(way.from).type() == RoomType.EMPTY;
    }

    private void addDoor(Kind kind, int behind) {
        Passage door = World.of(base).logic().passage(tree.edge(behind));
        if (kind == Kind.ONE_CRYSTAL) {
            bar(door, Condition.switchIs(CRYSTAL, random.nextBoolean() ? "red" : "blue"));
            temple.edit(someRoomsBefore(behind)).lever(CRYSTAL, "red", "blue");
            return;
        }
        String name = "door-" + behind;
        temple.addSwitch(name, "shut", "open");
        bar(door, Condition.switchIs(name, "open"));
        if (kind == Kind.CRYSTALS) {
            temple.edit(door.from()).lever(name, "shut", "open");
            temple.edit(door.to()).lever(name, "shut", "open");
        } else {
            temple.edit(someRoomsBefore(behind)).lever(name, "open");
        }
    }

    private void bar(Passage door, Condition needs) {
        Direction direction = door.direction().orElseThrow();
        temple.edit(door.from()).needs(direction, needs);
        temple.edit(door.to()).needs(direction.opposite(), needs);
    }

    private Position someRoomsBefore(int behind) {
        int place = tree.parent(behind);
        for (int back = random.nextInt(FURTHEST_LEVER); back > 0 && isBehindAPlainDoor(place); back--) {
            place = tree.parent(place);
        }
        return cell(place);
    }

    private void addPen(Pen pen, List<Integer> places) {
        int place = places.stream()
                .filter(each -> graph.waysFrom(each).length == 1)
                .findFirst()
                .orElseThrow();
        temple.addSwitch("pen", "open", "shut");
        temple.edit(cell(graph.start.place)).lever("pen", "open", "shut");
        Direction out = base.exits(cell(place)).get(0).direction().orElseThrow();
        temple.edit(cell(place)).needs(out, Condition.switchIs("pen", "open"));
        if (pen == Pen.WITH_ITS_OWN_LEVER) {
            temple.edit(cell(place)).lever("pen", "open");
        }
    }

    private Position cell(int place) {
        return base.rooms().get(place).position();
    }
}
