package dev.temples.solve.unfold;

import dev.temples.logic.Effect;
import dev.temples.logic.Requirement;
import dev.temples.solve.method.Offer;
import java.util.List;

/**
 * An offer as it is in one copy of its zone.
 *
 * @param from the copy's number
 * @param to the number of the copy in which it leaves the hero
 * @param chosen what the hero sets first, with the zone's own levers
 * @param needs what is left of its requirement, which tests no switch
 * @param takes the pickups that it takes, those that stand for latches included
 */
record CopiedOffer(Offer offer, int from, int to, List<Effect> chosen, Requirement needs, List<Effect> takes) {}
