package dev.temples.audit;

import dev.temples.explain.Reach;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import java.util.List;

/** Checks a temple against every {@link Rule}. */
public final class Audit {
    /** The {@link #size} of a full temple. */
    public static final int FULL_SIZE = 21;

    private Audit() {}

    /** Solves and audits a temple. */
    public static Assessment of(Temple temple) {
        return of(temple, Solver.DEFAULT_BUDGET);
    }

    /** Solves and audits a temple, giving each search this many steps. */
    public static Assessment of(Temple temple, long budget) {
        Solution solution = Solver.solve(temple, budget);
        return new Assessment(solution, findings(temple, solution, budget));
    }

    /** The rules that an already solved temple breaks. The budget is for solving it again with its shops shut. */
    public static List<Finding> findings(Temple temple, Solution solution, long budget) {
        Findings found = new Findings(temple);
        RoomGraph graph = new RoomGraph(temple);
        found.exactlyOne(Rule.ENTRANCE, "entrance room", RoomType.ENTRANCE);
        VerdictRules.check(solution, found);
        List<Finding> findings = found.take();
        if (temple.entrance().isPresent()) {
            Reach reach = Reach.ofAnyHero(temple);
            ReachRules.check(graph, reach, found);
            ConditionRules.check(reach, found);
            GameRules.check(solution, found);
        }
        VerdictRules.checkWithoutShops(solution, budget, found);
        PointlessLockRule.check(found);
        GridRules.check(found);
        if (!temple.hasGoal()) {
            ClassicRules.check(graph, found);
        }
        findings.addAll(found.take());
        return List.copyOf(findings);
    }

    /** The sum of the fight rooms' difficulties. A room with several quests states that of its headline quest. */
    public static int size(Temple temple) {
        int size = 0;
        for (Room room : temple.rooms()) {
            size += room.type().isFight() && room.chore().isPresent()
                    ? room.chore().get().difficulty()
                    : 0;
        }
        return size;
    }
}
