package dev.temples.solve.choice;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks several engines, and takes the first answer. Each is exact, so the order decides only how soon that comes.
 *
 * <p>The first engine is never made to start again. It is paused whenever its steps have doubled, and each of the others
 * gets a turn. Turns do not depend on the size of the budget, so a larger one changes nothing until a smaller would have
 * ended, or would have left the diagrams short of memory. The engine that answers is asked first the next time.
 */
final class Race implements Method {
    private final Question question;
    private final Budget budget;
    private final Map<Engine, Method> methods = new HashMap<>();
    private final List<Engine> forWins;
    private final List<Engine> forLosses;

    Race(Question question, Budget budget, List<Engine> engines) {
        this(question, budget, engines, engines);
    }

    Race(Question question, Budget budget, List<Engine> forWins, List<Engine> forLosses) {
        this.question = question;
        this.budget = budget;
        this.forWins = new ArrayList<>(forWins);
        this.forLosses = new ArrayList<>(forLosses);
    }

    /** Uses a method that is made already. */
    Race with(Engine engine, Method method) {
        methods.put(engine, method);
        return this;
    }

    @Override
    public boolean canWin(State from) {
        return new Heat(forWins, from).run();
    }

    @Override
    public boolean canLose() {
        return new Heat(forLosses, null).run();
    }

    @Override
    public GraphPlay win() {
        return method(forWins.get(0)).win();
    }

    @Override
    public GraphPlay loss() {
        return method(forLosses.get(0)).loss();
    }

    private Method method(Engine engine) {
        Method method = methods.get(engine);
        if (method == null) {
            method = engine.method(question, budget);
            methods.put(engine, method);
        }
        return method;
    }

    /** The race for one answer. */
    private final class Heat implements Budget.Pause {
        private final List<Engine> engines;
        /** The state from which a win is asked for; null if the question is whether the hero can lose. */
        private final @Nullable State from;

        private @Nullable Boolean answer;
        private long run;

        Heat(List<Engine> engines, @Nullable State from) {
            this.engines = engines;
            this.from = from;
        }

        boolean run() {
            while (answer == null) {
                if (engines.isEmpty() || budget.isUsedUp()) {
                    throw new Budget.Exhausted();
                }
                run = engines.get(0).headStart;
                ask(engines.get(0), budget.pausing(run, this));
            }
            return answer;
        }

        @Override
        public long takeTurns() {
            for (Engine other : List.copyOf(engines.subList(1, engines.size()))) {
                ask(other, budget.atMost(run / other.shorter));
                if (answer != null || budget.isUsedUp()) {
                    throw new Budget.Exhausted();
                }
            }
            run *= 2;
            return run;
        }

        private void ask(Engine engine, Budget.Stretch stretch) {
            try {
                answer =
                        from == null ? method(engine).canLose() : method(engine).canWin(from);
                engines.remove(engine);
                engines.add(0, engine);
            } catch (Budget.Exhausted stopped) {
                if (answer == null && !budget.isUsedUp()) {
                    engines.remove(engine);
                }
            } finally {
                stretch.close();
            }
        }
    }
}
