package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.read.map.Sketch;
import dev.temples.compiler.source.CheckedTemple;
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
        assertThat(Svg.logicOf(keep).select("//text")).containsSequence("keep, tile 134,0", "3 areas");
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
}
