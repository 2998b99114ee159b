package dev.temples.solve.method;

import dev.temples.logic.State;

/** A question put as a simpler one that has the same answers. */
public interface Reduction {
    /** The simpler question. It can be lost exactly if the original can. */
    Question smaller();

    /** For a state that the original's plays reach, one that the simpler's reach, and that can win exactly if it can. */
    State smaller(State state);

    /** A play of the simpler question as one of the original that wins if it wins, and is lost if it is lost. */
    GraphPlay original(GraphPlay play);
}
