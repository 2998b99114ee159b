package dev.temples.explain;

import dev.temples.internal.Wording;
import dev.temples.logic.Requirement;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells what a losing play did that now stops the hero: it set a switch, took an item, or used one up. */
final class FatalMove {
    private final LostPlay lost;
    private final Temple temple;

    /** The hero before the first move, and after each. */
    private final List<Hero> heroes = new ArrayList<>();

    private FatalMove(LostPlay lost) {
        this.lost = lost;
        temple = lost.temple;
        heroes.add(lost.start);
        lost.play.forEach(move -> heroes.add(heroes.get(heroes.size() - 1).after(move)));
    }

    /** For a play that has moves. Its last is blamed for spending only if it is known to be the fatal one. */
    static Optional<String> sentence(LostPlay lost, boolean lostEarlier) {
        FatalMove fatal = new FatalMove(lost);
        Optional<String> spending = lostEarlier ? Optional.empty() : fatal.spending();
        return spending.isPresent() ? spending : fatal.shutting();
    }

    /** Such as {@code Buying the Shield leaves 35 Rupees, and the Lamp costs 40.} */
    private Optional<String> spending() {
        Move move = lost.fatal().orElseThrow();
        Thing thing = GraphMoves.thing(temple, move).orElse(null);
        for (Obstacle obstacle : lost.obstacles) {
            for (Condition test : obstacle.unmet()) {
                if (!(test instanceof Condition.Has has) || !temple.spends(has.item())) {
                    continue;
                }
                Item item = has.item();
                int had = lost.before.count(item, obstacle.room());
                int left = lost.after.count(item, obstacle.room());
                long spilt = (long) had + gain(move, item, obstacle.room()) - left;
                if (left < had && thing != null && thing.price() == 1 && has.count() == 1) {
                    return Optional.of("Here " + Narration.amount(item, 1) + " is wasted.");
                } else if (left < had && has.count() > 1) {
                    int more = lost.atOnce.most(item, obstacle.room()) - left;
                    return Optional.of(paying(thing) + " leaves "
                            + (left == 0 ? Wording.countOrNo(0, item.title()) : Wording.count(left, item.title()))
                            + (more > 0 && more < has.count() ? ", with " + more + " more in reach" : "")
                            + ", and " + wanting(obstacle) + (obstacle.price().isPresent() ? " costs " : " needs ")
                            + has.count() + ".");
                } else if (left >= had
                        && spilt > 0
                        && temple.mechanics().holding(item).max().equals(Optional.of(left))) {
                    return Optional.of("Here " + Narration.amount(item, (int) spilt) + (spilt == 1 ? " is" : " are")
                            + " lost, as the hero holds at most " + left + ".");
                }
            }
        }
        return Optional.empty();
    }

    /** How many of an item a move hands out, less what it takes of it. */
    private long gain(Move move, Item item, Position where) {
        List<Thing> taken = Narration.takenOnTheWay(lost.before, move);
        GraphMoves.thing(temple, move).filter(Thing::isLoot).ifPresent(taken::add);
        long gain = 0;
        for (Thing thing : taken) {
            gain += lost.reach.sources.count(thing, item, where)
                    - (thing.cost().equals(Optional.of(item)) ? thing.price() : 0);
        }
        return gain;
    }

    private String paying(@Nullable Thing thing) {
        if (thing == null) {
            return "Wasting";
        }
        String loot = Narration.isBought(temple, thing) ? Narration.handedOut(temple, thing) : "";
        return loot.isEmpty() ? "Paying here" : "Buying " + loot;
    }

    private String wanting(Obstacle obstacle) {
        String loot = obstacle.inSight()
                ? Narration.handedOut(temple, obstacle.sources().get(0))
                : "";
        return loot.isEmpty() ? label(obstacle) : loot;
    }

    /** Such as {@code Here the lever in Pump Room sets water to high, which shuts the west door of Porch for good.} */
    private Optional<String> shutting() {
        String sentence = null;
        int latest = -1;
        for (Obstacle obstacle : lost.obstacles) {
            for (Condition test : obstacle.unmet()) {
                int step = test instanceof Condition.Has ? -1 : lastBreak(test, obstacle.room());
                // Playing on may have shut it, or it may have been shut all along, and then the play is not to blame.
                if (step > latest
                        && !lost.atOnce.meets(obstacle.room(), obstacle.needs())
                        && Reach.of(heroes.get(step)).meets(obstacle.room(), obstacle.needs())) {
                    latest = step;
                    boolean last = step == lost.play.size() - 1;
                    sentence = (last ? "Here " : "At step " + (step + 1) + " ") + cause(step) + " "
                            + change(test, heroes.get(step + 1)) + ", which "
                            + (obstacle.inSight() ? "bars " : "shuts ")
                            + label(obstacle) + (last ? " for good." : "; after the last step that is for good.");
                }
            }
        }
        return Optional.ofNullable(sentence);
    }

    /** The move since which a test has failed; -1 if it holds at the end, or never did. */
    private int lastBreak(Condition test, Position where) {
        Requirement needs = lost.reach.logic.requirement(test, where);
        int held = heroes.size() - 1;
        while (held >= 0 && !GraphMoves.state(heroes.get(held)).holds(needs)) {
            held--;
        }
        return held == heroes.size() - 1 ? -1 : held;
    }

    private String change(Condition test, Hero after) {
        return test instanceof Condition.SwitchIs is
                ? "sets " + is.switchName() + " to " + after.stateOf(is.switchName())
                : "gives the hero " + Narration.condition(temple, ((Condition.Not) test).part());
    }

    private String cause(int step) {
        Move move = lost.play.get(step);
        if (move instanceof Move.Go go) {
            for (Thing thing : go.passage().things()) {
                if (!thing.sets().isEmpty() || thing.isLoot()) {
                    return Labels.thing(temple, thing);
                }
            }
            Optional<Dungeon> left = heroes.get(step).dungeon();
            if (left.isPresent()
                    && !left.get().resets().isEmpty()
                    && !left.equals(heroes.get(step + 1).dungeon())) {
                return "leaving " + left.get().name();
            }
            return (go.passage().onPass().isEmpty() ? "entering " : "going to ") + Labels.briefly(temple, move.room());
        }
        return GraphMoves.thing(temple, move)
                .map(thing -> (thing.kind() == Thing.Kind.ENEMY ? "defeating " : thing.isLoot() ? "taking " : "")
                        + Labels.role(temple, thing))
                .orElse("restarting");
    }

    private String label(Obstacle obstacle) {
        return obstacle.barrier()
                .map(way -> Labels.passage(temple, way, Labels.briefly(temple, way.from())))
                .orElseGet(() -> Labels.role(temple, obstacle.sources().get(0)));
    }
}
