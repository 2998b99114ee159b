package dev.temples.solve.method;

import dev.temples.logic.Action;
import java.util.List;

/**
 * Legal actions after which no win is left.
 *
 * @param brought the optional pickups with which the play begins
 * @param lostEarlier whether the budget ended before the fatal action was found; if not, it is the last
 */
public record Loss(List<Integer> brought, List<Action> play, boolean lostEarlier) {}
