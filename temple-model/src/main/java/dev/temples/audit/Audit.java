package dev.temples.audit;

import dev.temples.explain.Reach;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a temple against every {@link Rule}. */
public final class Audit {
    /** The {@link #size} of a full temple. */
    public static final int FULL_SIZE = 21;

    private static final Comparator<Finding> IN_THE_RULES_ORDER = new Comparator<>() {
        @Override
        public int compare(Finding a, Finding b) {
            return a.rule().compareTo(b.rule());
        }
    };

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
        List<Finding> findings = new ArrayList<>();
        RoomGraph graph = new RoomGraph(temple);
        Reach reach = temple.entrance().isPresent()
                ? Reach.of(Hero.entering(temple, temple.mechanics().mayBring()))
                : null;
        EntranceRule.check(temple, findings);
        VerdictRule.check(temple, solution, budget, findings);
        int leading = findings.size();
        if (reach != null) {
            ReachRules.check(graph, reach, findings);
        }
        if (temple.map().isPresent()) {
            PointlessDoorRule.check(graph, findings);
        } else {
            checkRooms(graph, solution, budget, findings);
        }
        if (!temple.hasGoal()) {
            checkClassicShape(graph, findings);
        }
        if (reach != null) {
            ConditionRules.check(temple, reach, findings);
            GameRules.check(temple, solution, findings);
        }
        findings.subList(leading, findings.size()).sort(IN_THE_RULES_ORDER);
        return List.copyOf(findings);
    }

    /** Only the finding that states a bad verdict, with no play and no reason. It searches nothing. */
    public static List<Finding> unexplained(Temple temple, Verdict verdict, long budget) {
        List<Finding> findings = new ArrayList<>();
        EntranceRule.check(temple, findings);
        VerdictRule.checkUnexplained(temple, verdict, budget, findings);
        return List.copyOf(findings);
    }

    private static void checkRooms(RoomGraph graph, Solution solution, long budget, List<Finding> findings) {
        Temple temple = graph.temple;
        NeedsShopRule.check(temple, solution, budget, findings);
        PointlessLockRule.check(graph, findings);
        SealedQuestListRule.check(temple, findings);
        DeadLinkRule.check(temple, findings);
        StairsTwinRule.check(temple, findings);
        SidesDisagreeRule.check(temple, findings);
        IgnoredLockRule.check(temple, findings);
        LostLootRule.check(temple, findings);
    }

    /** The rules of a temple that is won by its boss and Master Room. */
    private static void checkClassicShape(RoomGraph graph, List<Finding> findings) {
        Temple temple = graph.temple;
        TooFewKeysRule.check(graph, findings);
        BossKeyRule.check(graph, findings);
        UnguardedBossKeyRule.check(graph, findings);
        UnsealedFightRule.check(temple, findings);
        BossRoomRule.check(temple, findings);
        BossDoorsRule.check(graph, findings);
        MasterRoomRule.check(graph, findings);
        KeyBehindBossRule.check(graph, findings);
        FloorSizeRule.check(temple, findings);
        SaveRoomsRule.check(temple, findings);
        MapAndCompassRule.check(temple, findings);
    }

    /**
     * The findings of {@link Rule#BACKWARD_LOCK}. A temple does not record which sides were left to their default, so
     * whoever read it says which ones each room named, in {@code sides}, {@code locked} or {@code needs}.
     */
    public static List<Finding> backwardLocks(Temple temple, Map<Position, Set<Direction>> namedSides) {
        return BackwardLockRule.check(temple, namedSides);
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
