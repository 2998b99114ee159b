package dev.temples.solve.deadend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.monotone.TangledGraphs;
import dev.temples.solve.win.WinSearch;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.BitSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * A verdict hides a dead end that was wrongly ruled out whenever the graph has another. So these tests take one that a
 * play has reached, and ask the bound about that very one. They need no list of states, so graphs can be large.
 */
class RealDeadEndsTest {
    private static final Effort EFFORT = new Effort(200_000, 200_000, true);
    private static final int PLAYS = 4;

    @Property(tries = 6_000, seed = "31", shrinking = ShrinkingMode.OFF)
    void noBoundRulesOutWhatAPlayHasDone(@ForAll Random random) {
        check(random);
    }

    static void check(Random random) {
        ZoneState start = TangledGraphs.anyStart(random, 3 + random.nextInt(random.nextInt(4) == 0 ? 30 : 10));
        ZoneSearch search = new ZoneSearch(start.graph, Budget.unlimited(), false);
        WinSearch wins = new WinSearch(search, start.zone);
        for (int i = 0; i < PLAYS; i++) {
            RandomPlay play = new RandomPlay(start, random);
            int moment = random.nextBoolean() ? 0 : random.nextInt(play.states.size());
            if (play.end.hasWon()) {
                assertThat(wins.winner(play.states.get(moment))).isNotNull();
            } else {
                checkDeadEnd(search, play, moment, random);
            }
        }
    }

    private static void checkDeadEnd(ZoneSearch search, RandomPlay play, int moment, Random random) {
        BitSet zones = play.reachedFrom(play.end.zone);
        int inside = moment;
        while (!zones.get(play.states.get(inside).zone)) {
            inside++;
        }
        Edge entry = inside == moment ? null : ((ZoneStep.Go) play.steps.get(inside - 1)).edge();
        DeadEndBound bound = new DeadEndBound(search, new Explorer(search, play.states.get(moment)));
        if (entry == null) {
            assertThat(bound.atHome(EFFORT)).isNotNull();
        } else {
            assertThat(bound.oneWayEdges()).contains(entry);
            assertThat(bound.behind(entry, EFFORT)).isNotNull();
        }
        int[] carried = play.states.get(Math.max(moment, inside - 1)).stock;
        for (int told : new int[] {30, 70, 100}) {
            Assumptions truths = truths(play.end, zones, told, random.nextBoolean() ? 0 : told, random);
            assertThat(new CaseSearch(new DeadEndSite(bound, entry, carried), EFFORT).find(truths))
                    .isNotNull();
        }
    }

    /** This many percent of what is true of a dead end's items, and of its zones. */
    private static Assumptions truths(ZoneState end, BitSet zones, int ofItems, int ofZones, Random random) {
        Assumptions truths = new Assumptions();
        for (int fact = 0; fact < end.graph.facts; fact++) {
            if (random.nextInt(100) >= ofItems) {
                continue;
            }
            if (end.facts.get(fact)) {
                truths.held.set(end.graph.firstFact[fact], fact + 1);
            } else {
                truths.missing.set(fact, end.graph.endFact[fact]);
            }
        }
        BitSet exhausted = new BitSet();
        for (int zone = 0; zone < end.graph.zones; zone++) {
            (zones.get(zone) ? truths.inside : truths.outside).set(zone, random.nextInt(100) < ofZones);
            for (Edge edge : end.graph.exits[zone]) {
                if (zones.get(zone) && end.isShut(edge)) {
                    exhausted.set(edge.cost);
                }
            }
        }
        for (int item = 0; item < end.stock.length; item++) {
            (exhausted.get(item) ? truths.exhausted : truths.sufficient).set(item, random.nextInt(100) < ofItems);
        }
        return truths;
    }
}
