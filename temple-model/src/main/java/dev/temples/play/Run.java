package dev.temples.play;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Availability;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.Refusal;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.Walk.Leg;
import dev.temples.world.Landing;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * One hero's walk through one temple. Its moves are those of {@link Hero}, which the solver proves safe. Fights are all
 * that it adds, and whatever a fight holds back, {@link #fight} frees. A run is for one thread at a time.
 */
public final class Run {
    private static final List<Passage.Kind> LINKS =
            List.of(Passage.Kind.STAIRS, Passage.Kind.TELEPORT, Passage.Kind.PIT);
    private static final String NO_LINK = "No stairs, pit or teleport lead on from here.";

    private final Temple temple;
    private final World world;
    private final Walk walk;
    private final Fights fights;
    private final SaveCodec codec;
    private final Progress progress;
    private final Outcome arrival;
    private Save save;

    private Run(Temple temple, Fights fights, Save save, Optional<List<Item>> brought) {
        this.temple = temple;
        this.fights = fights;
        world = World.of(temple);
        walk = Walk.of(temple);
        codec = new SaveCodec(temple);
        Resumption resumption = Resumption.of(codec, save, brought);
        this.save = resumption.save();
        progress = resumption.progress();
        List<Event> events = new ArrayList<>();
        resumption.event().ifPresent(events::add);
        arrival = conclude(events, progress.arrival, true);
    }

    /**
     * Walks in, or carries on where the save stands in this temple. Each monster, miniboss and boss room is one fight,
     * once a run. If the temple has changed since the save, the first event of {@link #arrival} says what became of the
     * run.
     *
     * @param save the hero's save, or {@link Save#NEW}
     * @throws SaveException if the saved run cannot have been played in this layout
     * @throws IllegalArgumentException unless the temple has exactly one entrance
     */
    public static Run enter(Temple temple, Save save) {
        return new Run(temple, Fights.OF_ROOMS, save, Optional.empty());
    }

    /**
     * As {@link #enter(Temple, Save)}, for a hero who comes with a part of the temple's {@code mayBring}. A run that
     * resumes keeps what it started with.
     *
     * @throws IllegalArgumentException if {@code mayBring} lacks one of the items, since no proof would cover the run
     */
    public static Run enter(Temple temple, Save save, List<Item> brought) {
        return new Run(temple, Fights.OF_ROOMS, save, Optional.of(brought));
    }

    /** As {@link #enter(Temple, Save)}, but the fights are the player's quests on this board, and floors wake. */
    public static Run enter(Temple temple, Player player, QuestBoard board, Save save) {
        return new Run(temple, new BoardFights(player, board), save, Optional.empty());
    }

    /** As {@link #enter(Temple, Save, List)}, with a quest board. */
    public static Run enter(Temple temple, Player player, QuestBoard board, Save save, List<Item> brought) {
        return new Run(temple, new BoardFights(player, board), save, Optional.of(brought));
    }

    /** What happened on {@link #enter entering}, such as the floor waking. */
    public Outcome arrival() {
        return arrival;
    }

    /** Leaves by a door. On a map, steps to the next tile. */
    public Outcome go(Direction direction) {
        return follow(walk.toward(hero(), position(), direction), walk.noWay(direction));
    }

    /**
     * Goes to a room by whichever door, link or passage leads there. On a map, walks to any tile of the hero's area, or
     * of one that a single step leads into, or to a tile diagonally beside the hero.
     */
    public Outcome goTo(Position place) {
        return follow(walk.to(hero(), position(), place), "There is no way there.");
    }

    /**
     * Tells the run where the middle of the hero's body now is, in a level's pixels. What it passed since the last call
     * acts, and {@link #position} is then the nearest whole pixel at which it can be, or where a warp has put it.
     *
     * @throws IllegalStateException unless the temple is a map whose {@code hero} has a body
     */
    public Outcome goTo(String level, double x, double y) {
        return follow(walk.to(hero(), position(), level, x, y), "There is no way there.");
    }

    /** Climbs the room's stairs, rides its teleport or falls down its pit. */
    public Outcome travel() {
        return byExit(way -> LINKS.contains(way.kind()), Move.Go::new, NO_LINK);
    }

    /** Opens a door's lock, a cracked wall or a shortcut. On a map, unlocks the door on the next tile. */
    public Outcome open(Direction direction) {
        return openFirstLeg(walk.toward(hero(), position(), direction), walk.noWay(direction));
    }

    /** Opens the lock on the way to a room, such as a passage's, or on the step onto a tile. */
    public Outcome openTo(Position place) {
        return openFirstLeg(walk.to(hero(), position(), place), "No door leads there.");
    }

    /** Opens the lock on the room's stairs or teleport. */
    public Outcome openStairs() {
        return byExit(way -> LINKS.contains(way.kind()), Move.Open::new, NO_LINK);
    }

    /** Takes the room's loot or a drop that lies there, or shops. Loot with a lock or a price is paid for. */
    public Outcome take() {
        return make(new Move.Take(hero().position()));
    }

    /** Puts a switch into a state, with a lever of this room, or with a map's switch that is in the hero's area. */
    public Outcome set(Setting setting) {
        List<Action> levers = new ArrayList<>();
        for (int trigger : state().graph.triggersAt(state().place())) {
            if (world.logic().trigger(trigger).setting().equals(Optional.of(setting))) {
                levers.add(Action.trigger(trigger));
            }
        }
        return levers.isEmpty()
                ? make(new Move.Set(hero().position(), setting))
                : makeBest(GraphMoves.moves(temple, state().place(), levers));
    }

    /** As {@link #set(Setting)}, for a generated constant. */
    public Outcome set(Supplier<Setting> state) {
        return set(state.get());
    }

    /** Uses up one of a wastable item for nothing: shoots it, drops it or sells it. */
    public Outcome waste(Item item) {
        return make(new Move.Waste(hero().position(), item));
    }

    /** Dies, or saves and quits, where the temple has {@code restart}. {@link Event.Respawned} says where that leads. */
    public Outcome restart() {
        return make(hero().restart().orElse(new Move.Restart(hero().position(), hero().position())));
    }

    /** Takes or buys loot on a map, or defeats an enemy, given as its generated constant or as {@code () -> thing}. */
    public Outcome take(Supplier<Thing> loot) {
        return make(new Move.Collect(hero().position(), loot.get()));
    }

    /** Unlocks a door or a warp on a map. */
    public Outcome open(Supplier<Thing> door) {
        return make(new Move.Unlock(hero().position(), door.get()));
    }

    /** Uses a switch on a map. One with several states goes to the next of them, in a ring. */
    public Outcome use(Supplier<Thing> lever) {
        List<Setting> states = world.thing(lever.get().id()).map(Thing::sets).orElse(List.of());
        int next = 0;
        for (Setting now : hero().switches()) {
            next = states.contains(now) ? (states.indexOf(now) + 1) % states.size() : next;
        }
        return make(new Move.Use(
                hero().position(), lever.get(), states.isEmpty() ? Optional.empty() : Optional.of(states.get(next))));
    }

    /** Uses a switch on a map to choose this one of its states. */
    public Outcome use(Supplier<Thing> lever, Supplier<Setting> state) {
        return make(new Move.Use(hero().position(), lever.get(), Optional.of(state.get())));
    }

    /** Rides a warp on a map. An automatic one acts when the hero steps into it. */
    public Outcome ride(Supplier<Thing> warp) {
        Predicate<Passage> rides = way -> way.kind() == Passage.Kind.WARP
                && way.things().get(0).id().equals(warp.get().id());
        Predicate<Passage> fromHere = rides.and(way -> walk.startsAt(way, position()));
        return byExit(
                exits().stream().anyMatch(fromHere) ? fromHere : rides,
                Move.Go::new,
                warp.get().name() + " cannot be ridden from here.");
    }

    private Outcome byExit(Predicate<Passage> wanted, Function<Passage, Move> move, String noWay) {
        List<Move> moves = exits().stream().filter(wanted).map(move).collect(Collectors.toList());
        return moves.isEmpty() ? noWay(noWay) : makeBest(moves);
    }

    private Outcome openFirstLeg(List<List<Leg>> routes, String noWay) {
        List<Passage> ways = new ArrayList<>();
        routes.forEach(route ->
                route.stream().flatMap(leg -> leg.way().stream()).findFirst().ifPresent(ways::add));
        return byExit(ways::contains, Move.Open::new, routes.isEmpty() ? noWay : "No door leads there.");
    }

    /** The first that is legal, else the first, whose refusal says why. */
    private Outcome makeBest(List<Move> moves) {
        return make(moves.stream()
                .filter(move -> refusal(move).isEmpty())
                .findFirst()
                .orElse(moves.get(0)));
    }

    private Outcome noWay(String sentence) {
        return isOver() ? Refusals.ALREADY_WON : Refusals.noWay(hero(), sentence);
    }

    /** Takes the first route that is legal throughout, as far as a win. */
    private Outcome follow(List<List<Leg>> routes, String noWay) {
        if (routes.isEmpty() || isOver()) {
            return noWay(noWay);
        }
        for (List<Leg> route : routes) {
            if (refusal(route).isEmpty()) {
                List<Event> events = new ArrayList<>();
                for (int i = 0; i < route.size() && !isOver(); i++) {
                    events.addAll(step(route.get(i)).events());
                }
                return new Outcome.Done(events);
            }
        }
        return refusal(routes.get(0)).orElseThrow();
    }

    private Optional<Outcome.Refused> refusal(List<Leg> route) {
        Hero hero = hero();
        for (Leg leg : route) {
            if (leg.way().isPresent() && !hero.isOver()) {
                Move move = new Move.Go(leg.way().get());
                Optional<Outcome.Refused> refusal = refusal(hero, move);
                if (refusal.isPresent()) {
                    return refusal;
                }
                hero = hero.after(move);
            }
        }
        return Optional.empty();
    }

    private Outcome step(Leg leg) {
        if (leg.way().isPresent()) {
            return perform(new Move.Go(leg.way().get()), Optional.of(leg.end()));
        }
        progress.unplayed &= leg.end().equals(position());
        progress.position = leg.end();
        return conclude(new ArrayList<>(), List.of(), true);
    }

    /** Makes any of the solver's moves. */
    public Outcome make(Move move) {
        Optional<Outcome.Refused> refusal = refusal(move);
        return refusal.isPresent() ? refusal.get() : perform(move, end(move));
    }

    /** Where a legal move puts the hero, if it is one that travels. */
    private Optional<Position> end(Move move) {
        if (move instanceof Move.Restart) {
            return Optional.ofNullable(state().restart())
                    .flatMap(restart -> world.logic().landing(restart.index()))
                    .map(Landing::position);
        }
        return move instanceof Move.Go go ? Optional.of(walk.end(go.passage(), position())) : Optional.empty();
    }

    private Outcome perform(Move move, Optional<Position> end) {
        Hero before = hero();
        List<Event> events = Effects.announcing(move, before);
        progress.hero = before.after(move);
        progress.unplayed = false;
        if (end.isPresent()) {
            progress.position = end.get();
            progress.visited.add(hero().position());
            progress.justWon = false;
        }
        return conclude(events, Effects.between(before, Optional.of(move), hero()), end.isPresent());
    }

    /** Why the move would be refused now; empty if it would be made. */
    public Optional<Outcome.Refused> refusal(Move move) {
        return refusal(hero(), move);
    }

    private Optional<Outcome.Refused> refusal(Hero hero, Move move) {
        if (isOver()) {
            return Optional.of(Refusals.ALREADY_WON);
        }
        if ((move instanceof Move.Go || move instanceof Move.Open) && isSealed()) {
            return Optional.of(Refusals.SEALED);
        }
        Optional<Refusal> illegal = hero.refusal(move);
        if (illegal.isPresent()) {
            return Optional.of(Refusals.of(illegal.get(), move, hero));
        }
        return move instanceof Move.Take && encounter().isFight() ? Optional.of(Refusals.GUARDED) : Optional.empty();
    }

    /** Records that the hero has won the room's fight: completes its quest, lifts the seal and gives the drop. */
    public Outcome fight() {
        Outcome win = fightLeavingDrop();
        if (!win.isDone()) {
            return win;
        }
        List<Event> events = new ArrayList<>(win.events());
        events.addAll(take().events());
        return new Outcome.Done(events);
    }

    /** As {@link #fight}, but the drop stays on the floor. A losing play may depend on walking past one. */
    public Outcome fightLeavingDrop() {
        Encounter encounter = encounter();
        if (!encounter.isFight() || isOver()) {
            return isOver() ? Refusals.ALREADY_WON : Refusals.noFight(encounter);
        }
        fights.won(encounter);
        progress.beaten.add(hero().position());
        progress.justWon = true;
        progress.unplayed = false;
        Event defeated = new Event.Defeated(encounter);
        return new Outcome.Done(room().sealed() ? List.of(defeated, new Event.Unsealed(room())) : List.of(defeated));
    }

    /** Adds all that follows from an action to the events of the action itself. */
    private Outcome conclude(List<Event> events, List<Event> effects, boolean arrived) {
        if (arrived) {
            events.add(walk.arrival(hero(), position()));
        }
        events.addAll(effects);
        if (arrived) {
            save = fights.arrived(hero(), save, events);
            if (isSealed()) {
                events.add(new Event.Sealed(room()));
            }
        }
        // Where the Master Room is the exit, the run ends before the hero could take anything.
        boolean earns = hero().hasWon() || effects.stream().anyMatch(Event.Took.class::isInstance);
        if (earns && room().type() == RoomType.MASTER && !save.pegasi().contains(temple.id())) {
            save = save.withPegasus(temple.id());
            events.add(new Event.PegasusEarned(temple.id()));
        }
        if (!progress.won && progress.isInGoal()) {
            progress.won = true;
            progress.unplayed = false;
            events.add(new Event.Won());
        }
        return new Outcome.Done(events);
    }

    /** What the hero meets here now. After a win the room stays clear until the hero next walks in. */
    public Encounter encounter() {
        Encounter found = encounter(room());
        return found.isFight() && progress.justWon ? Encounter.of(Encounter.Kind.CLEARED) : found;
    }

    /** What the hero would meet on walking into any room of the temple, as a map would show it. */
    public Encounter encounter(Room room) {
        Encounter found = fights.in(room);
        boolean beaten = found.kind() == Encounter.Kind.TEMPLATE && progress.beaten.contains(room.position());
        return beaten ? Encounter.of(Encounter.Kind.CLEARED) : found;
    }

    /** Whether the hero must win a fight to leave. A room with no fight for this hero never seals. */
    public boolean isSealed() {
        return room().sealed() && encounter().isFight();
    }

    /** Whether {@link #take()} would give anything now. */
    public boolean canTake() {
        return refusal(new Move.Take(hero().position())).isEmpty();
    }

    /** Whether the switch is in this state. */
    public boolean isSet(Setting setting) {
        return hero().switches().contains(setting);
    }

    /** As {@link #isSet(Setting)}, for a generated constant. */
    public boolean isSet(Supplier<Setting> state) {
        return isSet(state.get());
    }

    /** Whether this loot or enemy of a map is gone. What refills never is. */
    public boolean isTaken(Supplier<Thing> loot) {
        int pickup = world.logic().pickupOf(loot.get());
        return pickup >= 0
                && state().isTaken(pickup)
                && world.thing(loot.get().id()).orElseThrow().availability() != Availability.REFILLS;
    }

    /** Whether nothing bars this door or warp of a map now: no lock, no switch still to use, and no condition. */
    public boolean isOpen(Supplier<Thing> door) {
        return world.thing(door.get().id())
                .map(own -> world.lockOf(own).map(hero().opened()::contains).orElse(true)
                        && state().holds(world.logic().requirement(own.condition(), own.tile())))
                .orElse(true);
    }

    /** The moves that {@link #make} would accept now. A fight is not a move. */
    public List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>(hero().legalMoves());
        moves.removeIf(move -> refusal(move).isPresent());
        return List.copyOf(moves);
    }

    /**
     * The next thing worth doing on a way to win. Following one hint after another wins, across saves too. It is empty if
     * the run is over, the hero stands in a goal, or the solver finds no win within its default budget.
     */
    public Optional<Hint> hint() {
        return isOver() ? Optional.empty() : Hints.first(this, progress.route.from(hero()));
    }

    /** Whether the run has been won. No patch takes that away. */
    public boolean hasWon() {
        return progress.won;
    }

    /** Whether a win has ended the run, as none does in an endless temple. */
    public boolean isOver() {
        return progress.isOver();
    }

    /** The hero as the solver sees them: keys, Bombs, items, switches, and what is taken and open. */
    public Hero hero() {
        return progress.hero;
    }

    private State state() {
        return GraphMoves.state(hero());
    }

    /** The room in which the hero stands; on a map, their area. */
    public Room room() {
        return hero().room();
    }

    /** The cell of that room; on a map, the very tile on which the hero stands. */
    public Position position() {
        return progress.position;
    }

    /** The ways out of that room, open or not. */
    public List<Passage> exits() {
        return temple.exits(hero().position());
    }

    /** The rooms entered in this run, in the order of first entry. */
    public Set<Position> visited() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(progress.visited));
    }

    /** The gold taken in this run or, if the temple spends gold, the gold in hand. */
    public long gold() {
        if (temple.spends(Item.GOLD)) {
            return hero().count(Item.GOLD);
        }
        return Effects.taken(hero()).stream()
                .mapToLong(thing -> thing.loot().gold())
                .sum();
    }

    /** The save with which the hero entered, brought up to this moment. */
    public Save save() {
        return save.withRun(codec.write(progress));
    }
}
