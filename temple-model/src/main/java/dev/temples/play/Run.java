package dev.temples.play;

import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * One hero's walk through one temple. Its moves are those of {@link Hero}, which the solver proves safe. Fights are all
 * that it adds, and whatever a fight holds back, {@link #fight} frees. A run is for one thread at a time.
 */
public final class Run {
    private static final String NO_LINK = "No stairs, pit or teleport lead on from here.";

    private final Temple temple;
    private final Fights fights;
    private final SaveCodec codec;
    private final Progress progress;
    private final Outcome arrival;
    private Save save;

    private Run(Temple temple, Fights fights, Save save, Optional<List<Item>> brought) {
        this.temple = temple;
        this.fights = fights;
        codec = new SaveCodec(temple);
        Resumption resumption = Resumption.of(temple, codec, save, brought);
        this.save = resumption.save();
        progress = resumption.progress();
        List<Event> events = new ArrayList<>();
        resumption.event().ifPresent(events::add);
        arrival = conclude(events, true);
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
        return new Run(temple, new Fights.OfBoard(player, board), save, Optional.empty());
    }

    /** As {@link #enter(Temple, Save, List)}, with a quest board. */
    public static Run enter(Temple temple, Player player, QuestBoard board, Save save, List<Item> brought) {
        return new Run(temple, new Fights.OfBoard(player, board), save, Optional.of(brought));
    }

    /** What happened on {@link #enter entering}, such as the floor waking. */
    public Outcome arrival() {
        return arrival;
    }

    /** Leaves by a door. On a map, steps to the next tile. */
    public Outcome go(Direction direction) {
        if (temple.map().isPresent()) {
            return TileSteps.next(temple, position(), direction)
                    .map(this::reach)
                    .orElseGet(this::blocked);
        }
        return by(Candidates.doors(hero(), direction), Move.Go::new, noDoor(direction));
    }

    /**
     * Goes to a room by whichever door, link or passage leads there. On a map, walks to any tile of the hero's area, or
     * of one that a single step leads into.
     */
    public Outcome goTo(Position place) {
        if (temple.map().isPresent()) {
            for (Direction direction : Direction.values()) {
                if (position().step(direction).equals(place)) {
                    return go(direction);
                }
            }
        }
        return reach(place);
    }

    /** Climbs the room's stairs, rides its teleport or falls down its pit. */
    public Outcome travel() {
        return by(Candidates.links(hero()), Move.Go::new, NO_LINK);
    }

    /** Opens a door's lock, a cracked wall or a shortcut. On a map, unlocks the door on the next tile. */
    public Outcome open(Direction direction) {
        if (temple.map().isPresent()) {
            return TileSteps.next(temple, position(), direction)
                    .map(this::openTo)
                    .orElseGet(this::blocked);
        }
        return by(Candidates.doors(hero(), direction), Move.Open::new, noDoor(direction));
    }

    /** Opens the lock on the way to a room, such as a passage's, or on the step onto a tile. */
    public Outcome openTo(Position place) {
        return by(Candidates.waysTo(hero(), place), Move.Open::new, "No door leads there.");
    }

    /** Opens the lock on the room's stairs or teleport. */
    public Outcome openStairs() {
        return by(Candidates.links(hero()), Move.Open::new, NO_LINK);
    }

    /** Takes the room's loot or a drop that lies there, or shops. A locked chest uses up its key. */
    public Outcome take() {
        return make(new Move.Take(hero().position()));
    }

    /** Puts a switch into a state, with a lever of this room, or with a map's switch that is in the hero's area. */
    public Outcome set(Setting setting) {
        return make(best(Candidates.settings(hero(), setting)));
    }

    /** As {@link #set(Setting)}, for a generated constant. */
    public Outcome set(Supplier<Setting> state) {
        return set(state.get());
    }

    /** Dies, or saves and quits, where the temple has {@code restart}: the hero enters the entrance, and keeps all else. */
    public Outcome restart() {
        return make(new Move.Restart(
                hero().position(), temple.entrance().orElseThrow().position()));
    }

    /** Takes loot on a map, given as its generated constant or as {@code () -> thing}. */
    public Outcome take(Supplier<Thing> loot) {
        return make(new Move.Collect(hero().position(), loot.get()));
    }

    /** Unlocks a door or a warp on a map. */
    public Outcome open(Supplier<Thing> door) {
        return make(new Move.Unlock(hero().position(), door.get()));
    }

    /** Uses a switch on a map. One with several states goes to the next of them, in a ring. */
    public Outcome use(Supplier<Thing> lever) {
        return make(Candidates.nextUse(hero(), lever.get()));
    }

    /** Uses a switch on a map to choose this one of its states. */
    public Outcome use(Supplier<Thing> lever, Supplier<Setting> state) {
        return make(new Move.Use(hero().position(), lever.get(), Optional.of(state.get())));
    }

    /** Rides a warp on a map. An automatic one acts when the hero steps into it. */
    public Outcome ride(Supplier<Thing> warp) {
        return by(
                Candidates.rides(hero(), warp.get()), Move.Go::new, warp.get().name() + " cannot be ridden from here.");
    }

    private Outcome reach(Position place) {
        if (!hasWon() && temple.areaAt(place).map(Area::room).equals(Optional.of(hero().position()))) {
            progress.stepTo(place);
            return conclude(new ArrayList<>(), true);
        }
        List<Passage> ways = Candidates.waysTo(hero(), place);
        return ways.isEmpty() ? blocked() : make(best(ways, Move.Go::new), Optional.of(place));
    }

    private Outcome by(List<Passage> ways, Function<Passage, Move> move, String noWay) {
        return ways.isEmpty() ? Refusals.noWay(hero(), noWay) : make(best(ways, move));
    }

    private Move best(List<Passage> ways, Function<Passage, Move> move) {
        return best(ways.stream().map(move).collect(Collectors.toList()));
    }

    /** The first that is legal, else the first, whose refusal says why. */
    private Move best(List<Move> moves) {
        return moves.stream()
                .filter(move -> refusal(move).isEmpty())
                .findFirst()
                .orElse(moves.get(0));
    }

    private static String noDoor(Direction direction) {
        return "There is no door to the " + direction.keyword() + ".";
    }

    private Outcome blocked() {
        return Refusals.noWay(hero(), "There is no way there.");
    }

    /** Makes any of the solver's moves. */
    public Outcome make(Move move) {
        return make(move, Optional.empty());
    }

    private Outcome make(Move move, Optional<Position> tile) {
        Optional<Outcome.Refused> refusal = refusal(move);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        List<Event> events = new ArrayList<>();
        Effects.announcing(move, hero()).ifPresent(events::add);
        progress.make(move, tile);
        return conclude(events, Progress.travels(move));
    }

    /** Why the move would be refused now; empty if it would be made. */
    public Optional<Outcome.Refused> refusal(Move move) {
        if ((move instanceof Move.Go || move instanceof Move.Open) && isSealed()) {
            return Optional.of(Refusals.SEALED);
        }
        Optional<Refusal> illegal = hero().refusal(move);
        if (illegal.isPresent()) {
            return Optional.of(Refusals.of(illegal.get(), move, hero()));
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
        if (!encounter.isFight()) {
            return hasWon() ? Refusals.ALREADY_WON : Refusals.noFight(encounter);
        }
        fights.won(encounter);
        progress.winFight();
        Event defeated = new Event.Defeated(encounter);
        return new Outcome.Done(room().sealed() ? List.of(defeated, new Event.Unsealed(room())) : List.of(defeated));
    }

    /** Adds all that follows from an action to the events of the action itself. */
    private Outcome conclude(List<Event> events, boolean arrived) {
        if (arrived) {
            events.add(temple.map().isPresent() ? new Event.Stepped(position()) : new Event.Entered(room()));
        }
        List<Event> effects = progress.drainEffects();
        events.addAll(effects);
        if (arrived) {
            wake(events);
            if (isSealed()) {
                events.add(new Event.Sealed(room()));
            }
        }
        // Where the Master Room is the exit, the run ends before the hero could take anything.
        boolean earns = hasWon() || effects.stream().anyMatch(Event.Took.class::isInstance);
        if (earns && room().type() == RoomType.MASTER && !save.pegasi().contains(temple.id())) {
            save = save.withPegasus(temple.id());
            events.add(new Event.PegasusEarned(temple.id()));
        }
        if (hasWon()) {
            events.add(new Event.Won());
        }
        return new Outcome.Done(events);
    }

    private void wake(List<Event> events) {
        String floor = hero().position().floor();
        if (fights.wakes() && !Waking.remembers(save.woken(), temple, floor)) {
            List<Quest> woken = fights.wake(temple, floor);
            save = save.withWoken(List.of(Waking.memoryKey(temple, floor)));
            if (!woken.isEmpty()) {
                events.add(new Event.Woke(floor, woken));
            }
        }
    }

    /** What the hero meets here now. After a win the room stays clear until the hero next walks in. */
    public Encounter encounter() {
        Encounter found = encounter(room());
        return found.isFight() && progress.justWon() ? Encounter.of(Encounter.Kind.CLEARED) : found;
    }

    /** What the hero would meet on walking into any room of the temple, as a map would show it. */
    public Encounter encounter(Room room) {
        Encounter found = fights.in(room);
        boolean beaten =
                found.kind() == Encounter.Kind.TEMPLATE && progress.beaten().contains(room.position());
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

    /** Whether this loot of a map is gone. */
    public boolean isTaken(Supplier<Thing> loot) {
        return hero().used().contains(loot.get());
    }

    /** Whether nothing bars this door or warp of a map now: no lock, no switch still to use, and no condition. */
    public boolean isOpen(Supplier<Thing> door) {
        Thing thing = door.get();
        return temple.lockOf(thing)
                        .map(hero().opened()::contains)
                        .orElse(thing.lock().map(hero().items()::contains).orElse(true))
                && hero().meets(thing.needs().and(thing.openedBy()));
    }

    /** The moves that {@link #make} would accept now. A fight is not a move. */
    public List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>(hero().legalMoves());
        moves.removeIf(move -> refusal(move).isPresent());
        return List.copyOf(moves);
    }

    /** Whether the run is over. */
    public boolean hasWon() {
        return hero().hasWon();
    }

    /** The hero as the solver sees them: keys, Bombs, items, switches, and what is taken and open. */
    public Hero hero() {
        return progress.hero();
    }

    /** The room in which the hero stands; on a map, their area. */
    public Room room() {
        return hero().room();
    }

    /** The cell of that room; on a map, the very tile on which the hero stands. */
    public Position position() {
        return progress.position();
    }

    /** The ways out of that room, open or not. */
    public List<Passage> exits() {
        return temple.exits(hero().position());
    }

    /** The rooms entered in this run, in the order of first entry. */
    public Set<Position> visited() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(progress.visited()));
    }

    /** The gold taken in this run. */
    public long gold() {
        return hero().taken().stream()
                        .mapToLong(cell -> temple.room(cell).loot().gold())
                        .sum()
                + hero().used().stream().mapToLong(thing -> thing.loot().gold()).sum();
    }

    /** The save with which the hero entered, brought up to this moment. */
    public Save save() {
        return save.withRun(codec.write(progress));
    }
}
