package dev.temples.compiler.repair;

import dev.temples.explain.Narration;
import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The words that repairs of all kinds of file share. */
public final class Phrases {

    static final String RESTART = "let the hero restart from anywhere";
    static final String FINALE = ", so that the game announces this point of no return";

    private Phrases() {}

    /** Such as {@code a small key}, {@code 3 Bombs} or {@code the Boss Key}. */
    public static String items(Temple temple, Item item, int count) {
        if (count > 1) {
            return Wording.count(count, item.title());
        }
        return temple.spends(item) || temple.count(item) > 1
                ? Wording.withArticle(item.title())
                : "the " + item.title();
    }

    /** Such as {@code unlock the east door of Hall}. */
    public static String unlock(Temple temple, Item item, String way) {
        if (item.equals(Item.BOMB)) {
            return "turn " + way + " into a plain door";
        }
        return temple.spends(item) ? "unlock " + way : "let " + way + " open without " + items(temple, item, 1);
    }

    /** Such as {@code put a door in the east wall of Hall}. */
    public static String dig(Tweak.Dig dig, String room) {
        return dig.gap().isPresent()
                ? "put a corridor in the gap " + dig.side().keyword() + " of " + room
                : "put a door in the " + dig.side().keyword() + " wall of " + room;
    }

    /** Such as {@code a lever that sets water to high or low}. */
    static String lever(Lever lever) {
        return "a lever that sets " + lever.switchName() + " to " + Wording.or(lever.states());
    }

    /** Such as {@code put a source of Arrows that refills at tile 3,2 of Cave}. */
    static String refill(Temple temple, Tweak.Refill refill, String where) {
        return "put a source of " + Wording.plural(refill.item().title()) + " that refills" + where
                + (temple.mechanics().holding(refill.item()).max().isEmpty()
                        ? ", and give them a max of " + refill.max()
                        : "");
    }

    /** Such as {@code open without the Hookshot}. */
    static String without(Temple temple, String verb, Condition needs) {
        return needs instanceof Condition.Not
                ? "need nothing"
                : verb + " without " + Narration.condition(temple, needs);
    }

    static String price(String thing, Tweak.Price price) {
        return "lower the price of " + thing + " to " + price.price().title();
    }

    /** What each tweak does, as the start of a sentence; empty if one cannot be made. Items that are added to one place are joined. */
    public static Optional<String> made(List<Tweak> tweaks, Function<Tweak, Optional<String>> maker) {
        Map<Object, Tweak> joined = new LinkedHashMap<>();
        for (Tweak tweak : tweaks) {
            if (tweak instanceof Tweak.Add add) {
                joined.merge(
                        List.of(add.item(), add.at().place()),
                        add,
                        (old, more) -> new Tweak.Add(
                                add.kind(),
                                add.item(),
                                Math.min(Amount.MAX, ((Tweak.Add) old).count() + add.count()),
                                ((Tweak.Add) old).at()));
            } else if (tweak instanceof Tweak.Relax relax) {
                joined.merge(
                        Tweak.Relax.class,
                        relax,
                        (old, more) -> new Tweak.Relax(
                                relax.kind(),
                                ((Tweak.Relax) old).at(),
                                Stream.concat(((Tweak.Relax) old).switches().stream(), relax.switches().stream())
                                        .distinct()
                                        .toList()));
            } else {
                // A later price of one thing takes the place of an earlier.
                joined.put(
                        tweak instanceof Tweak.Price price
                                ? price.at().thing().orElseThrow().id()
                                : joined.size(),
                        tweak);
            }
        }
        List<String> clauses = new ArrayList<>();
        for (Tweak tweak : joined.values()) {
            Optional<String> clause = maker.apply(tweak).filter(said -> !clauses.contains(said));
            if (clause.isEmpty()) {
                return Optional.empty();
            }
            clauses.add(clause.get());
        }
        return Optional.of(Wording.capitalised(Wording.joined(clauses, ", ", ", and ")))
                .filter(sentence -> !sentence.isEmpty());
    }
}
