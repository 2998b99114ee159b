package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.explain.LostPlay;
import dev.temples.explain.Story;
import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.solve.Bottleneck;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.world.Shops;
import dev.temples.world.World;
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
            lost(
                    Rule.MISSABLE,
                    isNeverHad
                            ? "no play takes " + all + ", which must not be missed"
                            : "the hero can miss " + all + " for good",
                    temple,
                    solution,
                    found);
        } else if (LostPlay.isIn(solution)) {
            Rule rule = solution.verdict() == Verdict.SOFTLOCK ? Rule.SOFTLOCK : Rule.UNWINNABLE;
            lost(rule, Story.verdict(temple.name(), solution), temple, solution, found);
        }
    }

    private static String label(Temple temple, Thing loot) {
        return Story.loot(temple, loot) + " in " + Labels.thing(temple, loot);
    }

    /** A finishable temple stays so for a hero without gold. */
    static void checkWithoutShops(Solution solution, long budget, Findings found) {
        Temple temple = found.temple;
        if (solution.verdict() != Verdict.FINISHABLE
                || temple.rooms(RoomType.SHOP).isEmpty()
                || World.of(temple).things().stream()
                        .noneMatch(thing -> thing.cost().equals(Optional.of(Item.BOMB)))) {
            return;
        }
        Temple shut = Shops.shut(temple);
        Solution without = Solver.solve(shut, budget);
        if (without.verdict() == Verdict.UNDECIDED) {
            undecided(temple.name() + " with its shops shut", without, found);
        } else if (without.verdict() != Verdict.FINISHABLE) {
            String message = "a hero without gold for the shop's Bombs can get stuck in " + temple.name()
                    + ": put Bombs in a chest";
            lost(Rule.NEEDS_SHOP, message, shut, without, found);
        }
    }

    private static void undecided(String subject, Solution solution, Findings found) {
        Bottleneck bottleneck = solution.bottleneck().orElseThrow();
        found.subject()
                .at(bottleneck.places())
                .report(Rule.UNDECIDED, Story.verdict(subject, solution), Story.of(found.temple, bottleneck));
    }

    /** It points at the fatal move or, where there is none, at the bottom of the loss. */
    private static void lost(Rule rule, String message, Temple temple, Solution solution, Findings found) {
        LostPlay lost = new LostPlay(temple, solution);
        Findings.Subject subject = found.subject();
        lost.fatal().ifPresent(move -> {
            if (move instanceof Move.Go go) {
                subject.at(Labels.isLedge(temple, move.room()) ? List.of(move.room()) : List.of())
                        .on(go.passage());
            }
            subject.at(List.of(move.from()));
            GraphMoves.thing(temple, move).ifPresent(thing -> subject.on(List.of(thing)));
            subject.at(temple.roomAt(move.room()).isPresent() ? List.of(move.room()) : List.of());
        });
        if (lost.play.isEmpty()) {
            lost.impasse.root().ifPresent(root -> subject.on(root, lost.impasse.reach()));
        }
        lost.impasse.barrier().ifPresent(subject::on);
        lost.impasse.obstacles().stream().findFirst().ifPresent(first -> subject.on(first.sources()));
        lost.leftBehind.forEach(loot -> subject.on(loot.sources()));
        solution.missable().forEach(missed -> subject.on(List.of(missed.loot())));
        subject.report(rule, message, Story.of(lost, solution));
    }
}
