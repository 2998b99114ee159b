package dev.temples.compiler.repair;

import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Narration;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes tweaks in a copy of the author's file, one set at a time, and has the words that all kinds of file share. Its
 * subclasses alone know the temple's geometry.
 */
public abstract class Workbench {
    /** The {@link #trouble} of a place in which nothing can be put. */
    static final int UNFIT = 1_000;

    static final String RESTART = "let the hero restart from anywhere";
    static final String FINALE = ", so that the game announces this point of no return";

    /** The author's temple. */
    protected final SourcedTemple source;

    protected final Temple temple;
    private final List<String> clauses = new ArrayList<>();

    protected Workbench(SourcedTemple source) {
        this.source = source;
        temple = source.temple();
    }

    /** What reading one copy costs besides its places, in the solver's steps. */
    protected abstract long overhead();

    /** For each place, how many places further off another may lie and still be the better one to put something in. */
    abstract ToIntFunction<Position> trouble(SourcedTemple tweaked);

    /** The new ways that only this geometry has, the likeliest of each kind first. */
    List<Tweak> newWays(Loss loss) {
        return List.of();
    }

    /** Forgets all changes. */
    protected abstract void clear();

    /** Makes a tweak and says what it did; null if the file cannot say it. */
    protected abstract @Nullable String make(Tweak tweak);

    /** What the author does to the file. Tweaks that make the same changes have the same, in some order. */
    protected abstract List<String> changes();

    /** The temple of the changed file; empty if that has a fault. */
    protected abstract Optional<SourcedTemple> read();

    /** The changes as a repair, whose words begin with this summary. */
    protected abstract Repair repair(String summary, List<Tweak> tweaks);

    /** Makes just these tweaks. False if one of them cannot be made, or does nothing new. */
    final boolean makeAll(List<Tweak> tweaks) {
        clear();
        clauses.clear();
        for (Tweak tweak : joined(tweaks)) {
            String clause = make(tweak);
            if (clause == null || clauses.contains(clause)) {
                return false;
            }
            clauses.add(clause);
        }
        return !clauses.isEmpty();
    }

    /** Items that are added to one place are joined, as are relaxed switches. A later price of a thing replaces an earlier. */
    private static Collection<Tweak> joined(List<Tweak> tweaks) {
        Map<Object, Tweak> joined = new LinkedHashMap<>();
        for (Tweak tweak : tweaks) {
            Object key = tweak instanceof Tweak.Relax ? Tweak.Relax.class : joined.size();
            if (tweak instanceof Tweak.Add add) {
                key = List.of(add.item(), add.at().place());
            } else if (tweak instanceof Tweak.Price price) {
                key = price.at().thing().orElseThrow().id();
            }
            Tweak both = tweak;
            if (joined.get(key) instanceof Tweak.Add old && tweak instanceof Tweak.Add add) {
                both = new Tweak.Add(old.kind(), old.item(), Math.min(Amount.MAX, old.count() + add.count()), old.at());
            } else if (joined.get(key) instanceof Tweak.Relax old && tweak instanceof Tweak.Relax relax) {
                Stream<String> switches = Stream.concat(old.switches().stream(), relax.switches().stream());
                both = new Tweak.Relax(old.kind(), old.at(), switches.distinct().toList());
            }
            joined.put(key, both);
        }
        return joined.values();
    }

    /** What the tweaks do, as the start of a sentence. */
    final String summary() {
        return Wording.capitalised(Wording.joined(clauses, ", ", ", and "));
    }

    /** Such as {@code a small key}, {@code 3 Bombs} or {@code the Boss Key}. */
    protected final String items(Item item, int count) {
        return count > 1 || temple.spends(item) || temple.count(item) > 1
                ? Narration.amount(item, count)
                : "the " + item.title();
    }

    /** Such as {@code unlock the east door of Hall}. */
    protected final String unlocking(Item item, String way) {
        if (item.equals(Item.BOMB)) {
            return "turn " + way + " into a plain door";
        }
        return temple.spends(item) ? "unlock " + way : "let " + way + " open without " + items(item, 1);
    }

    /** Such as {@code a lever that sets water to high or low}. */
    static String lever(Lever lever) {
        return "a lever that sets " + lever.switchName() + " to " + Wording.or(lever.states());
    }

    /** Such as {@code put a source of Arrows that refills at tile 3,2 of Cave}. */
    final String refilling(Tweak.Refill refill, String where) {
        boolean hasMax = temple.mechanics().holding(refill.item()).max().isPresent();
        return "put a source of " + Wording.plural(refill.item().title()) + " that refills" + where
                + (hasMax ? "" : ", and give them a max of " + refill.max());
    }

    /** Such as {@code open without the Hookshot}. */
    final String without(String verb, Condition needs) {
        return needs instanceof Condition.Not
                ? "need nothing"
                : verb + " without " + Narration.condition(temple, needs);
    }

    static String pricing(String thing, Tweak.Price price) {
        return "lower the price of " + thing + " to " + price.price().title();
    }
}
