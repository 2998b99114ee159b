package dev.temples.moves;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Pawn;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A hero at one moment of a run, who plays by the very rules that the solver proves. It is immutable. */
public final class Hero extends Pawn.Owner<Move> {
    final HeroPawn pawn;
    final State state;
    final TempleGraph logic;
    private final Temple temple;
    private final Belongings belongings;

    Hero(HeroPawn pawn, Belongings belongings) {
        super(pawn);
        this.pawn = pawn;
        this.belongings = belongings;
        state = pawn.state();
        logic = pawn.world().logic();
        temple = pawn.world().temple();
    }

    /**
     * A hero in the entrance, with only what every hero brings.
     *
     * @throws IllegalArgumentException unless the temple has exactly one entrance
     */
    public static Hero entering(Temple temple) {
        return entering(temple, List.of());
    }

    /**
     * A hero in the entrance, with this part of the temple's {@code mayBring} too.
     *
     * @throws IllegalArgumentException unless the temple has exactly one entrance, and allows these items
     */
    public static Hero entering(Temple temple, List<Item> brought) {
        World world = World.of(temple);
        LogicGraph graph = world.logic().graph();
        int[] optional = world.logic().bringing(brought);
        Belongings belongings = new Belongings();
        for (int pickup : optional) {
            belongings = belongings.after(Action.take(pickup));
        }
        for (Effect effect : graph.start.effects) {
            belongings = effect.isTake() ? belongings.after(Action.take(effect.subject)) : belongings;
        }
        return new Hero(new HeroPawn(world, State.start(graph, optional)), belongings);
    }

    /**
     * A hero in the middle of a run, as a save describes one. What the hero holds follows from the rest.
     *
     * @throws IllegalArgumentException if a part of it is not this temple's, or more was spent than taken
     */
    public static Hero resuming(Temple temple, Snapshot snapshot) {
        return new Revival(temple).hero(snapshot);
    }

    /** A hero in the middle of a run of a temple with no mechanics. */
    public static Hero resuming(
            Temple temple,
            Position position,
            Collection<Position> taken,
            Collection<Lock> opened,
            boolean enteredBossRoom,
            boolean enteredMasterRoom) {
        List<Position> rooms = List.copyOf(taken);
        List<Lock> locks = List.copyOf(opened);
        return resuming(
                temple,
                new Snapshot(
                        position, rooms, List.of(), locks, List.of(), List.of(), enteredBossRoom, enteredMasterRoom));
    }

    /** What {@link #resuming(Temple, Snapshot)} needs to give this hero again. */
    public Snapshot snapshot() {
        return new Snapshot(
                position(),
                List.copyOf(taken()),
                List.copyOf(used()),
                List.copyOf(opened()),
                brought(),
                switches(),
                enteredBossRoom(),
                enteredMasterRoom(),
                counts(),
                checkpoint());
    }

    private List<Snapshot.Count> counts() {
        List<Snapshot.Count> counts = new ArrayList<>();
        List<ScopedItem> spent = logic.spentItems();
        for (int i = 0; i < spent.size(); i++) {
            if (state.graph.isCounted(i)) {
                counts.add(new Snapshot.Count(spent.get(i).item(), spent.get(i).dungeon(), state.spent(i)));
            }
        }
        return counts;
    }

    /** Why the move is not legal now; empty if it is. */
    public Optional<Refusal> refusal(Move move) {
        return Optional.ofNullable(RefusalCause.of(this, move, pawn.action(move)));
    }

    /**
     * The hero after a move.
     *
     * @throws IllegalArgumentException if the move is not legal
     */
    public Hero after(Move move) {
        Action action = pawn.action(move);
        Refusal refusal = RefusalCause.of(this, move, action);
        if (action == null || refusal != null) {
            throw new IllegalArgumentException(
                    "Cannot " + move.verb() + " " + move.room() + " from " + position() + ": " + refusal);
        }
        boolean lasts = action.kind() == Action.Kind.OPEN
                || (action.kind() == Action.Kind.TAKE && !state.graph.pickups[action.index()].refills);
        return moved(state.after(action), lasts ? belongings.after(action) : belongings, state.graph.effectsOf(action));
    }

    /** This hero having entered the entrance, with all else kept. It is no move, and resets no switch. */
    public Hero atEntrance() {
        return moved(state.atStart(), belongings, state.graph.start.effects);
    }

    private Hero moved(State next, Belongings before, Effect[] effects) {
        Belongings changed = before;
        for (Effect effect : effects) {
            changed = effect.isTake() && !state.isTaken(effect.subject)
                    ? changed.after(Action.take(effect.subject))
                    : changed;
        }
        return new Hero(new HeroPawn(pawn.world(), next), changed);
    }

    /** The hero after each of these moves in turn. */
    public Hero after(List<Move> moves) {
        Hero hero = this;
        for (Move move : moves) {
            hero = hero.after(move);
        }
        return hero;
    }

    /** Every legal move: taking, setting, opening, going, restarting and wasting, in that order. */
    public List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>();
        for (Action action : state.actions()) {
            if (!RefusalCause.isIdle(state, action)) {
                moves.add(pawn.move(state.place(), action));
            }
        }
        return List.copyOf(moves);
    }

    /** Whether the hero stands at a goal whose condition holds, or at the exit after the boss and the Master Room. */
    public boolean hasWon() {
        return state.hasWon();
    }

    /** Whether a win has ended the run, as none does in an endless temple. */
    public boolean isOver() {
        return state.isOver();
    }

    /** The restart that the hero would make now, with the room to which it leads; empty if the temple has none. */
    public Optional<Move> restart() {
        Action restart = state.restart();
        return restart == null ? Optional.empty() : Optional.of(pawn.move(state.place(), restart));
    }

    /** The cell or tile of the checkpoint that the hero entered last, if a restart can lead to one. */
    public Optional<Position> checkpoint() {
        Optional<Thing> checkpoint = logic.checkpoints().of(state);
        return checkpoint.isPresent() ? Optional.of(checkpoint.get().tile()) : Optional.empty();
    }

    /** The dungeon that the hero is in; empty outside. */
    public Optional<Dungeon> dungeon() {
        return temple.dungeonAt(position());
    }

    /** Whether the passage has a lock, cracked wall or shortcut that is not open yet. */
    public boolean isShut(Passage passage) {
        for (Lock lock : passage.locks()) {
            if (!state.isOpen(lock.index())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a condition holds now. */
    public boolean meets(Condition condition) {
        return state.holds(logic.requirement(condition, position()));
    }

    /** The temple being played. */
    public Temple temple() {
        return temple;
    }

    /** The room in which the hero stands. */
    public Room room() {
        return temple.rooms().get(state.place());
    }

    /** The cell in which the hero stands; on a map, the tile that names the area. */
    public Position position() {
        return room().position();
    }

    /** Small keys in hand: those of the dungeon that the hero is in, if it has its own. */
    public int keys() {
        return count(Item.SMALL_KEY);
    }

    /** Bombs in hand. Once the hero {@link #hasShopped has shopped} they are no longer counted, and this is 0. */
    public int bombs() {
        return count(Item.BOMB);
    }

    /** How many of an item, spent or kept, the hero has for use here. Bombs count as for {@link #bombs}. */
    public int count(Item item) {
        return count(item, position());
    }

    /** How many of an item the hero would have for use in a cell or on a tile, which may be another dungeon's. */
    public int count(Item item, Position where) {
        int spent = logic.spentItem(item, where);
        if (spent >= 0) {
            return state.spent(spent) == State.UNLIMITED ? 0 : state.spent(spent);
        }
        int kept = logic.keptItem(item, where);
        return kept < 0 ? 0 : state.kept(kept);
    }

    /** Whether the hero has shopped, and so has Bombs without limit. */
    public boolean hasShopped() {
        return state.spent(TempleGraph.BOMB) == State.UNLIMITED;
    }

    /** The kept items that are of use here, in the order found. Another dungeon's own are not. */
    public Set<Item> items() {
        Set<Item> items = new LinkedHashSet<>();
        for (ScopedItem item : belongings.sets(temple).items()) {
            if (item.equals(ScopedItem.at(temple, position(), item.item()))) {
                items.add(item.item());
            }
        }
        return Collections.unmodifiableSet(items);
    }

    /** The part of the temple's {@code mayBring} that the hero came with. */
    public List<Item> brought() {
        List<Item> brought = new ArrayList<>();
        for (int pickup : state.graph.start.optional) {
            if (state.isTaken(pickup)) {
                brought.addAll(logic.pickup(pickup).items());
            }
        }
        return List.copyOf(brought);
    }

    /** The rooms whose loot is gone, in the order taken. */
    public Set<Position> taken() {
        return belongings.sets(temple).taken();
    }

    /** The finales entered and, on a map, the loot that is gone and the switches that have opened their doors, in order. */
    public Set<Thing> used() {
        return belongings.sets(temple).used();
    }

    /** The open locks, cracked walls and shortcuts, in the order opened. */
    public Set<Lock> opened() {
        return belongings.sets(temple).opened();
    }

    /** The state of every switch, in the order declared. */
    public List<Setting> switches() {
        List<Setting> settings = new ArrayList<>();
        for (Switch declared : temple.mechanics().switches()) {
            settings.add(new Setting(declared.name(), declared.states().get(state.stateOf(settings.size()))));
        }
        return List.copyOf(settings);
    }

    /**
     * The state that a switch is in.
     *
     * @throws IllegalArgumentException if the temple has no such switch
     */
    public String stateOf(String switchName) {
        int index = logic.switchNumber(switchName);
        return temple.mechanics().switches().get(index).states().get(state.stateOf(index));
    }

    /** Whether the hero has been in a boss room. */
    public boolean enteredBossRoom() {
        return state.isTaken(TempleGraph.ENTERED_BOSS_ROOM);
    }

    /** Whether the hero has been in a Master Room. */
    public boolean enteredMasterRoom() {
        return state.isTaken(TempleGraph.ENTERED_MASTER_ROOM);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hero that && state.equals(that.state) && temple.equals(that.temple);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return "Hero at " + position() + " with " + keys() + " keys, " + bombs() + " Bombs and " + items();
    }
}
