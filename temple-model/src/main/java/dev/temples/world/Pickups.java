package dev.temples.world;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Item;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The graph's pickups, as {@link Lowering} adds them: loot, what is brought, and marks of what has happened. */
final class Pickups {
    private static final int[] NONE = LogicGraph.NONE;
    private static final int MOST_LISTED = 1_000;
    private static final int MOST_OPTIONAL = 100;

    final List<Pickup> all = new ArrayList<>();
    final List<TempleGraph.Origin> origins = new ArrayList<>();
    final Map<String, Integer> ofThing = new HashMap<>();

    private final World world;
    private final Terms terms;
    /** Where nothing has a price or a max, items are listed one by one, which the solver's fastest methods need. */
    private final boolean listsItems;

    Pickups(World world, Terms terms) {
        this.world = world;
        this.terms = terms;
        boolean isPlain = world.temple().mechanics().holdings().isEmpty();
        for (Thing thing : world.things()) {
            isPlain &= thing.price() == 1;
        }
        listsItems = isPlain;
    }

    private static int[] column(List<int[]> rows, int index) {
        int[] column = rows.isEmpty() ? NONE : new int[rows.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = rows.get(i)[index];
        }
        return column;
    }

    /** A pickup that hands out these kept items of the graph's own, and nothing else. */
    int addMark(@Nullable Thing thing, int[] from, Requirement needs, int... kept) {
        return add(thing, List.of(), new Pickup(from, needs, LogicGraph.FREE, NONE, kept, NONE, Effect.NONE));
    }

    int addBrought(List<Item> items) {
        return addGiving(null, items, NONE, Requirement.ALWAYS, false, false);
    }

    /** Pickups of which some part makes up each part of these items. */
    int[] addOptional(List<Item> items) {
        int first = all.size();
        if (listsItems && items.size() <= MOST_OPTIONAL) {
            for (Item item : items) {
                addBrought(List.of(item));
            }
        } else {
            Totals.of(items).forEach((item, total) -> {
                for (int count : Start.optionalAmounts(total)) {
                    addBrought(Amount.items(List.of(new Amount(item, count))));
                }
            });
        }
        BitSet added = new BitSet();
        added.set(first, all.size());
        return Graphs.members(added);
    }

    /**
     * Having opened doors is a kept item too. What refills hands out no kept item, so loot that does both is two pickups:
     * the first taking, and then all later ones.
     */
    int addLoot(Thing thing, int[] from, Requirement needs, boolean opens) {
        boolean refills = thing.availability() == Availability.REFILLS;
        List<Item> items = world.itemsOf(thing);
        int first = addGiving(thing, items, from, needs, opens, refills && !opens);
        if (refills && opens) {
            Requirement again = Requirement.both(needs, Requirement.item(terms.kept(thing.id()), 1));
            addGiving(thing, items, from, again, false, true);
        }
        return first;
    }

    /** A pickup that hands out these items: a thing's or, with none, what is brought. */
    private int addGiving(
            @Nullable Thing thing, List<Item> items, int[] from, Requirement needs, boolean opens, boolean refills) {
        List<int[]> spent = new ArrayList<>();
        List<int[]> kept = new ArrayList<>();
        boolean oneByOne = listsItems && items.size() <= MOST_LISTED;
        for (Amount amount : Amount.of(items)) {
            ScopedItem item = ScopedItem.of(world.temple(), thing, amount.item());
            int number = terms.spentNumber(item);
            int[] part = {number < 0 ? terms.kept(item) : number, oneByOne ? 1 : amount.count()};
            for (int left = amount.count(); left > 0; left -= part[1]) {
                (number < 0 ? kept : spent).add(part);
            }
        }
        if (thing != null && opens) {
            kept.add(new int[] {terms.kept(thing.id()), 1});
        }
        Pickup pickup = new Pickup(
                from,
                needs,
                thing == null ? LogicGraph.FREE : cost(thing),
                thing == null ? 0 : thing.price(),
                column(spent, 0),
                column(spent, 1),
                column(kept, 0),
                column(kept, 1),
                thing != null && Shops.sells(world, thing) ? new int[] {TempleGraph.BOMB} : NONE,
                thing == null ? Effect.NONE : terms.effects(thing.sets()).toArray(Effect.NONE),
                refills);
        return add(thing, items, pickup);
    }

    /** The number of the spent item that a thing's lock takes. */
    int cost(Thing thing) {
        Optional<Item> item = thing.cost();
        return item.isEmpty()
                ? LogicGraph.FREE
                : terms.spentNumber(ScopedItem.at(world.temple(), thing.tile(), item.get()));
    }

    private int add(@Nullable Thing thing, List<Item> items, Pickup pickup) {
        if (thing != null) {
            ofThing.putIfAbsent(thing.id(), all.size());
        }
        all.add(pickup);
        origins.add(new TempleGraph.Origin(Optional.ofNullable(thing), items, Optional.empty()));
        return all.size() - 1;
    }
}
