package dev.temples.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.statistics.Statistics;

class SolverPropertyTest {
    private static final int MOST_STATES = 4_000;

    @Property(tries = 2_500, seed = "1", shrinking = ShrinkingMode.OFF)
    void agreesWithAPlainSearch(
            @ForAll Random seeds, @ForAll RandomTemples.Style style, @ForAll @IntRange(min = 3, max = 11) int rooms) {
        Temple temple = RandomTemples.of(seeds.nextLong(), style, rooms);
        Optional<PlainSearch> plain = PlainSearch.of(temple, MOST_STATES);
        Assume.that(plain.isPresent());

        new Truth(temple, plain.get()).check();

        Statistics.label("verdict").collect(plain.get().verdict()).coverage(covers -> {
            for (Verdict verdict : List.of(Verdict.FINISHABLE, Verdict.SOFTLOCK, Verdict.UNWINNABLE)) {
                covers.check(verdict).percentage(share -> share >= 10);
            }
        });
    }

    @Property(tries = 1_500, seed = "3", shrinking = ShrinkingMode.OFF)
    void aShortBudgetNeverGivesAWrongAnswer(
            @ForAll Random seeds,
            @ForAll RandomTemples.Style style,
            @ForAll @LongRange(min = 0, max = 99) long percent) {
        Temple temple = RandomTemples.of(seeds.nextLong(), style, 8);
        Solution full = Solver.solve(temple);

        Solution cut = Solver.solve(temple, full.steps() * percent / 100);

        Statistics.label("outcome")
                .collect(cut.verdict(), cut.lostEarlier())
                .coverage(covers -> covers.check(Verdict.SOFTLOCK, true).count(times -> times >= 10));
        if (cut.verdict() != Verdict.UNDECIDED) {
            assertThat(cut.verdict()).isEqualTo(full.verdict());
        }
        if (cut.verdict() == Verdict.SOFTLOCK) {
            PlainSearch.of(temple, MOST_STATES).ifPresent(plain -> {
                Hero last = Hero.entering(temple)
                        .after(cut.play().subList(0, cut.play().size() - 1));
                assertThat(plain.canWin(last.after(cut.play().get(cut.play().size() - 1))))
                        .isFalse();
                assertThat(cut.lostEarlier() || plain.canWin(last)).isTrue();
            });
        }
    }
}
