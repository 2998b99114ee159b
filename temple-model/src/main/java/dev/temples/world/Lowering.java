package dev.temples.world;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one place where a temple becomes a logic graph. */
final class Lowering {
    private static final int[] NOWHERE = LogicGraph.NONE;

    final Terms terms;
    final List<Passage> passages = new ArrayList<>();
    final List<TempleGraph.Origin> pickupOrigins = new ArrayList<>();
    final List<TempleGraph.Origin> triggerOrigins = new ArrayList<>();
    final Map<String, Integer> pickupOfThing = new HashMap<>();

    private final World world;
    private final Mechanics mechanics;
    private final List<Pickup> pickups = new ArrayList<>();
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<Goal> goals = new ArrayList<>();

    Lowering(World world) {
        this.world = world;
        mechanics = world.temple().mechanics();
        terms = new Terms(mechanics);
    }

    LogicGraph graph() {
        Requirement classicWin = Requirement.both(addEntering(RoomType.BOSS), addEntering(RoomType.MASTER));
        addBrought(mechanics.brings());
        int[] optional = new int[mechanics.mayBring().size()];
        for (int i = 0; i < optional.length; i++) {
            optional[i] = addBrought(List.of(mechanics.mayBring().get(i)));
        }
        addThings(classicWin);
        List<Way> ways = new ArrayList<>();
        for (Place place : world.places()) {
            for (Passage passage : place.ways()) {
                ways.add(way(place, passage));
                passages.add(passage);
            }
        }
        List<WayLock> locks = new ArrayList<>();
        for (Lock lock : world.temple().locks()) {
            locks.add(new WayLock(terms.cost(lock.cost().orElse(null)), places(world.thingOf(lock))));
        }
        Start start = start(optional);
        return new LogicGraph(
                world.places().size(),
                terms.spentItems().size(),
                terms.keptItems(),
                terms.stateCounts(),
                ways,
                locks,
                pickups,
                triggers,
                goals,
                start);
    }

    /** Having been in a type of room is a kept item, which entering hands out. */
    private Requirement addEntering(RoomType type) {
        int mark = terms.kept(type);
        addPickup(origin(null, List.of(), null), mark(mark, NOWHERE, Requirement.ALWAYS));
        return Requirement.item(mark, 1);
    }

    private static Pickup mark(int kept, int[] from, Requirement needs) {
        return new Pickup(from, needs, LogicGraph.FREE, NOWHERE, new int[] {kept}, NOWHERE, Effect.NONE);
    }

    private int addBrought(List<Item> items) {
        return addPickup(
                origin(null, items, null),
                new Pickup(
                        NOWHERE,
                        Requirement.ALWAYS,
                        LogicGraph.FREE,
                        terms.numbers(items, true),
                        terms.numbers(items, false),
                        NOWHERE,
                        Effect.NONE));
    }

    private void addThings(Requirement classicWin) {
        Set<String> openers = new HashSet<>();
        for (Thing thing : world.things()) {
            for (Condition leaf : thing.openedBy().leaves()) {
                if (leaf instanceof Condition.Used used) {
                    openers.add(used.thing());
                }
            }
        }
        for (Thing thing : world.things()) {
            Requirement needs = terms.requirement(thing.condition(), true);
            int[] from = thing.automatic() ? NOWHERE : places(thing);
            if (thing.kind() == Thing.Kind.LOOT) {
                addLoot(thing, from, needs, openers.contains(thing.id()));
            } else if (thing.kind() == Thing.Kind.SWITCH) {
                addSwitch(thing, from, needs, openers.contains(thing.id()));
            } else if (thing.kind() == Thing.Kind.GOAL) {
                for (int place : places(thing)) {
                    goals.add(new Goal(place, world.temple().hasGoal() ? needs : classicWin));
                }
            }
        }
    }

    /** Having opened doors is a kept item too. */
    private void addLoot(Thing thing, int[] from, Requirement needs, boolean opens) {
        List<Item> items = thing.loot().items();
        int[] kept = terms.numbers(items, false);
        Pickup pickup = new Pickup(
                from,
                needs,
                terms.cost(thing.cost().orElse(null)),
                terms.numbers(items, true),
                opens ? Graphs.with(kept, terms.kept(thing.id())) : kept,
                Shops.sells(world, thing) ? new int[] {TempleGraph.BOMB} : NOWHERE,
                terms.effects(thing.sets()).toArray(Effect.NONE));
        pickupOfThing.put(thing.id(), addPickup(origin(thing, items, null), pickup));
    }

    private void addSwitch(Thing thing, int[] from, Requirement needs, boolean opens) {
        boolean onlyOpens = thing.sets().isEmpty() && !thing.automatic();
        if (opens) {
            Pickup use =
                    mark(terms.kept(thing.id()), onlyOpens ? from : NOWHERE, onlyOpens ? needs : Requirement.ALWAYS);
            pickupOfThing.put(thing.id(), addPickup(origin(thing, List.of(), null), use));
        }
        if (!thing.automatic()) {
            for (Setting setting : thing.sets()) {
                List<Effect> effects = terms.effects(List.of(setting));
                addTaking(thing, effects);
                triggers.add(new Trigger(from, needs, effects.toArray(Effect.NONE)));
                triggerOrigins.add(origin(thing, List.of(), setting));
            }
        }
    }

    private void addTaking(Thing thing, List<Effect> effects) {
        Integer pickup = pickupOfThing.get(thing.id());
        if (pickup != null) {
            effects.add(Effect.take(pickup));
        }
    }

    /** What happens as these automatic things act, and the hero arrives in a place. */
    private List<Effect> arriving(List<Thing> acting, Place place) {
        List<Effect> effects = new ArrayList<>();
        for (Thing thing : acting) {
            if (thing.kind() == Thing.Kind.SWITCH) {
                effects.addAll(terms.effects(thing.sets()));
            }
            addTaking(thing, effects);
        }
        RoomType type = place.room().type();
        if (type == RoomType.BOSS || type == RoomType.MASTER) {
            effects.add(Effect.take(
                    type == RoomType.BOSS ? TempleGraph.ENTERED_BOSS_ROOM : TempleGraph.ENTERED_MASTER_ROOM));
        }
        return effects;
    }

    private Way way(Place from, Passage passage) {
        Place to = world.place(passage.to());
        int[] locks =
                passage.locks().isEmpty() ? NOWHERE : new int[passage.locks().size()];
        for (int i = 0; i < locks.length; i++) {
            locks[i] = passage.locks().get(i).index();
        }
        Effect[] effects = arriving(world.acting(passage), to).toArray(Effect.NONE);
        return new Way(from.number(), to.number(), locks, terms.requirement(passage.condition(), true), effects);
    }

    private Start start(int[] optional) {
        Place place = world.place(world.temple().entrance().orElseThrow().position());
        List<Effect> entering = arriving(world.actingAtStart(), place);
        List<Effect> again = new ArrayList<>();
        for (String name : mechanics.resets()) {
            again.add(Effect.set(terms.switchNumber(name), 0));
        }
        again.addAll(entering);
        entering.add(0, Effect.take(TempleGraph.BRINGS));
        return new Start(
                place.number(),
                optional,
                entering.toArray(Effect.NONE),
                mechanics.restart() ? again.toArray(Effect.NONE) : null);
    }

    private int addPickup(TempleGraph.Origin origin, Pickup pickup) {
        pickups.add(pickup);
        pickupOrigins.add(origin);
        return pickups.size() - 1;
    }

    private static TempleGraph.Origin origin(@Nullable Thing thing, List<Item> items, @Nullable Setting setting) {
        return new TempleGraph.Origin(Optional.ofNullable(thing), items, Optional.ofNullable(setting));
    }

    private int[] places(Thing thing) {
        int[] from = new int[thing.rooms().size()];
        for (int i = 0; i < from.length; i++) {
            from[i] = world.place(thing.rooms().get(i)).number();
        }
        return from;
    }
}
