package dev.temples.moves;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A hero at one moment of a run, and the definition of what each move does from there. It is immutable. */
public final class Hero {
    private final Temple temple;
    private final Room room;
    private final Belongings belongings;
    private final boolean enteredBossRoom;
    private final boolean enteredMasterRoom;

    private Hero(Temple temple, Room room, Belongings belongings, boolean enteredBossRoom, boolean enteredMasterRoom) {
        this.temple = temple;
        this.room = room;
        this.belongings = belongings;
        this.enteredBossRoom = enteredBossRoom || room.type() == RoomType.BOSS;
        this.enteredMasterRoom = enteredMasterRoom || room.type() == RoomType.MASTER;
    }

    /**
     * A hero in the entrance, with nothing.
     *
     * @throws IllegalArgumentException unless the temple has exactly one entrance
     */
    public static Hero entering(Temple temple) {
        Optional<Room> entrance = temple.entrance();
        if (entrance.isEmpty()) {
            throw new IllegalArgumentException(temple.id() + " does not have exactly one entrance");
        }
        return new Hero(temple, entrance.get(), Belongings.NOTHING, false, false);
    }

    /**
     * A hero in the middle of a run, as a save describes one. What the hero holds follows from the rest.
     *
     * @throws IllegalArgumentException if a room or lock is not this temple's, or more was spent than taken
     */
    public static Hero resuming(
            Temple temple,
            Position position,
            Collection<Position> taken,
            Collection<Lock> opened,
            boolean enteredBossRoom,
            boolean enteredMasterRoom) {
        Belongings belongings = Belongings.NOTHING;
        for (Position place : taken) {
            Room looted = existingRoom(temple, place);
            if (!belongings.taken().contains(place)) {
                belongings = belongings.taking(looted);
            }
        }
        for (Lock lock : opened) {
            if (!temple.locks().contains(lock) || belongings.opened().contains(lock) || !belongings.canPayFor(lock)) {
                throw new IllegalArgumentException("The way from " + lock.near() + " cannot have been opened");
            }
            belongings = belongings.opening(lock);
        }
        return new Hero(temple, existingRoom(temple, position), belongings, enteredBossRoom, enteredMasterRoom);
    }

    private static Room existingRoom(Temple temple, Position position) {
        return temple.roomAt(position)
                .orElseThrow(() -> new IllegalArgumentException(temple.id() + " has no room at " + position));
    }

    /** Why the move is not legal now; empty if it is. */
    public Optional<Refusal> refusal(Move move) {
        if (hasWon()) {
            return Optional.of(Refusal.ALREADY_WON);
        }
        if (move instanceof Move.Go go) {
            return Optional.ofNullable(refusalToGo(go.passage()));
        }
        if (move instanceof Move.Open open) {
            return Optional.ofNullable(refusalToOpen(open.passage()));
        }
        if (!move.room().equals(position())) {
            return Optional.of(Refusal.NOT_HERE);
        }
        boolean lootIsThere = room.hasSomethingToTake() && !taken().contains(position());
        return lootIsThere ? Optional.empty() : Optional.of(Refusal.NOTHING_TO_TAKE);
    }

    private @Nullable Refusal refusalToGo(Passage passage) {
        if (!temple.exits(position()).contains(passage)) {
            return Refusal.NOT_HERE;
        }
        if (isShut(passage)) {
            return Refusal.SHUT;
        }
        return items().containsAll(passage.needs()) ? null : Refusal.MISSING_ITEM;
    }

    private @Nullable Refusal refusalToOpen(Passage passage) {
        if (!temple.exits(position()).contains(passage)) {
            return Refusal.NOT_HERE;
        }
        if (!isShut(passage)) {
            return Refusal.NOTHING_TO_OPEN;
        }
        Lock lock = passage.lock().orElseThrow();
        if (belongings.canPayFor(lock)) {
            return null;
        }
        return lock.isCrackedWall() ? Refusal.NO_BOMB : Refusal.NO_KEY;
    }

    /**
     * The hero after a move.
     *
     * @throws IllegalArgumentException if the move is not legal
     */
    public Hero after(Move move) {
        Optional<Refusal> refusal = refusal(move);
        if (refusal.isPresent()) {
            throw new IllegalArgumentException(
                    "Cannot " + move.verb() + " " + move.room() + " from " + position() + ": " + refusal.get());
        }
        if (move instanceof Move.Go) {
            return new Hero(temple, temple.room(move.room()), belongings, enteredBossRoom, enteredMasterRoom);
        }
        Belongings changed = move instanceof Move.Open open
                ? belongings.opening(open.passage().lock().orElseThrow())
                : belongings.taking(room);
        return new Hero(temple, room, changed, enteredBossRoom, enteredMasterRoom);
    }

    /** The hero after each of these moves in turn. */
    public Hero after(List<Move> moves) {
        Hero hero = this;
        for (Move move : moves) {
            hero = hero.after(move);
        }
        return hero;
    }

    /** Every legal move. */
    public List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>();
        moves.add(new Move.Take(position()));
        for (Passage passage : temple.exits(position())) {
            moves.add(isShut(passage) ? new Move.Open(passage) : new Move.Go(passage));
        }
        moves.removeIf(move -> refusal(move).isPresent());
        return List.copyOf(moves);
    }

    /** Whether the hero stands at the exit, having entered the boss room and the Master Room. */
    public boolean hasWon() {
        return enteredBossRoom && enteredMasterRoom && room.type() == temple.exitType();
    }

    /** Whether the passage has a lock or cracked wall that is not open yet. */
    public boolean isShut(Passage passage) {
        return passage.lock().isPresent() && !opened().contains(passage.lock().get());
    }

    /** The temple being played. */
    public Temple temple() {
        return temple;
    }

    /** The room in which the hero stands. */
    public Room room() {
        return room;
    }

    /** The cell in which the hero stands. */
    public Position position() {
        return room.position();
    }

    /** Small keys in hand. */
    public int keys() {
        return belongings.keys();
    }

    /** Bombs in hand. Once the hero {@link #hasShopped has shopped} they are no longer counted, and this is 0. */
    public int bombs() {
        return belongings.bombs();
    }

    /** Whether the hero has shopped, and so has Bombs without limit. */
    public boolean hasShopped() {
        return belongings.shopped();
    }

    /** The kept items, in the order found. */
    public Set<Item> items() {
        return belongings.items();
    }

    /** The rooms whose loot is gone, in the order taken. */
    public Set<Position> taken() {
        return belongings.taken();
    }

    /** The open locks and cracked walls, in the order opened. */
    public Set<Lock> opened() {
        return belongings.opened();
    }

    /** Whether the hero has been in a boss room. */
    public boolean enteredBossRoom() {
        return enteredBossRoom;
    }

    /** Whether the hero has been in a Master Room. */
    public boolean enteredMasterRoom() {
        return enteredMasterRoom;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hero that
                && position().equals(that.position())
                && enteredBossRoom == that.enteredBossRoom
                && enteredMasterRoom == that.enteredMasterRoom
                && taken().equals(that.taken())
                && opened().equals(that.opened())
                && temple.equals(that.temple);
    }

    @Override
    public int hashCode() {
        return position().hashCode() * 31 + belongings.hash();
    }

    @Override
    public String toString() {
        return "Hero at " + position() + " with " + keys() + " keys, " + bombs() + " Bombs and " + items();
    }
}
