package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes conditions apart. */
public final class ConditionParts {
    private ConditionParts() {}

    static boolean isAll(Condition.AtLeast group) {
        return group.count() == group.parts().size();
    }

    /** The parts that must all hold. */
    public static List<Condition> conjuncts(Condition condition) {
        if (!(condition instanceof Condition.AtLeast group) || !isAll(group)) {
            return List.of(condition);
        }
        List<Condition> parts = new ArrayList<>();
        for (Condition part : group.parts()) {
            parts.addAll(conjuncts(part));
        }
        return parts;
    }

    /** The single tests that help a condition to hold. One of a switch is never a {@link Condition.Not}. */
    public static List<Condition> tests(Temple temple, Condition condition) {
        List<Condition> tests = new ArrayList<>();
        addTests(temple, condition, false, tests);
        return tests;
    }

    private static void addTests(Temple temple, Condition condition, boolean negated, List<Condition> tests) {
        if (condition instanceof Condition.Not not) {
            addTests(temple, not.part(), !negated, tests);
        } else if (condition instanceof Condition.AtLeast group) {
            for (Condition part : group.parts()) {
                addTests(temple, part, negated, tests);
            }
        } else if (negated && condition instanceof Condition.SwitchIs is) {
            List<String> others = new ArrayList<>(states(temple, is.switchName()));
            others.removeAll(is.states());
            tests.add(new Condition.SwitchIs(is.switchName(), others));
        } else {
            tests.add(negated ? Condition.not(condition) : condition);
        }
    }

    /** The condition with each test taken to hold that the first state of one of these switches meets. */
    public static Condition withoutFirstStates(Temple temple, Condition condition, Set<String> switches) {
        if (condition instanceof Condition.AtLeast group) {
            List<Condition> parts = new ArrayList<>();
            group.parts().forEach(part -> parts.add(withoutFirstStates(temple, part, switches)));
            if (parts.equals(group.parts())) {
                return group;
            }
            parts.removeIf(Condition::isAlways);
            int count = group.count() - (group.parts().size() - parts.size());
            return count <= 0 ? Condition.always() : Condition.atLeast(count, parts);
        }
        List<Condition> tests = tests(temple, condition);
        boolean holds = tests.size() == 1
                && tests.get(0) instanceof Condition.SwitchIs is
                && switches.contains(is.switchName())
                && holdsAtFirst(temple, is);
        return holds ? Condition.always() : condition;
    }

    /** Whether the state in which its switch begins meets a test. */
    public static boolean holdsAtFirst(Temple temple, Condition.SwitchIs test) {
        return test.states().contains(states(temple, test.switchName()).get(0));
    }

    /** All the states of a switch. */
    public static List<String> states(Temple temple, String switchName) {
        for (Switch declared : temple.mechanics().switches()) {
            if (declared.name().equals(switchName)) {
                return declared.states();
            }
        }
        throw new IllegalArgumentException("There is no switch " + switchName);
    }
}
