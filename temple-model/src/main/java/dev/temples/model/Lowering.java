package dev.temples.model;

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
import java.util.ArrayList;
import java.util.Arrays;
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

    final Temple temple;
    final Terms terms;
    final List<Passage> passages = new ArrayList<>();
    final List<TempleGraph.Origin> pickupOrigins = new ArrayList<>();
    final List<TempleGraph.Origin> triggerOrigins = new ArrayList<>();
    final int[] pickupOfPlace;
    final Map<String, Integer> pickupOfThing = new HashMap<>();

    private final List<Pickup> pickups = new ArrayList<>();
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<Goal> goals = new ArrayList<>();
    /** What entering each place does. */
    private final Effect[][] arrivals;

    Lowering(Temple temple) {
        this.temple = temple;
        terms = new Terms(temple.mechanics());
        pickupOfPlace = new int[temple.rooms().size()];
        arrivals = new Effect[pickupOfPlace.length][];
    }

    LogicGraph graph() {
        Requirement classicWin = Requirement.both(addEntering(RoomType.BOSS), addEntering(RoomType.MASTER));
        addBrought(temple.mechanics().brings());
        int[] optional = new int[temple.mechanics().mayBring().size()];
        for (int i = 0; i < optional.length; i++) {
            optional[i] = addBrought(List.of(temple.mechanics().mayBring().get(i)));
        }
        for (int place = 0; place < arrivals.length; place++) {
            addRoom(place, classicWin);
        }
        if (temple.map().isPresent()) {
            addThings(temple.things());
        }
        int[][] openedFrom = new int[temple.locks().size()][];
        Arrays.fill(openedFrom, NOWHERE);
        List<Way> ways = new ArrayList<>();
        for (int place = 0; place < arrivals.length; place++) {
            List<Passage> exits = temple.exitsOf(place);
            for (int i = 0; i < exits.size(); i++) {
                Passage passage = exits.get(i);
                ways.add(way(place, passage, openedFrom));
                passages.add(passage);
            }
        }
        List<WayLock> locks = new ArrayList<>();
        for (Lock lock : temple.locks()) {
            int[] from = lock.thing().isPresent() ? places(lock.thing().get()) : openedFrom[lock.index()];
            locks.add(new WayLock(terms.cost(lock.cost().orElse(null)), from));
        }
        Start start = start(optional);
        return new LogicGraph(
                arrivals.length,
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
        addPickup(
                origin(null, null, List.of(), null),
                new Pickup(
                        NOWHERE, Requirement.ALWAYS, LogicGraph.FREE, NOWHERE, new int[] {mark}, NOWHERE, Effect.NONE));
        return Requirement.item(mark, 1);
    }

    private int addBrought(List<Item> items) {
        return addPickup(
                origin(null, null, items, null),
                new Pickup(
                        NOWHERE,
                        Requirement.ALWAYS,
                        LogicGraph.FREE,
                        terms.numbers(items, true),
                        terms.numbers(items, false),
                        NOWHERE,
                        Effect.NONE));
    }

    private void addRoom(int place, Requirement classicWin) {
        Room room = temple.rooms().get(place);
        RoomMechanics own = room.mechanics();
        RoomType type = room.type();
        pickupOfPlace[place] = room.hasSomethingToTake() ? addLoot(room, place) : -1;
        arrivals[place] = Effect.NONE;
        if (type == RoomType.BOSS || type == RoomType.MASTER || !own.isEmpty()) {
            List<Effect> arrival = terms.effects(own.onEnter());
            if (own.automatic()) {
                arrival.add(Effect.take(pickupOfPlace[place]));
            }
            if (type == RoomType.BOSS || type == RoomType.MASTER) {
                arrival.add(Effect.take(
                        type == RoomType.BOSS ? TempleGraph.ENTERED_BOSS_ROOM : TempleGraph.ENTERED_MASTER_ROOM));
            }
            arrivals[place] = arrival.toArray(Effect.NONE);
            addLevers(room, place);
        }
        if (type == temple.exitType()) {
            goals.add(new Goal(place, type == RoomType.GOAL ? terms.requirement(own.needs(), true) : classicWin));
        }
    }

    private int addLoot(Room room, int place) {
        RoomMechanics own = room.mechanics();
        List<Item> items = room.loot().items();
        return addPickup(
                origin(room, null, items, null),
                new Pickup(
                        own.automatic() ? NOWHERE : new int[] {place},
                        terms.requirement(Wiring.neededBy(own.lock()).and(own.needs()), true),
                        terms.cost(Wiring.spentBy(own.lock())),
                        terms.numbers(items, true),
                        terms.numbers(items, false),
                        room.type() == RoomType.SHOP ? new int[] {TempleGraph.BOMB} : NOWHERE,
                        terms.effects(own.onTake()).toArray(Effect.NONE)));
    }

    private void addLevers(Room room, int place) {
        Requirement needs = terms.requirement(room.mechanics().needs(), true);
        for (Lever lever : room.mechanics().levers()) {
            for (String state : lever.states()) {
                Setting setting = new Setting(lever.switchName(), state);
                triggers.add(new Trigger(new int[] {place}, needs, new Effect[] {terms.effect(setting)}));
                triggerOrigins.add(origin(room, null, List.of(), setting));
            }
        }
    }

    private void addThings(List<Thing> things) {
        Set<String> openers = new HashSet<>();
        for (Thing thing : things) {
            for (Condition leaf : thing.openedBy().leaves()) {
                if (leaf instanceof Condition.Used used) {
                    openers.add(used.thing());
                }
            }
        }
        for (Thing thing : things) {
            Requirement needs = terms.requirement(Wiring.neededBy(thing.lock()).and(thing.needs()), true);
            int[] from = thing.automatic() ? NOWHERE : places(thing);
            if (thing.kind() == Thing.Kind.LOOT) {
                addLoot(thing, from, needs, openers.contains(thing.id()));
            } else if (thing.kind() == Thing.Kind.SWITCH) {
                addSwitch(thing, from, needs, openers.contains(thing.id()));
            } else if (thing.kind() == Thing.Kind.GOAL) {
                for (int place : places(thing)) {
                    goals.add(new Goal(place, needs));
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
                terms.cost(Wiring.spentBy(thing.lock())),
                terms.numbers(items, true),
                opens ? Graphs.with(kept, terms.kept(thing.id())) : kept,
                NOWHERE,
                terms.effects(thing.sets()).toArray(Effect.NONE));
        pickupOfThing.put(thing.id(), addPickup(origin(null, thing, items, null), pickup));
    }

    private void addSwitch(Thing thing, int[] from, Requirement needs, boolean opens) {
        boolean onlyOpens = thing.sets().isEmpty() && !thing.automatic();
        if (opens) {
            Pickup use = new Pickup(
                    onlyOpens ? from : NOWHERE,
                    onlyOpens ? needs : Requirement.ALWAYS,
                    LogicGraph.FREE,
                    NOWHERE,
                    new int[] {terms.kept(thing.id())},
                    NOWHERE,
                    Effect.NONE);
            pickupOfThing.put(thing.id(), addPickup(origin(null, thing, List.of(), null), use));
        }
        if (!thing.automatic()) {
            for (Setting setting : thing.sets()) {
                List<Effect> effects = terms.effects(List.of(setting));
                addTaking(thing, effects);
                triggers.add(new Trigger(from, needs, effects.toArray(Effect.NONE)));
                triggerOrigins.add(origin(null, thing, List.of(), setting));
            }
        }
    }

    private void addTaking(Thing thing, List<Effect> effects) {
        Integer pickup = pickupOfThing.get(thing.id());
        if (pickup != null) {
            effects.add(Effect.take(pickup));
        }
    }

    private void addActing(Thing thing, List<Effect> effects) {
        if (thing.automatic()) {
            if (thing.kind() == Thing.Kind.SWITCH) {
                effects.addAll(terms.effects(thing.sets()));
            }
            addTaking(thing, effects);
        }
    }

    private Way way(int from, Passage passage, int[][] openedFrom) {
        int to = place(passage.to());
        int[] locks =
                passage.locks().isEmpty() ? NOWHERE : new int[passage.locks().size()];
        for (int i = 0; i < locks.length; i++) {
            Lock lock = passage.locks().get(i);
            locks[i] = lock.index();
            if (lock.thing().isEmpty() && (!lock.isShortcut() || lock.near().equals(passage.from()))) {
                openedFrom[locks[i]] = Graphs.with(openedFrom[locks[i]], from);
            }
        }
        Effect[] effects = arrivals[to];
        if (!passage.things().isEmpty()) {
            List<Effect> acting = new ArrayList<>();
            for (Thing thing : passage.things()) {
                addActing(thing, acting);
            }
            effects = acting.toArray(Effect.NONE);
        }
        return new Way(from, to, locks, terms.requirement(passage.condition(), true), effects);
    }

    private Start start(int[] optional) {
        int place = place(temple.entrance().orElseThrow().position());
        List<Effect> entering = new ArrayList<>(Arrays.asList(arrivals[place]));
        if (temple.map().isPresent()) {
            for (String id : temple.map().get().startEnters()) {
                addActing(temple.thing(id).orElseThrow(), entering);
            }
        }
        List<Effect> again = new ArrayList<>();
        for (String name : temple.mechanics().resets()) {
            again.add(Effect.set(terms.switchNumber(name), 0));
        }
        again.addAll(entering);
        entering.add(0, Effect.take(TempleGraph.BRINGS));
        return new Start(
                place,
                optional,
                entering.toArray(Effect.NONE),
                temple.mechanics().restart() ? again.toArray(Effect.NONE) : null);
    }

    private int addPickup(TempleGraph.Origin origin, Pickup pickup) {
        pickups.add(pickup);
        pickupOrigins.add(origin);
        return pickups.size() - 1;
    }

    private static TempleGraph.Origin origin(
            @Nullable Room room, @Nullable Thing thing, List<Item> items, @Nullable Setting setting) {
        return new TempleGraph.Origin(
                Optional.ofNullable(room), Optional.ofNullable(thing), items, Optional.ofNullable(setting));
    }

    private int place(Position room) {
        int place = temple.number(room);
        if (place < 0) {
            throw new IllegalStateException(temple.id() + " has no room at " + room);
        }
        return place;
    }

    private int[] places(Thing thing) {
        int[] from = new int[thing.rooms().size()];
        for (int i = 0; i < from.length; i++) {
            from[i] = place(thing.rooms().get(i));
        }
        return from;
    }
}
