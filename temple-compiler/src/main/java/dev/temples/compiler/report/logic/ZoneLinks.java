package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.model.Condition;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A temple's logic graph, shrunk to zones and the links between them. */
final class ZoneLinks {
    final TempleGraph logic;
    final LogicGraph graph;
    final Zone[] all;
    final int start;

    private final Temple temple;
    private final Zones zones;

    /** For each zone, the ways that leave it for another. */
    private final List<List<Integer>> leaving = new ArrayList<>();

    private final @Nullable ZoneLink[] linkOfWay;

    ZoneLinks(Temple temple, Atlas atlas) {
        this.temple = temple;
        logic = World.of(temple).logic();
        graph = logic.graph();
        Map<String, Integer> numbers = new HashMap<>();
        temple.mechanics().dungeons().forEach(dungeon -> numbers.put(dungeon.name(), numbers.size()));
        int[] dungeons = new int[graph.places];
        Arrays.setAll(
                dungeons,
                place -> temple.dungeonAt(temple.rooms().get(place).position())
                        .map(dungeon -> numbers.get(dungeon.name()))
                        .orElse(-1));
        Zones.Builder free = new Zones.Builder(graph.places);
        Zones.Builder any = new Zones.Builder(graph.places);
        for (Way way : graph.ways) {
            any.add(way.from, way.to);
            if (way.locks.length == 0 && way.needs == Requirement.ALWAYS && dungeons[way.from] == dungeons[way.to]) {
                free.add(way.from, way.to);
            }
        }
        zones = free.build();
        Zones regions = any.build();
        all = new Zone[zones.count];
        for (int zone = 0; zone < all.length; zone++) {
            all[zone] = new Zone();
            leaving.add(new ArrayList<>());
        }
        for (int place = 0; place < graph.places; place++) {
            at(place).places.add(place);
            at(place).dungeon = dungeons[place];
            at(place).region = regions.of(place);
        }
        start = of(graph.start.place);
        linkOfWay = new ZoneLink[graph.ways.length];
        addContents();
        findPassedThrough(atlas);
        for (int zone = 0; zone < all.length; zone++) {
            for (int way : all[zone].isPassedThrough ? List.<Integer>of() : leaving.get(zone)) {
                linkOfWay[way] = link(zone, way);
            }
        }
    }

    int of(int place) {
        return zones.of(place);
    }

    private Zone at(int place) {
        return all[zones.of(place)];
    }

    /** The link that begins with a way; null if the way stays in its zone, or leaves one that is passed through. */
    @Nullable
    ZoneLink linkOf(int way) {
        return linkOfWay[way];
    }

    private void addContents() {
        for (int pickup = 0; pickup < graph.pickups.length; pickup++) {
            for (int place : graph.pickups[pickup].places) {
                add(pickup, at(place));
            }
        }
        for (Trigger trigger : graph.triggers) {
            for (int place : trigger.places) {
                add(trigger.effects, at(place));
            }
        }
        for (int number = 0; number < graph.ways.length; number++) {
            Way way = graph.ways[number];
            // A switch that is put back on leaving a dungeon is no lever of the outside.
            boolean leaves = at(way.from).dungeon >= 0 && at(way.from).dungeon != at(way.to).dungeon;
            add(
                    leaves
                            ? Arrays.stream(way.effects)
                                    .filter(effect -> effect.state != 0)
                                    .toArray(Effect[]::new)
                            : way.effects,
                    at(way.to));
            if (of(way.from) != of(way.to)) {
                leaving.get(of(way.from)).add(number);
            }
        }
        add(graph.start.effects, all[start]);
        for (Goal goal : graph.goals) {
            at(goal.place()).hasGoal = true;
        }
    }

    private void add(Effect[] effects, Zone zone) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                add(effect.subject, zone);
            } else if (effect.subject < temple.mechanics().switches().size()) {
                zone.settings.add(effect);
            }
        }
    }

    /** Loot that refills may be a second pickup too, which is left out. */
    private void add(int pickup, Zone zone) {
        if (logic.pickup(pickup).thing().map(logic::pickupOf).orElse(pickup) == pickup
                && !zone.pickups.contains(pickup)) {
            zone.pickups.add(pickup);
        }
    }

    /** An empty pit, ledge, door or barred floor is passed through if each way in has just one zone to go on to. */
    private void findPassedThrough(Atlas atlas) {
        BitSet inDoors = new BitSet();
        for (int way = 0; way < graph.ways.length; way++) {
            for (Thing thing : logic.passage(way).things()) {
                if (thing.kind() == Thing.Kind.DOOR) {
                    inDoors.set(graph.ways[way].to);
                }
            }
        }
        for (int zone = 0; zone < all.length; zone++) {
            int place = all[zone].places.get(0);
            all[zone].isPassedThrough = zone != start
                    && all[zone].isEmpty()
                    && all[zone].places.size() == 1
                    && (inDoors.get(place)
                            || atlas.isPassedOver(World.of(temple).places().get(place)));
        }
        for (Way way : graph.ways) {
            int zone = of(way.to);
            if (all[zone].isPassedThrough && zone != of(way.from)) {
                all[zone].isPassedThrough = onward(zone, of(way.from)) >= 0;
            }
        }
    }

    /** The way on from a zone for a hero who came from another; -1 if there is none, or more than one. */
    private int onward(int zone, int cameFrom) {
        int onward = -1;
        for (int way : leaving.get(zone)) {
            if (of(graph.ways[way].to) != cameFrom) {
                if (onward >= 0) {
                    return -1;
                }
                onward = way;
            }
        }
        return onward;
    }

    private @Nullable ZoneLink link(int from, int first) {
        List<Lock> locks = new ArrayList<>(logic.passage(first).locks());
        Condition condition = logic.passage(first).condition();
        Requirement needs = graph.ways[first].needs;
        int way = first;
        for (int passed = 0; at(graph.ways[way].to).isPassedThrough; passed++) {
            // A ring of ledges leads nowhere.
            if (passed > all.length) {
                return null;
            }
            way = onward(of(graph.ways[way].to), of(graph.ways[way].from));
            locks.addAll(logic.passage(way).locks());
            condition = condition.and(logic.passage(way).condition());
            needs = Requirement.both(needs, graph.ways[way].needs);
        }
        ZoneLink link = new ZoneLink(from, of(graph.ways[way].to), locks, condition, needs, first, way);
        for (ZoneLink known : all[from].exits) {
            if (known.to == link.to && known.isBarredLike(link)) {
                return known;
            }
        }
        if (link.to == from) {
            return null;
        }
        all[from].exits.add(link);
        return link;
    }

    int place(Position room) {
        return World.of(temple).number(room);
    }
}
