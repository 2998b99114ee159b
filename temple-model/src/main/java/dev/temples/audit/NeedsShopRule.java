package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.world.Shops;
import java.util.List;
import java.util.Optional;

/** A finishable temple stays so for a hero without gold. */
final class NeedsShopRule {
    private NeedsShopRule() {}

    static void check(Temple temple, Solution solution, long budget, List<Finding> findings) {
        List<Room> shops = temple.rooms(RoomType.SHOP);
        if (solution.verdict() != Verdict.FINISHABLE || shops.isEmpty() || !spendsBombs(temple)) {
            return;
        }
        Temple shut = Shops.shut(temple);
        Solution withoutShops = Solver.solve(shut, budget);
        if (withoutShops.verdict() == Verdict.UNDECIDED) {
            findings.add(VerdictRule.undecided(temple.name() + " with its shops shut", budget));
        } else if (withoutShops.verdict() != Verdict.FINISHABLE) {
            Finding stuck = VerdictRule.stuck(shut, withoutShops);
            findings.add(new Finding(
                    Rule.NEEDS_SHOP,
                    "a hero without gold for the shop's Bombs can get stuck in " + temple.name()
                            + ": put Bombs in a chest",
                    stuck.rooms(),
                    stuck.details()));
        }
    }

    private static boolean spendsBombs(Temple temple) {
        for (Lock lock : temple.locks()) {
            if (lock.isCrackedWall()) {
                return true;
            }
        }
        for (Room room : temple.rooms()) {
            if (room.lock().equals(Optional.of(Item.BOMB))) {
                return true;
            }
        }
        return false;
    }
}
