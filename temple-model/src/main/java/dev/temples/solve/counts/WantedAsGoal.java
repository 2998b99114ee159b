package dev.temples.solve.counts;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Aims;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes having the wanted pickups the only goal of a graph with no restart and no test of a spent item. Each gives a
 * mark, and from every zone a way leads to a new last place for a hero with all the marks.
 *
 * <p>A move that wins is barred, as the play is closing then and takes nothing more. Where the pickups are wanted before
 * closing, so is a move into a finale, and the plays that are left are just those that are not closing. Where they are
 * wanted at all, a winning way that could take the last of them leads to the last place instead. Plays that are closing
 * are then left in, so a loss is real only if it is not closing.
 *
 * <p>Of several wanted pickups, one that gives nothing stands for its {@link TwinPickups}, which get no mark. A play that
 * loses one of those would do so without taking it, and then loses it too. So the answer to whether any can be lost is
 * the same, which is all that is asked of several.
 *
 * <p>A winning move is told by the state before it. So this gives up if a goal's requirement can change by a move that
 * ends in its place, or by what the hero brings to a start there.
 */
final class WantedAsGoal {
    private final Question question;
    private final LogicGraph graph;
    private final Wanted wanted;
    private final Budget budget;
    /** For each place, what wins there and ends the play. */
    private final Requirement[] wins;

    private WantedAsGoal(Question question, Wanted wanted, Budget budget) {
        this.budget = budget;
        this.question = question;
        this.wanted = wanted;
        graph = question.graph;
        wins = new Requirement[graph.places];
        Arrays.fill(wins, Requirement.NEVER);
        for (int i = 0; !graph.aims.endless && i < graph.goals.length; i++) {
            Goal goal = graph.goals[i];
            wins[goal.place()] = Requirement.either(wins[goal.place()], goal.needs());
        }
    }

    static @Nullable Rewriting of(Question question, Wanted wanted, Budget budget) {
        WantedAsGoal reduction = new WantedAsGoal(question, wanted, budget);
        return reduction.applies() ? reduction.rewriting() : null;
    }

    private boolean applies() {
        boolean applies = !question.start.isClosing();
        for (int pickup : question.optional) {
            applies &= !changes(new Effect[] {Effect.take(pickup)}, wins[question.start.place()]);
        }
        for (Way way : graph.ways) {
            applies &= !changes(way.effects, wins[way.to]);
        }
        for (Goal goal : graph.goals) {
            for (Action action : graph.actionsAt(goal.place())) {
                applies &= action.kind() == Action.Kind.GO || !changes(graph.allEffectsOf(action), wins[goal.place()]);
            }
        }
        return applies;
    }

    private Rewriting rewriting() {
        Rewriting result = new Rewriting(question);
        GraphParts parts = result.parts;
        int mark = parts.keptItems++;
        int last = parts.places++;
        BitSet isWanted = withoutTwins();
        for (int pickup : Graphs.members(isWanted)) {
            parts.mark(pickup, mark);
        }
        BitSet isBarred = setOf(wanted.beforeClosing ? graph.aims.finales : LogicGraph.NONE);
        for (int i = 0; i < graph.ways.length; i++) {
            Way way = graph.ways[i];
            Requirement needs = taken(way.effects, isBarred) > 0
                    ? Requirement.NEVER
                    : Requirement.both(way.needs, wins[way.to].negated(graph.switches));
            parts.ways.set(i, way.withNeeds(needs));
            int taken = taken(way.effects, isWanted);
            if (!wanted.beforeClosing && taken > 0 && wins[way.to] != Requirement.NEVER) {
                Requirement others = Requirement.item(mark, isWanted.cardinality() - taken);
                needs = Requirement.atLeast(3, List.of(way.needs, wins[way.to], others));
                result.add(new Way(way.from, last, way.locks, needs, way.effects), Action.go(i));
            }
        }
        parts.triggers.replaceAll(trigger -> taken(trigger.effects, isBarred) > 0
                ? new Trigger(trigger.places, Requirement.NEVER, trigger.effects)
                : trigger);
        parts.goals.clear();
        parts.aims = Aims.WIN;
        Requirement hasAll = Requirement.item(mark, isWanted.cardinality());
        for (int place : Zones.of(parts.build()).placeInEach(null)) {
            if (place != last) {
                result.add(new Way(place, last, LogicGraph.NONE, hasAll, Effect.NONE));
            }
        }
        parts.goals.add(new Goal(last, hasAll));
        return result.asking(null);
    }

    private BitSet withoutTwins() {
        BitSet left = setOf(wanted.pickups);
        TwinPickups twins = new TwinPickups(graph);
        for (int index : wanted.pickups) {
            Pickup pickup = graph.pickups[index];
            if (left.get(index)
                    && !question.start.isTaken(index)
                    && pickup.spent.length + pickup.kept.length + pickup.unlimited.length + pickup.effects.length
                            == 0) {
                budget.spend(wanted.pickups.length);
                for (int other : wanted.pickups) {
                    if (other != index && twins.are(index, other)) {
                        left.clear(other);
                    }
                }
            }
        }
        return left;
    }

    private boolean changes(Effect[] effects, Requirement needs) {
        boolean changes = false;
        for (Effect effect : effects) {
            for (Requirement test : needs.tests()) {
                changes |= effect.isTake()
                        ? test.kind == Requirement.Kind.ITEM
                                && graph.pickups[effect.subject].keptAmount(test.subject) > 0
                        : test.kind == Requirement.Kind.SWITCH && test.subject == effect.subject;
            }
            changes |= effect.isTake() && changes(graph.pickups[effect.subject].effects, needs);
        }
        return changes;
    }

    private static int taken(Effect[] effects, BitSet among) {
        int taken = 0;
        for (Effect effect : effects) {
            taken += effect.isTake() && among.get(effect.subject) ? 1 : 0;
        }
        return taken;
    }

    private static BitSet setOf(int[] members) {
        BitSet set = new BitSet();
        for (int member : members) {
            set.set(member);
        }
        return set;
    }
}
