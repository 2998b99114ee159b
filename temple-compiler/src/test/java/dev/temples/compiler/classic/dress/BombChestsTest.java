package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.Sketch;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.solve.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class BombChestsTest {
    private static List<Room> chests(String sketch) {
        Dressed dressed = Dressed.of(Sketch.of("1F:0,0 entrance chest=big-key east\n" + sketch));
        assertThat(dressed.verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(dressed.brokenRules()).doesNotContain(Rule.NEEDS_SHOP);
        return dressed.temple().roomsWith(Item.BOMB);
    }

    @Test
    void oneChestServesEveryWallAndSurvivesWaste() {
        assertThat(chests("1F:0,1 east=bomb south=bomb\n1F:1,1\n1F:0,2 east=bomb\n1F:0,3 east\n1F:0,4 boss"))
                .singleElement()
                .matches(chest -> chest.loot().count(Item.BOMB) == 3);
    }

    @Test
    void aWallBeforeNothingThatMattersGetsNone() {
        assertThat(chests("1F:0,1 east south=bomb\n1F:1,1 chest=map\n1F:0,2 boss"))
                .isEmpty();
    }

    @Test
    void aWallWithAWayRoundGetsNoneIfTheKeysSuffice() {
        String loop = " east=bomb south=small-key\n1F:1,1 east\n1F:1,2 north\n1F:0,2 east\n1F:0,3 boss";
        assertThat(chests("1F:0,1 potKey" + loop)).isEmpty();
        assertThat(chests("1F:0,1" + loop)).hasSize(1);
    }

    @Test
    void aPartThatTheHeroDropsIntoGetsItsOwn() {
        assertThat(chests("""
                1F:0,1 east=bomb hole=B1:0,0
                1F:0,2 east
                1F:0,3 boss
                B1:0,0 east=bomb
                B1:0,1 teleport=1F:0,0""")).extracting(chest -> chest.position().floor()).containsExactly("B1", "1F");
    }

    @Test
    void aChestOfGoldNearbyTakesTheBombs() {
        assertThat(chests("1F:0,1 chest=other east\n1F:0,2 enemies east=bomb\n1F:0,3 east\n1F:0,4 boss"))
                .singleElement()
                .matches(chest -> chest.loot().gold() > 0);
    }

    @Test
    void theAuthorsOwnBombChestIsEnough() {
        assertThat(chests("1F:0,1 chest=bomb east\n1F:0,2 east=bomb\n1F:0,3 east\n1F:0,4 boss"))
                .hasSize(1);
    }
}
