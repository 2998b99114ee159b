package dev.temples.world;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.List;
import java.util.Optional;

/**
 * A temple's logic graph, and the way from each of its parts back to the author's terms. Place {@code i} is
 * place {@code i} of {@link World#places}, lock
 * {@code i} is lock {@code i} of {@link Temple#locks}, and switches and their states are numbered as declared.
 */
public final class TempleGraph {
    /** The number of the small key among the spent items. */
    public static final int SMALL_KEY = 0;
    /** The number of the Bomb among the spent items. */
    public static final int BOMB = 1;
    /** The pickup that entering a boss room takes. */
    public static final int ENTERED_BOSS_ROOM = 0;
    /** The pickup that entering a Master Room takes. */
    public static final int ENTERED_MASTER_ROOM = 1;
    /** The pickup of all that the hero brings for certain. Those of {@code mayBring} follow it in order. */
    public static final int BRINGS = 2;

    /**
     * Where a pickup or a trigger came from.
     *
     * @param thing its thing; none for what is brought, and for having entered a room
     * @param items what it hands out
     * @param setting what a trigger sets
     */
    public record Origin(Optional<Thing> thing, List<Item> items, Optional<Setting> setting) {}

    private final Lowering parts;
    private final LogicGraph graph;

    TempleGraph(World world) {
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
        return parts.pickupOrigins.get(pickup);
    }

    /** Where a trigger came from. */
    public Origin trigger(int trigger) {
        return parts.triggerOrigins.get(trigger);
    }

    /** The pickup of loot, or of a switch that opens doors; -1 for any other thing. */
    public int pickupOf(Thing thing) {
        return parts.pickupOfThing.getOrDefault(thing.id(), -1);
    }

    /** The spent items, by number. */
    public List<Item> spentItems() {
        return parts.terms.spentItems();
    }

    /** The number of a kept item; -1 if the temple neither hands it out nor asks for it. */
    public int keptItem(Item item) {
        return parts.terms.findKept(item);
    }

    /** Whether a kept item of the graph is an {@link Item}, and not the mark of a room entered or a switch used. */
    public boolean isItem(int kept) {
        return parts.terms.isItem(kept);
    }

    /** A condition in the graph's terms. An item that the temple does not know is never held. */
    public Requirement requirement(Condition condition) {
        return parts.terms.requirement(condition, false);
    }
}
