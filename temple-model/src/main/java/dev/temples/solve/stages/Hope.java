package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;

/**
 * All that the heroes of a stage might still reach and gain within some limits. Nothing is paid, whatever is gained
 * anywhere counts as held everywhere, and a test that a fact would fail passes unless the stage has that fact. No real
 * play does better, so all else is certainly out of reach.
 */
final class Hope extends Flood {
    /** The counts with all that was gained, before they are cut to the limits. */
    private final int[] sums;

    private final int[] most;
    private final int[] floor;

    /** @param floor facts and their items that the play is to have by its end, to which each other fact would add */
    Hope(Stage stage, int[] most, int[] floor) {
        super(stage.graph, new int[stage.graph.size], stage.counts.clone(), stage.counts);
        this.most = most.clone();
        this.floor = floor;
        sums = stage.counts.clone();
        add(stage.zone, stage.set);
        spread();
    }

    private Hope(Hope other) {
        super(other.graph, other.in.clone(), other.forHas.clone(), other.forLacks);
        most = other.most.clone();
        floor = other.floor;
        sums = other.sums.clone();
    }

    /** The same with one limit raised. */
    Hope allowing(int counter, int limit) {
        Hope wider = new Hope(this);
        wider.most[counter] = limit;
        wider.update(counter);
        wider.spread();
        return wider;
    }

    boolean mayReach(PlayTarget target) {
        for (PlayTarget.Spot spot : target.spots) {
            if (sets.and(sets.and(in[spot.zone()], spot.set()), graph.facts.holds(spot.test(), forHas, forLacks))
                    != FALSE) {
                return true;
            }
        }
        return false;
    }

    /** Whether a hero might stand in a zone with these counts or more. */
    boolean mayReach(int zone, int[] least) {
        boolean may = in[zone] != FALSE;
        for (int counter = 0; may && counter < least.length; counter++) {
            may = forHas[counter] >= least[counter];
        }
        return may;
    }

    @Override
    boolean passes(StageArc arc) {
        Facts facts = graph.facts;
        for (int fact : arc.facts) {
            if (!facts.fits(fact, floor, most)) {
                return false;
            }
        }
        for (int fact : arc.facts) {
            if (sums[fact] == 0) {
                raise(fact, 1);
                for (int i = 0; i < facts.items[fact].length; i++) {
                    raise(facts.items[fact][i], Math.max(0, facts.amounts[fact][i]));
                }
                for (int other : facts.implied[fact]) {
                    raise(other, 1 - sums[other]);
                }
            }
        }
        return true;
    }

    /** A pickup may be gone already, and then changes nothing. */
    @Override
    void arrive(StageArc arc, int allowed) {
        int set = allowed;
        for (StageArc.Assignment change : arc.changes) {
            if (change.fact() == Facts.NONE) {
                set = sets.after(set, change.values());
            } else if (forLacks[change.fact()] == 0) {
                set = sets.or(set, sets.after(set, change.values()));
            }
        }
        add(arc.to, set);
    }

    private void raise(int counter, int amount) {
        sums[counter] += amount;
        update(counter);
    }

    private void update(int counter) {
        forHas[counter] = Math.min(sums[counter], most[counter]);
        changed.set(counter);
    }
}
