package dev.temples.play;

import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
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

/**
 * One hero's walk through one temple. Its moves are those of {@link Hero}, which the solver proves safe. Fights are all
 * that it adds, and whatever a fight holds back, {@link #fight} frees. A run is for one thread at a time.
 */
public final class Run {
    private final Temple temple;
    private final Player player;
    private final QuestBoard board;
    private final SaveCodec codec;
    private final Progress progress;
    private final Outcome arrival;
    private Save save;

    private Run(Temple temple, Player player, QuestBoard board, Save save) {
        this.temple = temple;
        this.player = player;
        this.board = board;
        this.save = save;
        Progress fresh = new Progress(Hero.entering(temple));
        codec = new SaveCodec(temple);
        Optional<SavedRun> saved = save.run(temple.id());
        boolean resumes = saved.isPresent() && codec.isOfThisLayout(saved.get());
        progress = resumes ? codec.read(saved.get()) : fresh;
        List<Event> events = new ArrayList<>();
        if (saved.isPresent() && !resumes) {
            events.add(new Event.Restarted());
        }
        arrive(events);
        arrival = new Outcome.Done(events);
    }

    /**
     * Walks in, or carries on where the save stands in this temple. If the layout has changed since, the run starts again.
     *
     * @param save the hero's save, or {@link Save#NEW}
     * @throws SaveException if the saved run cannot have been played in this layout
     * @throws IllegalArgumentException unless the temple has exactly one entrance
     */
    public static Run enter(Temple temple, Player player, QuestBoard board, Save save) {
        return new Run(temple, player, board, save);
    }

    /** What happened on {@link #enter entering}, such as the floor waking. */
    public Outcome arrival() {
        return arrival;
    }

    /** Leaves by a door. */
    public Outcome go(Direction direction) {
        return use(Optional.of(direction), Move.Go::new);
    }

    /** Climbs the room's stairs, rides its teleport or falls down its pit. */
    public Outcome travel() {
        return use(Optional.empty(), Move.Go::new);
    }

    /** Spends a small key on a door, or a Bomb on a cracked wall. */
    public Outcome open(Direction direction) {
        return use(Optional.of(direction), Move.Open::new);
    }

    /** Spends a small key on the room's stairs. */
    public Outcome openStairs() {
        return use(Optional.empty(), Move.Open::new);
    }

    /** Takes the room's loot or a drop that lies there, or shops. */
    public Outcome take() {
        return make(new Move.Take(hero().position()));
    }

    private Outcome use(Optional<Direction> direction, Function<Passage, Move> move) {
        for (Passage passage : exits()) {
            if (passage.direction().equals(direction)) {
                return make(move.apply(passage));
            }
        }
        return Refusals.noWay(
                hero(),
                direction
                        .map(side -> "There is no door to the " + side.keyword() + ".")
                        .orElse("No stairs, pit or teleport lead on from here."));
    }

    /** Makes any of the solver's moves. */
    public Outcome make(Move move) {
        Optional<Outcome.Refused> refusal = refusal(move);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        progress.make(move);
        List<Event> events = new ArrayList<>();
        if (move instanceof Move.Open open) {
            events.add(new Event.Opened(open.passage()));
        } else if (move instanceof Move.Take) {
            collect(events);
        } else {
            arrive(events);
        }
        return new Outcome.Done(events);
    }

    /** Why the move would be refused now; empty if it would be made. */
    public Optional<Outcome.Refused> refusal(Move move) {
        if (!(move instanceof Move.Take) && isSealed()) {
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
        encounter.quest().ifPresent(quest -> board.complete(quest.id(), player.id()));
        progress.winFight();
        Event defeated = new Event.Defeated(encounter);
        return new Outcome.Done(room().sealed() ? List.of(defeated, new Event.Unsealed(room())) : List.of(defeated));
    }

    private void arrive(List<Event> events) {
        events.add(new Event.Entered(room()));
        String floor = hero().position().floor();
        if (!player.gameMaster() && !Waking.remembers(save.woken(), temple, floor)) {
            List<Quest> woken = Waking.wakeFloor(temple, floor, player.id(), board);
            save = save.withWoken(List.of(Waking.memoryKey(temple, floor)));
            if (!woken.isEmpty()) {
                events.add(new Event.Woke(floor, woken));
            }
        }
        if (isSealed()) {
            events.add(new Event.Sealed(room()));
        }
        if (hasWon()) {
            // Where the Master Room is the exit, the run ends before the hero could take anything.
            earnPegasus(events);
            events.add(new Event.Won());
        }
    }

    private void collect(List<Event> events) {
        Room room = room();
        events.add(
                room.type() == RoomType.SHOP
                        ? new Event.Shopped()
                        : new Event.Took(room.loot(), SaveCodec.lootKey(room)));
        earnPegasus(events);
    }

    private void earnPegasus(List<Event> events) {
        if (room().type() == RoomType.MASTER && !save.pegasi().contains(temple.id())) {
            save = save.withPegasus(temple.id());
            events.add(new Event.PegasusEarned(temple.id()));
        }
    }

    /** What the hero meets here now. After a win the room stays clear until the hero next walks in. */
    public Encounter encounter() {
        Encounter found = encounter(room());
        return found.isFight() && progress.justWon() ? Encounter.of(Encounter.Kind.CLEARED) : found;
    }

    /** What the hero would meet on walking into any room of the temple, as a map would show it. */
    public Encounter encounter(Room room) {
        Encounter found = QuestRooms.resolve(room, player.id(), board);
        boolean beaten =
                found.kind() == Encounter.Kind.TEMPLATE && progress.beaten().contains(room.position());
        return beaten ? Encounter.of(Encounter.Kind.CLEARED) : found;
    }

    /** Whether the hero must win a fight to leave. A room with no fight for this hero never seals. */
    public boolean isSealed() {
        return room().sealed() && encounter().isFight();
    }

    /** Whether {@link #take} would give anything now. */
    public boolean canTake() {
        return refusal(new Move.Take(hero().position())).isEmpty();
    }

    /** The moves that {@link #make} would accept now. A fight is not a move. */
    public List<Move> legalMoves() {
        return hero().legalMoves().stream()
                .filter(move -> refusal(move).isEmpty())
                .toList();
    }

    /** Whether the run is over. */
    public boolean hasWon() {
        return hero().hasWon();
    }

    /** The hero as the solver sees them: keys, Bombs, items, and what is taken and open. */
    public Hero hero() {
        return progress.hero();
    }

    /** The room in which the hero stands. */
    public Room room() {
        return hero().room();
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
                .sum();
    }

    /** The save with which the hero entered, brought up to this moment. */
    public Save save() {
        return save.withRun(codec.write(progress));
    }
}
