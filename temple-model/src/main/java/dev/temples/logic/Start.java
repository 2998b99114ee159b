package dev.temples.logic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a play begins, and begins again. */
public final class Start {
    public final int place;
    /** Pickups of which any part may have been taken before the play begins. They have no places and no effects. */
    public final int[] optional;
    /** What happens as the play begins, with every switch in state 0. */
    public final Effect[] effects;
    /** The outcomes of restarting. A temple's graph allows at most one of them in any state. */
    public final Restart[] restarts;
    /** The effects of the only restart, if that leads from anywhere to {@link #place}; otherwise null. */
    public final Effect @Nullable [] restart;

    /** With a restart from anywhere to the place, unless its effects are null. */
    public Start(int place, int[] optional, Effect[] effects, Effect @Nullable [] restart) {
        this(
                place,
                optional,
                restart == null ? List.of() : List.of(new Restart(null, Requirement.ALWAYS, place, restart)),
                effects);
    }

    public Start(int place, int[] optional, List<Restart> restarts, Effect[] effects) {
        this.place = place;
        this.optional = optional;
        this.effects = effects;
        this.restarts = restarts.toArray(new Restart[0]);
        Restart only = restarts.size() == 1 ? restarts.get(0) : null;
        restart = only != null && only.from == null && only.needs == Requirement.ALWAYS && only.to == place
                ? only.effects
                : null;
    }

    /** The amounts of a few optional pickups, of which some part adds up to each number from 0 to {@code most}. */
    public static int[] optionalAmounts(int most) {
        int[] amounts = new int[Integer.SIZE - Integer.numberOfLeadingZeros(most)];
        for (int i = 0; i < amounts.length; i++) {
            amounts[i] = Math.min(1 << i, most - (1 << i) + 1);
        }
        return amounts;
    }
}
