package dev.temples.world;

import dev.temples.internal.Graphs;
import dev.temples.logic.Aims;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.Start;
import dev.temples.logic.Stock;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Lock;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one place where a temple becomes a logic graph. */
final class Lowering {
    private static final int[] NOWHERE = LogicGraph.NONE;

    final Terms terms;
    final Pickups pickups;
    final Checkpoints checkpoints;
    final List<Passage> passages = new ArrayList<>();
    final List<TempleGraph.Origin> triggerOrigins = new ArrayList<>();
    /** For each restart, where it leads; empty for one in place. */
    final List<Optional<Landing>> landings = new ArrayList<>();

    private final World world;
    private final Temple temple;
    private final Mechanics mechanics;
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<Goal> goals = new ArrayList<>();
    private final List<Restart> restarts = new ArrayList<>();
    private final BitSet unmissable = new BitSet();
    private final BitSet finales = new BitSet();

    Lowering(World world) {
        this.world = world;
        temple = world.temple();
        mechanics = temple.mechanics();
        terms = new Terms(temple);
        pickups = new Pickups(world, terms);
        checkpoints = new Checkpoints(world, terms.stateCounts);
    }

    LogicGraph graph() {
        Requirement classicWin = Requirement.both(addEntering(RoomType.BOSS), addEntering(RoomType.MASTER));
        pickups.addBrought(mechanics.brings());
        int[] optional = pickups.addOptional(mechanics.mayBring());
        addThings(classicWin);
        // What entering each place does. That is all that most ways do.
        Effect[][] arrivals = new Effect[world.places().size()][];
        for (Place place : world.places()) {
            arrivals[place.number()] = arriving(new ArrayList<>(), place.arrival(), place);
        }
        List<Way> ways = new ArrayList<>();
        for (Place place : world.places()) {
            for (Passage passage : place.ways()) {
                ways.add(way(place, passage, arrivals));
                passages.add(passage);
            }
        }
        List<WayLock> locks = new ArrayList<>();
        for (Lock lock : temple.locks()) {
            Thing door = world.thingOf(lock);
            locks.add(new WayLock(pickups.cost(door), door.price(), places(door)));
        }
        if (mechanics.restart()) {
            addRestarts();
        }
        Landing start = world.start();
        List<Effect> bringing = new ArrayList<>(List.of(Effect.take(TempleGraph.BRINGS)));
        Effect[] starting = arriving(bringing, start.acting(), start.place());
        return new LogicGraph(
                world.places().size(),
                stocks(),
                terms.keptItems(),
                checkpoints.stateCounts(),
                ways,
                locks,
                pickups.all,
                triggers,
                goals,
                new Start(start.place().number(), optional, restarts, starting),
                new Aims(mechanics.endless(), Graphs.members(unmissable), Graphs.members(finales)));
    }

    /** An item is wasted wherever its name means it. */
    private List<Stock> stocks() {
        List<Stock> stocks = new ArrayList<>();
        for (ScopedItem item : terms.spent) {
            Holding holding = mechanics.holding(item.item());
            BitSet wastedIn = new BitSet();
            for (Place place : holding.wastable() ? world.places() : List.<Place>of()) {
                wastedIn.set(place.number(), item.equals(ScopedItem.at(temple, place.position(), item.item())));
            }
            stocks.add(new Stock(holding.max().orElse(Stock.NO_MAX), wastedIn));
        }
        return stocks;
    }

    /** Having been in a type of room is a kept item, which entering hands out. */
    private Requirement addEntering(RoomType type) {
        int mark = terms.kept(type);
        pickups.addMark(null, NOWHERE, Requirement.ALWAYS, mark);
        return Requirement.item(mark, 1);
    }

    private void addThings(Requirement classicWin) {
        Set<String> openers = new HashSet<>();
        for (Thing thing : temple.things()) {
            for (Condition leaf : thing.openedBy().leaves()) {
                if (leaf instanceof Condition.Used used) {
                    openers.add(used.thing());
                }
            }
        }
        for (Thing thing : world.things()) {
            Requirement needs = terms.requirement(thing.condition(), thing.tile(), true);
            if (thing.isLoot()) {
                int pickup = pickups.addLoot(
                        thing, thing.automatic() ? NOWHERE : places(thing), needs, openers.contains(thing.id()));
                unmissable.set(pickup, thing.availability() == Availability.UNMISSABLE);
            } else if (thing.kind() == Thing.Kind.SWITCH) {
                addSwitch(thing, needs, openers.contains(thing.id()));
            } else if (thing.kind() == Thing.Kind.FINALE) {
                finales.set(pickups.addMark(thing, NOWHERE, Requirement.ALWAYS));
            } else if (thing.kind() == Thing.Kind.GOAL) {
                for (int place : places(thing)) {
                    goals.add(new Goal(place, temple.hasGoal() ? needs : classicWin));
                }
            }
        }
    }

    private void addSwitch(Thing thing, Requirement needs, boolean opens) {
        int[] from = places(thing);
        boolean onlyOpens = thing.sets().isEmpty() && !thing.automatic();
        if (opens) {
            pickups.addMark(
                    thing, onlyOpens ? from : NOWHERE, onlyOpens ? needs : Requirement.ALWAYS, terms.kept(thing.id()));
        }
        if (!thing.automatic()) {
            for (Setting setting : thing.sets()) {
                List<Effect> effects = terms.effects(List.of(setting));
                addTaking(thing, effects);
                triggers.add(new Trigger(from, needs, effects.toArray(Effect.NONE)));
                triggerOrigins.add(new TempleGraph.Origin(Optional.of(thing), List.of(), Optional.of(setting)));
            }
        }
    }

    private void addTaking(Thing thing, List<Effect> effects) {
        Integer pickup = pickups.ofThing.get(thing.id());
        if (pickup != null) {
            effects.add(Effect.take(pickup));
        }
    }

    /** Loot sets its switches only when it is really taken, so its pickup does that. */
    private void addActing(Thing thing, List<Effect> effects) {
        if (thing.kind() == Thing.Kind.CHECKPOINT) {
            effects.addAll(checkpoints.setting(thing));
        } else if (!thing.isLoot()) {
            effects.addAll(terms.effects(thing.sets()));
        }
        addTaking(thing, effects);
    }

    /** These effects, then those of the things that act, and then the mark of having entered the place. */
    private Effect[] arriving(List<Effect> effects, List<Thing> acting, Place place) {
        for (Thing thing : acting) {
            addActing(thing, effects);
        }
        RoomType type = place.room().type();
        if (type == RoomType.BOSS || type == RoomType.MASTER) {
            effects.add(Effect.take(
                    type == RoomType.BOSS ? TempleGraph.ENTERED_BOSS_ROOM : TempleGraph.ENTERED_MASTER_ROOM));
        }
        return effects.toArray(Effect.NONE);
    }

    private void addLeaving(Optional<Dungeon> left, Position to, List<Effect> effects) {
        if (left.isPresent() && !left.equals(temple.dungeonAt(to))) {
            effects.addAll(terms.resets(left.get().resets()));
        }
    }

    private Way way(Place from, Passage passage, Effect[][] arrivals) {
        int to = world.place(passage.to()).number();
        int[] locks =
                passage.locks().isEmpty() ? NOWHERE : new int[passage.locks().size()];
        for (int i = 0; i < locks.length; i++) {
            locks[i] = passage.locks().get(i).index();
        }
        boolean onlyArrives = mechanics.dungeons().isEmpty()
                && passage.things().isEmpty()
                && passage.onPass().isEmpty();
        Requirement needs = terms.requirement(passage.condition(), passage.from(), true);
        return new Way(from.number(), to, locks, needs, onlyArrives ? arrivals[to] : effects(passage));
    }

    /** A step into an automatic warp is two journeys, each of which may leave a dungeon. */
    private Effect[] effects(Passage passage) {
        List<Effect> effects = terms.effects(passage.onPass());
        Position entered = passage.kind() == Passage.Kind.WARP ? passage.from() : passage.next();
        addLeaving(temple.dungeonAt(passage.from()), entered, effects);
        for (Thing thing : world.acting(passage)) {
            addActing(thing, effects);
            if (thing.kind() == Thing.Kind.WARP) {
                addLeaving(temple.dungeonAt(entered), passage.to(), effects);
            }
        }
        return arriving(effects, List.of(), world.place(passage.to()));
    }

    private void addRestarts() {
        if (mechanics.restartsInPlace()) {
            Effect[] resets = terms.resets(mechanics.resets()).toArray(Effect.NONE);
            restarts.add(new Restart(null, Requirement.ALWAYS, Restart.STAY, resets));
            landings.add(Optional.empty());
            return;
        }
        // A dungeon that has no bearing on restarts goes with the outside.
        Map<Optional<Dungeon>, BitSet> parts = new LinkedHashMap<>();
        for (Place place : world.places()) {
            Optional<Dungeon> here = temple.dungeonAt(place.position());
            boolean bears = here.isPresent()
                    && (here.get().restartAt().isPresent()
                            || !here.get().resets().isEmpty());
            Optional<Dungeon> part = bears ? here : Optional.empty();
            BitSet places = parts.getOrDefault(part, new BitSet());
            places.set(place.number());
            parts.put(part, places);
        }
        for (Map.Entry<Optional<Dungeon>, BitSet> part : parts.entrySet()) {
            addRestarts(parts.size() == 1 ? null : part.getValue(), part.getKey());
        }
    }

    private void addRestarts(@Nullable BitSet from, Optional<Dungeon> part) {
        Optional<Landing> own = part.isPresent() ? world.restartOf(part.get()) : Optional.empty();
        if (own.isPresent()) {
            addRestart(from, part, Requirement.ALWAYS, own.get());
            return;
        }
        addRestart(from, part, checkpoints.being(Optional.empty()), world.start());
        for (Thing checkpoint : checkpoints.all()) {
            addRestart(from, part, checkpoints.being(Optional.of(checkpoint)), world.landingAt(checkpoint));
        }
    }

    private void addRestart(@Nullable BitSet from, Optional<Dungeon> part, Requirement needs, Landing landing) {
        List<Effect> effects = terms.resets(mechanics.resets());
        addLeaving(part, landing.position(), effects);
        restarts.add(new Restart(
                from, needs, landing.place().number(), arriving(effects, landing.acting(), landing.place())));
        landings.add(Optional.of(landing));
    }

    private int[] places(Thing thing) {
        int[] from = new int[thing.rooms().size()];
        for (int i = 0; i < from.length; i++) {
            from[i] = world.place(thing.rooms().get(i)).number();
        }
        return from;
    }
}
