package dev.temples.world;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A temple's logic graph, and the way from each of its parts back to the author's terms. Places and locks
 * are numbered as in {@link World#places} and {@link Temple#locks}, and switches and their states as declared. The
 * switches of {@link Checkpoints} follow those.
 */
public final class TempleGraph {
    /** The number of the outside's small key among the spent items. */
    public static final int SMALL_KEY = 0;
    /** The number of the outside's Bomb among the spent items. */
    public static final int BOMB = 1;
    /** The pickup that entering a boss room takes. */
    public static final int ENTERED_BOSS_ROOM = 0;
    /** The pickup that entering a Master Room takes. */
    public static final int ENTERED_MASTER_ROOM = 1;
    /** The pickup of all that the hero brings for certain. Those of {@code mayBring} follow it. */
    public static final int BRINGS = 2;

    /**
     * Where a pickup or a trigger came from.
     *
     * @param thing its thing; none for what is brought, and for having entered a room
     * @param items what it hands out
     * @param setting what a trigger sets
     */
    public record Origin(Optional<Thing> thing, List<Item> items, Optional<Setting> setting) {}

    private final Temple temple;
    private final Lowering parts;
    private final LogicGraph graph;

    TempleGraph(World world) {
        temple = world.temple();
        parts = new Lowering(world);
        graph = parts.graph();
    }

    /** The graph. */
    public LogicGraph graph() {
        return graph;
    }

    /** The passage that a way is. The ways from a place are in the order of {@link Temple#exits}. */
    public Passage passage(int way) {
        return parts.passages.get(way);
    }

    /** Where a pickup came from. */
    public Origin pickup(int pickup) {
        return parts.pickups.origins.get(pickup);
    }

    /** Where a trigger came from. */
    public Origin trigger(int trigger) {
        return parts.triggerOrigins.get(trigger);
    }

    /** The pickup of loot, of a finale, or of a switch that opens doors; -1 for any other thing. */
    public int pickupOf(Thing thing) {
        return parts.pickups.ofThing.getOrDefault(thing.id(), -1);
    }

    /** The pickup that using the thing would be now. Loot that opens doors and refills has another after its first. */
    public int nextPickupOf(Thing thing, State state) {
        int first = pickupOf(thing);
        return thing.availability() == Availability.REFILLS && state.isTaken(first) ? first + 1 : first;
    }

    /**
     * The optional pickups that these items are. Of one item's pickups, the largest that fit make up any count.
     *
     * @throws IllegalArgumentException unless they are a part of the temple's {@code mayBring}
     */
    public int[] bringing(List<Item> brought) {
        if (brought.isEmpty()) {
            return LogicGraph.NONE;
        }
        Map<Item, Integer> left = Totals.of(brought);
        List<Integer> largestFirst = new ArrayList<>();
        for (int pickup : graph.start.optional) {
            largestFirst.add(pickup);
        }
        largestFirst.sort(
                Comparator.comparingInt(pickup -> -pickup(pickup).items().size()));
        BitSet pickups = new BitSet();
        for (int pickup : largestFirst) {
            List<Item> items = pickup(pickup).items();
            int rest = left.getOrDefault(items.get(0), 0) - items.size();
            if (rest >= 0) {
                left.put(items.get(0), rest);
                pickups.set(pickup);
            }
        }
        left.values().removeIf(count -> count == 0);
        if (!left.isEmpty()) {
            throw new IllegalArgumentException("A hero cannot bring " + left.keySet() + " into " + temple.id());
        }
        return Graphs.members(pickups);
    }

    /** Where a restart leads; empty if it leaves the hero in place. */
    public Optional<Landing> landing(int restart) {
        return parts.landings.get(restart);
    }

    public Checkpoints checkpoints() {
        return parts.checkpoints;
    }

    /** The spent items, by number. An item that dungeons own is here once for the outside, and once for each. */
    public List<ScopedItem> spentItems() {
        return Collections.unmodifiableList(parts.terms.spent);
    }

    /** The number of the spent item that this name means in a cell or on a tile; -1 for a kept item. */
    public int spentItem(Item item, Position where) {
        return parts.terms.spentNumber(ScopedItem.at(temple, where, item));
    }

    /** The same for a kept item; -1 if the temple neither hands it out nor asks for it. */
    public int keptItem(Item item, Position where) {
        return parts.terms.findKept(ScopedItem.at(temple, where, item));
    }

    /** Whether a kept item of the graph is an {@link Item}, and not the mark of a room entered or a switch used. */
    public boolean isItem(int kept) {
        return parts.terms.isItem(kept);
    }

    /** The number of a switch, which the temple must have. */
    public int switchNumber(String name) {
        return parts.terms.switchNumber(name);
    }

    /** A setting in the graph's numbers. */
    public Effect effect(Setting setting) {
        return parts.terms.effect(setting);
    }

    /** A condition as it reads in a cell or on a tile. An item that the temple does not know is never held. */
    public Requirement requirement(Condition condition, Position where) {
        return parts.terms.requirement(condition, where, false);
    }
}
