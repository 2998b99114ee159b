package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.model.Dungeon;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A temple's logic graph, shrunk to zones and the links between them. */
final class ZoneLinks {
    final Temple temple;
    final World world;
    final TempleGraph logic;
    final LogicGraph graph;
    final List<Zone> all = new ArrayList<>();
    final Zone start;

    private final Zones numbers;
    private final @Nullable ZoneLink[] linkOfWay;

    ZoneLinks(Temple temple, Atlas atlas) {
        this.temple = temple;
        world = World.of(temple);
        logic = world.logic();
        graph = logic.graph();
        int[] dungeons = dungeonOfEachPlace(world);
        Zones.Builder free = new Zones.Builder(graph.places);
        Zones.Builder any = new Zones.Builder(graph.places);
        for (Way way : graph.ways) {
            any.add(way.from, way.to);
            if (way.locks.length == 0 && way.needs == Requirement.ALWAYS && dungeons[way.from] == dungeons[way.to]) {
                free.add(way.from, way.to);
            }
        }
        numbers = free.build();
        while (all.size() < numbers.count) {
            all.add(new Zone());
        }
        Zones regions = any.build();
        for (Place place : world.places()) {
            Zone zone = at(place.number());
            zone.places.add(place);
            zone.dungeon = dungeons[place.number()];
            zone.region = regions.of(place.number());
        }
        start = at(graph.start.place);
        addContents();
        findPassedThrough(atlas);
        linkOfWay = new ZoneLink[graph.ways.length];
        for (int way = 0; way < linkOfWay.length; way++) {
            linkOfWay[way] = link(way);
        }
    }

    private static int[] dungeonOfEachPlace(World world) {
        Map<String, Integer> numbers = new HashMap<>();
        for (Dungeon dungeon : world.temple().mechanics().dungeons()) {
            numbers.put(dungeon.name(), numbers.size());
        }
        int[] dungeons = new int[world.places().size()];
        for (Place place : world.places()) {
            Optional<Dungeon> dungeon = world.temple().dungeonAt(place.position());
            dungeons[place.number()] =
                    dungeon.isPresent() ? numbers.getOrDefault(dungeon.get().name(), -1) : -1;
        }
        return dungeons;
    }

    Zone at(int place) {
        return all.get(numbers.of(place));
    }

    Zone at(Position place) {
        return at(world.number(place));
    }

    /** The link that begins with a way; null if the way stays in its zone, or leaves one that is passed through. */
    @Nullable
    ZoneLink linkOf(Passage way) {
        Place from = world.place(way.from());
        return linkOf(graph.waysFrom(from.number())[from.ways().indexOf(way)]);
    }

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
                add(trigger.effects, false, at(place));
            }
        }
        for (int way = 0; way < graph.ways.length; way++) {
            Zone from = at(graph.ways[way].from);
            Zone to = at(graph.ways[way].to);
            add(graph.ways[way].effects, from.dungeon >= 0 && from.dungeon != to.dungeon, to);
            if (from != to) {
                from.leaving.add(way);
            }
        }
        add(graph.start.effects, false, start);
        for (Goal goal : graph.goals) {
            at(goal.place()).hasGoal = true;
        }
        for (Thing checkpoint : logic.checkpoints().all()) {
            at(world.landingAt(checkpoint).place().number()).hasCheckpoint = true;
        }
    }

    /** A switch that is put back on leaving a dungeon is no lever of the outside. */
    private void add(Effect[] effects, boolean leavesDungeon, Zone zone) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                add(effect.subject, zone);
            } else if (effect.subject < temple.mechanics().switches().size() && !(leavesDungeon && effect.state == 0)) {
                zone.settings.add(effect);
            }
        }
    }

    /** Loot that refills may be a second pickup too, which is left out. */
    private void add(int pickup, Zone zone) {
        Optional<Thing> thing = logic.pickup(pickup).thing();
        if (thing.isEmpty() || logic.pickupOf(thing.get()) == pickup) {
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
        for (Zone zone : all) {
            Place place = zone.places.get(0);
            boolean isEmpty = zone != start && zone.pickups.isEmpty() && zone.settings.isEmpty() && !zone.hasGoal;
            zone.isPassedThrough =
                    isEmpty && zone.places.size() == 1 && (inDoors.get(place.number()) || atlas.isPassedOver(place));
        }
        for (Way way : graph.ways) {
            if (at(way.to).isPassedThrough && at(way.to) != at(way.from)) {
                at(way.to).isPassedThrough = onward(way) >= 0;
            }
        }
    }

    /** The way on from the zone that this way enters; -1 if there is none, or more than one. */
    private int onward(Way in) {
        int onward = -1;
        for (int way : at(in.to).leaving) {
            if (at(graph.ways[way].to) != at(in.from)) {
                if (onward >= 0) {
                    return -1;
                }
                onward = way;
            }
        }
        return onward;
    }

    private @Nullable ZoneLink link(int first) {
        Way way = graph.ways[first];
        Zone from = at(way.from);
        if (from.isPassedThrough || from == at(way.to)) {
            return null;
        }
        ZoneLink link = new ZoneLink(from, logic.passage(first), way.needs, at(way.to));
        for (int passed = 0; link.to.isPassedThrough; passed++) {
            // A ring of ledges leads nowhere.
            if (passed > all.size()) {
                return null;
            }
            int next = onward(way);
            way = graph.ways[next];
            link.extend(logic.passage(next), way.needs, at(way.to));
        }
        for (ZoneLink known : from.exits) {
            if (known.to == link.to && known.isBarredLike(link)) {
                return known;
            }
        }
        if (link.to == from) {
            return null;
        }
        from.exits.add(link);
        return link;
    }
}
