package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.play.Event;
import dev.temples.play.Fingerprint;
import dev.temples.play.Reason;
import dev.temples.play.Run;
import dev.temples.play.Save;
import org.junit.jupiter.api.Test;

/** {@link Run} for games that move freely. {@link ShapesPropertyTest} has single steps. */
class FreeRunTest {
    private static final String BODY = "'hero': {'width': 12, 'height': 8}";

    private static Sketch sketch(String... rows) {
        Sketch sketch = new Sketch(rows);
        for (String rule : new String[] {
            "'class': 'C', 'is': 'loot', 'items': 'Coin', 'automatic': true",
            "'class': 'K', 'is': 'loot', 'items': 'key'",
            "'class': 'D', 'is': 'door', 'locked': true",
            "'class': 'O', 'is': 'warp', 'to': {'class': 'S'}, 'automatic': true"
        }) {
            if (String.join("", rows).contains(rule.substring(10, 11))) {
                sketch.rule(rule);
            }
        }
        return sketch;
    }

    private static Position at(int x, int y) {
        return new Position("keep", y, x);
    }

    private static int coins(Run run) {
        return run.hero().count(Item.of("Coin"));
    }

    @Test
    void aHeroWhoStepsMayCutTheCornerBetweenTwoCoins() {
        Run run = Run.enter(sketch("SC..", "..C.", "...>", "#.#G").temple(), Save.NEW);
        run.go(Direction.EAST);
        assertThat(run.goTo(at(2, 1)).isDone()).isTrue();
        assertThat(coins(run)).isEqualTo(2);
        assertThat(run.goTo(at(1, 2)).isDone()).isTrue();
    }

    @Test
    void aCutCornerSetsOffLittleAndPassesNoWallOrShutDoor() {
        Run between = Run.enter(sketch("SO>", "C.G").temple(), Save.NEW);
        assertThat(between.goTo(at(1, 1)).isDone()).isTrue();
        assertThat(between.position()).isEqualTo(at(1, 1));
        assertThat(coins(between)).isEqualTo(1);

        assertThat(Run.enter(sketch("S#>", "#.G").temple(), Save.NEW)
                        .goTo(at(1, 1))
                        .refusal())
                .contains(Reason.NO_WAY);
        assertThat(Run.enter(sketch("SD>", "#.G").temple(), Save.NEW)
                        .goTo(at(1, 1))
                        .refusal())
                .contains(Reason.SHUT);
    }

    @Test
    void aBodyIsToldInPixelsAndHearsOfWhatItPassed() {
        Temple temple = sketch("SKDC.>.G", "########").top(BODY).temple();
        Run run = Run.enter(temple, Save.NEW);
        assertThat(run.position()).isEqualTo(at(8, 8));
        assertThat(run.goTo("keep", 20.4, 11.7).events()).containsExactly(new Event.Stepped(at(20, 12), "pixel"));
        assertThat(run.goTo("keep", 20, 13).refusal()).contains(Reason.NO_WAY);
        assertThat(run.goTo("keep", Double.NaN, 8).refusal()).contains(Reason.NO_WAY);
        assertThat(run.goTo("keep", 26.6, 8).events()).containsExactly(new Event.Stepped(at(26, 8), "pixel"));
        assertThat(run.goTo("keep", 72, 8).refusal()).contains(Reason.SHUT);

        run.take(() -> temple.things().get(0));
        assertThat(run.open(Direction.EAST).isDone()).isTrue();
        assertThat(run.goTo("keep", 74, 9).isDone()).isTrue();
        assertThat(coins(run)).isEqualTo(1);
        assertThat(Run.enter(temple, Save.fromText(run.save().toText())).position())
                .isEqualTo(at(74, 9));

        assertThat(run.go(Direction.EAST).events()).containsExactly(new Event.Stepped(at(102, 9), "pixel"));
        assertThat(run.goTo("keep", 74, 9).refusal()).contains(Reason.NO_WAY);
        assertThat(run.goTo("keep", 110, 9).events()).endsWith(new Event.Won());
    }

    @Test
    void aBodyThatCannotHaveMissedAHoleFallsIntoIt() {
        Run run = Run.enter(sketch("S.O.>G", "######").top(BODY).temple(), Save.NEW);
        assertThat(run.goTo("keep", 56, 8).events()).anyMatch(Event.Warped.class::isInstance);
        assertThat(run.position()).isEqualTo(at(8, 8));
    }

    @Test
    void aRideKeepsTheOffsetOfTheTileThatItStartsFrom() {
        Temple temple = new Sketch("W#T>", "S###", ".#.G")
                .with('W', "width='16' height='48'")
                .with('T', "width='16' height='48'")
                .replacing("1,2,2,2", "1,2,1,2")
                .replacing(
                        "</objectgroup>",
                        "<object type='L' x='32' y='16'><polyline points='0,0 16,0'/></object></objectgroup>")
                .top("'hero': 'tile'")
                .rule("'class': 'W', 'is': 'warp', 'to': {'class': 'T'}, 'keepOffset': true")
                .rule("'class': 'T', 'is': 'ignore'}, {'class': 'L', 'is': 'wall'")
                .temple();
        for (int row = 0; row < 3; row++) {
            Run run = Run.enter(temple, Save.NEW);
            run.goTo(at(0, row));
            run.ride(() -> temple.things().get(0));
            assertThat(run.position()).isEqualTo(at(2, row));
        }
    }

    @Test
    void onlyAHeroWhoIsNotOneTileChangesTheFingerprint() {
        Temple plain = sketch("S.>G#").temple();
        assertThat(Fingerprint.of(sketch("S.>G#").top("'hero': 'tile'").temple()))
                .isEqualTo(Fingerprint.of(plain));
        assertThat(Fingerprint.of(sketch("S.>G#").top("'hero': 'diagonal'").temple()))
                .isNotEqualTo(Fingerprint.of(plain));
        assertThatIllegalStateException()
                .isThrownBy(() -> Run.enter(plain, Save.NEW).goTo("keep", 8, 8));
    }
}
