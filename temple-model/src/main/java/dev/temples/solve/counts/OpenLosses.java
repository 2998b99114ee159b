package dev.temples.solve.counts;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * For pickups that are wanted at all: asks a method that also counts the losses of closing plays, and an exact one only
 * if the loss that it finds is one of those.
 */
public final class OpenLosses implements Method {
    private final Question question;
    private final Method strict;
    private final Supplier<Method> exact;
    private @Nullable GraphPlay loss;

    public OpenLosses(Question question, Method strict, Supplier<Method> exact) {
        this.question = question;
        this.strict = strict;
        this.exact = exact;
    }

    @Override
    public boolean canWin(State from) {
        return strict.canWin(from);
    }

    @Override
    public boolean canLose() {
        if (!strict.canLose()) {
            return false;
        }
        GraphPlay found = strict.loss();
        State state = question.start.with(found.brought());
        int open = 0;
        for (Action action : found.actions()) {
            if (state.after(action).isClosing()) {
                break;
            }
            state = state.after(action);
            open++;
        }
        if (strict.canWin(state)) {
            Method second = exact.get();
            loss = second.canLose() ? second.loss() : null;
        } else {
            loss = new GraphPlay(found.brought(), found.actions().subList(0, open));
        }
        return loss != null;
    }

    @Override
    public GraphPlay win() {
        return strict.win();
    }

    @Override
    public GraphPlay loss() {
        return Objects.requireNonNull(loss);
    }
}
