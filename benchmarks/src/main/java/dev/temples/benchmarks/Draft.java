package dev.temples.benchmarks;

import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A generated temple with one chest still to be filled.
 *
 * @param temple the temple, with that chest empty
 * @param chest a room that the hero can walk to before the locks that it is meant for
 */
record Draft(Temple temple, Position chest) {
    /** With this many keys in the chest, and as many Bombs. */
    Temple with(int count) {
        List<Item> items = new ArrayList<>(Collections.nCopies(count, Item.SMALL_KEY));
        items.addAll(Collections.nCopies(count, Item.BOMB));
        TempleBuilder builder = temple.toBuilder();
        builder.edit(chest).contents(Loot.of(items.toArray(Item[]::new)));
        return builder.build();
    }

    /** With this many fewer than {@link #enough}. */
    Temple tight(int missing) {
        return with(Math.max(0, enough() - missing));
    }

    /** A count at which the temple is not proved unsafe, though it is with one fewer. */
    int enough() {
        int tooFew = -1;
        int enough = temple.locks().size();
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) / 2;
            Verdict verdict = Solver.verdict(with(middle), Solver.DEFAULT_BUDGET);
            if (verdict == Verdict.SOFTLOCK || verdict == Verdict.UNWINNABLE) {
                tooFew = middle;
            } else {
                enough = middle;
            }
        }
        return enough;
    }
}
