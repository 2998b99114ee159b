package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.read.map.Sketch;
import dev.temples.compiler.source.CheckedTemple;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The pictures of an editor's map. */
class LevelPictureTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void captionsSideBySideLeaveEachOtherRoom() throws Exception {
        CheckedTemple keep = checked(new Sketch("SAA..A.G").rule("'class': 'A', 'is': 'loot', 'items': 'Boomerang'"));
        assertThat(Svg.mapOf(keep).select("//text[@class='caption-text']"))
                .containsExactly("Boo…", "Boo…", "Boomerang");
    }

    @Test
    void floorThatNothingLeadsToIsExplained() throws Exception {
        assertThat(Svg.mapOf(checked(new Sketch("SG#."))).legend()).contains("Floor with no way in");
        assertThat(Svg.mapOf(checked(new Sketch("S.G#"))).legend()).doesNotContain("Floor with no way in");
    }

    @Test
    void aFoldedBoxSaysWhereItIsEntered() throws Exception {
        CheckedTemple keep = checked(new Sketch("S" + ">.".repeat(70) + "G"));
        assertThat(Svg.logicOf(keep).select("//text")).containsSequence("keep, tile 134,0", "3 zones");
    }

    @Test
    void aRulerOfALargeLevelCountsInRoundSteps() throws Exception {
        browser.open(checked(new Sketch("S" + ".".repeat(290) + "G")));
        browser.click("[data-zoom='fit']");
        assertThat(browser.texts(".ruler.columns span")).startsWith("0", "20", "40");
    }

    private static CheckedTemple checked(Sketch sketch) {
        return Samples.check(sketch.read().drawing().orElseThrow().source());
    }

    @Test
    void aBodyWalksAmongTrueShapesAndTheRulersCountPixels() throws Exception {
        browser.open(Samples.compiled("shapes", "corners-pass-a-disc"));
        browser.click("[data-step=last]");
        assertThat(browser.evaluate("document.querySelector('.is-wall').getAttribute('d')"))
                .isEqualTo("M3 0 3 0.75M4.06 1.81 4.06 3");
        assertThat(
                        browser.evaluate(
                                "(({width, height, rx}) => [width, height, rx].map(size => size.baseVal.value))(document.querySelector('.body'))"))
                .isEqualTo(List.of(40L, 40L, 40L));
        assertThat(browser.number("document.querySelectorAll('.prints rect').length"))
                .isGreaterThan(2);
        assertThat(browser.texts(".ruler.columns span")).startsWith("0", "16", "32");
    }

    @Test
    void aWallBetweenTilesIsDrawnWithTheStepsThatItBars() throws Exception {
        assertThat(Svg.mapOf(Samples.compiled("shapes", "line-between-tiles")).legend())
                .contains("A wall's true shape", "No step across");
    }
}
