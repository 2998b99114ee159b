package dev.temples.audit;

import static dev.temples.logic.LogicGraph.FREE;
import static dev.temples.logic.LogicGraph.NONE;

import dev.temples.explain.Labels;
import dev.temples.explain.LostPlay;
import dev.temples.explain.Story;
import dev.temples.logic.Effect;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.model.Item;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.Bottleneck;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.method.Question;
import dev.temples.world.Shops;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules that rest on the solver: {@code softlock}, {@code unwinnable}, {@code undecided}, {@code missable} and {@code needs-shop}. */
final class VerdictRules {
    private VerdictRules() {}

    static void check(Solution solution, Findings found) {
        Temple temple = found.temple;
        if (solution.verdict() == Verdict.UNDECIDED) {
            undecided(temple.name(), solution, found);
        } else if (!solution.missable().isEmpty()) {
            String all = Labels.some(solution.missable(), missed -> label(temple, missed.loot()), "more piece");
            boolean isNeverHad = solution.missable().size() == 1
                    && solution.missable().get(0).play().isEmpty()
                    && temple.mechanics().mayBring().isEmpty();
            String message = isNeverHad
                    ? "no play takes " + all + ", which must not be missed"
                    : "the hero can miss " + all + " for good";
            explain(temple, solution, found.add(Rule.MISSABLE, message));
        } else if (LostPlay.isIn(solution)) {
            Rule rule = solution.verdict() == Verdict.SOFTLOCK ? Rule.SOFTLOCK : Rule.UNWINNABLE;
            explain(temple, solution, found.add(rule, Story.verdict(temple.name(), solution)));
        }
    }

    private static String label(Temple temple, Thing loot) {
        return Story.loot(temple, loot) + " in " + Labels.thing(temple, loot);
    }

    /** A finishable temple stays so for a hero without gold. */
    static void checkWithoutShops(Solution solution, long budget, Findings found) {
        Temple temple = found.temple;
        if (solution.verdict() != Verdict.FINISHABLE || !mayNeedShop(World.of(temple), budget)) {
            return;
        }
        Temple shut = Shops.shut(temple);
        Solution without = Solver.solve(shut, budget);
        if (without.verdict() == Verdict.UNDECIDED) {
            undecided(temple.name() + " with its shops shut", without, found);
        } else if (without.verdict() != Verdict.FINISHABLE) {
            String message = "a hero without gold for the shop's Bombs can get stuck in " + temple.name()
                    + ": put Bombs in a chest";
            explain(shut, without, found.add(Rule.NEEDS_SHOP, message));
        }
    }

    /**
     * Nearly every temple passes, so this asks the graph alone, which costs far less than building the temple again.
     *
     * <p>All that {@link Shops#shut} takes from a temple is its shops' loot, which is one pickup each, with the loot's
     * condition and settings on it. No condition can name that loot, and it cannot be unmissable. So a pickup that no move
     * takes and that gives nothing leaves the same plays. A start with no win counts as a loss.
     */
    private static boolean mayNeedShop(World world, long budget) {
        List<Integer> shops = new ArrayList<>();
        boolean spendsBombs = false;
        for (Thing thing : world.things()) {
            spendsBombs |= thing.cost().equals(Optional.of(Item.BOMB));
            if (thing.isLoot() && Shops.sells(world, thing)) {
                shops.add(world.logic().pickupOf(thing));
            }
        }
        if (shops.isEmpty() || !spendsBombs) {
            return false;
        }
        GraphParts shut = new GraphParts(world.logic().graph());
        for (int shop : shops) {
            shut.pickups.set(shop, new Pickup(NONE, Requirement.ALWAYS, FREE, NONE, NONE, NONE, Effect.NONE));
        }
        try {
            return new GraphSolver(Question.of(shut.build()), new Budget(budget)).canLose();
        } catch (Budget.Exhausted unknown) {
            return true;
        }
    }

    private static void undecided(String subject, Solution solution, Findings found) {
        Bottleneck bottleneck = solution.bottleneck().orElseThrow();
        Findings.Entry entry = found.add(Rule.UNDECIDED, Story.verdict(subject, solution));
        entry.at(bottleneck.places()).details.addAll(Story.of(found.temple, bottleneck));
    }

    /** It points at the fatal move or, where there is none, at the bottom of the loss. */
    private static void explain(Temple temple, Solution solution, Findings.Entry entry) {
        LostPlay lost = new LostPlay(temple, solution);
        Move move = lost.fatal().orElse(null);
        if (move instanceof Move.Go go) {
            entry.at(Labels.isLedge(temple, move.room()) ? List.of(move.room()) : List.of())
                    .on(go.passage());
        }
        if (move != null) {
            entry.at(move.from());
            GraphMoves.thing(temple, move).ifPresent(thing -> entry.on(List.of(thing)));
            entry.at(temple.roomAt(move.room()).isPresent() ? List.of(move.room()) : List.of());
        } else if (!lost.obstacles.isEmpty()) {
            entry.on(lost.rootFirst.get(0));
        }
        if (!lost.obstacles.isEmpty()) {
            lost.obstacles.get(0).barrier().ifPresent(entry::on);
            entry.on(lost.obstacles.get(0).sources());
        }
        lost.leftBehind.forEach(loot -> entry.on(loot.sources()));
        solution.missable().forEach(missed -> entry.on(List.of(missed.loot())));
        entry.details.addAll(Story.of(lost, solution));
    }
}
