package dev.temples.audit;

import dev.temples.explain.Impasse;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Source;
import dev.temples.model.Condition;
import dev.temples.model.Passage;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.List;
import java.util.Optional;

/** Finds the move of a losing play that put a switch into the state that now stops the hero, and tells of it. */
final class FatalSetting {
    private FatalSetting() {}

    /** Such as {@code Here the lever in Pump Room sets water to high, which shuts the west door of Porch for good.} */
    static Optional<String> sentence(Hero start, List<Move> play, Impasse impasse) {
        Temple temple = start.temple();
        String sentence = null;
        int latest = -1;
        for (Obstacle obstacle : impasse.obstacles()) {
            // Playing on may have shut it, and then the play is not to blame.
            if (obstacle.lack().isEmpty()
                    || impasse.atOnce()
                            .meets(
                                    obstacle.room(impasse.reach()).orElseThrow(),
                                    obstacle.lack().get())) {
                continue;
            }
            for (Condition leaf : obstacle.unmet(impasse.reach())) {
                int step = leaf instanceof Condition.SwitchIs ? lastBreak(start, play, leaf) : -1;
                if (step > latest) {
                    latest = step;
                    String name = ((Condition.SwitchIs) leaf).switchName();
                    boolean last = step == play.size() - 1;
                    sentence =
                            (last ? "Here " : "At step " + (step + 1) + " ") + cause(temple, play.get(step)) + " sets "
                                    + name + " to "
                                    + start.after(play.subList(0, step + 1)).stateOf(name) + ", which "
                                    + harm(temple, obstacle)
                                    + (last ? " for good." : "; after the last step that is for good.");
                }
            }
        }
        return Optional.ofNullable(sentence);
    }

    /** The move since which a test has failed; -1 if it holds at the end, or never did. */
    private static int lastBreak(Hero start, List<Move> play, Condition leaf) {
        int step = -1;
        Hero hero = start;
        for (int i = 0; i < play.size(); i++) {
            boolean held = hero.meets(leaf);
            hero = hero.after(play.get(i));
            step = hero.meets(leaf) ? -1 : held ? i : step;
        }
        return step;
    }

    private static String cause(Temple temple, Move move) {
        if (move instanceof Move.Set) {
            return "the lever in " + Labels.briefly(temple, move.room());
        } else if (move instanceof Move.Use use) {
            return Labels.thing(temple, use.thing());
        } else if (move instanceof Move.Collect collect) {
            return "taking " + Labels.thing(temple, collect.thing());
        } else if (move instanceof Move.Take) {
            return "taking the loot in " + Labels.briefly(temple, move.room());
        } else if (move instanceof Move.Go go) {
            for (Thing thing : go.passage().things()) {
                if (thing.automatic() && !thing.sets().isEmpty()) {
                    return Labels.thing(temple, thing);
                }
            }
            return "entering " + Labels.briefly(temple, move.room());
        }
        return "restarting";
    }

    private static String harm(Temple temple, Obstacle obstacle) {
        if (obstacle.barrier().isPresent()) {
            Passage barrier = obstacle.barrier().get();
            return "shuts " + Labels.passage(temple, barrier, Labels.briefly(temple, barrier.from()));
        }
        Source source = obstacle.inSight().orElseThrow();
        String what = switch (source.kind()) {
            case LOOT -> "the loot in ";
            case LEVER -> "the lever in ";
            case ENTERING -> "the win in ";
        };
        return "bars "
                + (source.thing().isPresent()
                        ? Labels.thing(temple, source.thing().get())
                        : what + Labels.briefly(temple, source.position()));
    }
}
