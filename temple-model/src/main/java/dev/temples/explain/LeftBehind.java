package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.moves.Hero;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Loot that a stuck hero lacks, and could have walked to and taken just before the last move.
 *
 * @param lack the test of an item that it would have helped
 * @param sources where it lies
 */
public record LeftBehind(Condition.Has lack, List<Source> sources) {
    /** One for each item that the impasse comes down to, and that this hero left behind with one more move. */
    public static List<LeftBehind> of(Hero before, Impasse impasse) {
        List<LeftBehind> found = new ArrayList<>();
        Reach onFoot = null;
        for (Obstacle obstacle : impasse.obstacles()) {
            Optional<Condition> sought = obstacle.sought().isEmpty() && impasse.aim() == Impasse.Aim.BOSS_KEY
                    ? Optional.of(Condition.has(Item.BOSS_KEY))
                    : obstacle.sought();
            if (!(sought.orElse(null) instanceof Condition.Has has)
                    || obstacle.sources().isEmpty()) {
                continue;
            }
            onFoot = onFoot == null ? Reach.onFoot(before) : onFoot;
            List<Source> sources = new ArrayList<>();
            for (Source source : obstacle.sources()) {
                if (onFoot.canUse(source) && !impasse.atOnce().canUse(source)) {
                    sources.add(source);
                }
            }
            if (!sources.isEmpty()) {
                found.add(new LeftBehind(has, List.copyOf(sources)));
            }
        }
        return found;
    }
}
