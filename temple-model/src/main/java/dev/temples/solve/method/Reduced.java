package dev.temples.solve.method;

import dev.temples.logic.State;

/** Answers a question with a method for a {@link Reduction} of it. */
public record Reduced(Reduction reduction, Method method) implements Method {

    @Override
    public boolean canWin(State from) {
        return method.canWin(reduction.smaller(from));
    }

    @Override
    public boolean canLose() {
        return method.canLose();
    }

    @Override
    public GraphPlay win() {
        return reduction.original(method.win());
    }

    @Override
    public GraphPlay loss() {
        return reduction.original(method.loss());
    }
}
