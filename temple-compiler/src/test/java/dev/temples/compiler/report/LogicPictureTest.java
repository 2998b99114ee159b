package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Room;
import dev.temples.world.World;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogicPictureTest {
    private static final String NODES = "//g[starts-with(@class, 'node')]";

    @Test
    void theManualsPictureIsCurrent() throws Exception {
        Samples.assertImageIsCurrent(
                "crypt-logic.svg", Samples.files(Samples.crypt()).get("graphs/crypt.svg"));
    }

    @Test
    void showsAreasInTheOrderThatTheyOpenWithTheCriticalPathAndTheFatalMove() throws Exception {
        Svg svg = Svg.logicOf(Samples.crypt());
        assertThat(svg.select(NODES + "/text[2]"))
                .containsExactly(
                        "Porch",
                        "Empty Cell",
                        "Guard Room",
                        "Hidden Niche",
                        "Lair of the Bone King",
                        "Dark Study",
                        "Shrine");
        assertThat(svg.select(NODES + "[contains(@class, 'critical')]/text[1]")).containsExactly("1", "3", "5", "7");
        assertThat(svg.select(NODES + "[contains(@class, 'cut-off')]/text[1]")).containsExactly("3", "5", "7");
        assertThat(svg.select(NODES + "[3]/use/@href")).containsExactly("#boss-key");
        assertThat(svg.select("//*[@class='needs']")).containsExactly("Boss Key (in 3)", "Lantern (in 1)");
        assertThat(svg.select("//*[@class='fatal played']/@transform")).isEqualTo(svg.select(NODES + "[2]/@transform"));
        assertThat(svg.select("//*[@class='fatal played']/text")).containsExactly("lost at move 5");
    }

    @Test
    void aLedgeIsAPointOfNoReturnUnlessSomethingLeadsBack() throws Exception {
        for (String folder : List.of("mechanics", "maps")) {
            assertThat(Svg.logicOf(Samples.compiled(folder, "ledge-before-the-key"))
                            .select("//*[@class='needs']"))
                    .containsExactly("no return");
            assertThat(Svg.logicOf(Samples.compiled(folder, "ledge-with-a-way-back"))
                            .legend())
                    .doesNotContain("Point of no return");
        }
        assertThat(Svg.logicOf(Samples.compiled("mechanics", "restart-out-of-a-yard"))
                        .legend())
                .contains("One way")
                .doesNotContain("Point of no return");
    }

    @Test
    void aMapAndALayoutOfOneDungeonHaveTheSameAreasAndSayWhichLeverOpensWhichDoor() throws Exception {
        for (String folder : List.of("mechanics", "maps")) {
            Svg svg = Svg.logicOf(Samples.compiled(folder, "lever-floods-a-key"));
            assertThat(svg.select(NODES)).hasSize(4);
            assertThat(svg.select(NODES + "[1]/text")).contains("lever: down");
            assertThat(svg.select("//*[@class='pill']/text")).containsExactlyInAnyOrder("up", "down");
            assertThat(svg.select("//*[@class='needs']")).containsExactlyInAnyOrder("lever (at first)", "lever (in 1)");
        }
    }

    @Test
    void theMoonTempleFitsOneScreenUnfolded() throws Exception {
        Svg svg = Svg.logicOf(Samples.compiled(Samples.EXAMPLE, "moon-temple"));
        assertThat(svg.number("/svg/@width")).isLessThanOrEqualTo(1366);
        assertThat(svg.number("/svg/@height")).isLessThanOrEqualTo(800);
        assertThat(svg.select("//*[@class='aside']")).noneMatch(text -> text.endsWith("zones"));
    }

    @Test
    void twoHundredLocksFoldAndStillShowTheFatalMove() throws Exception {
        CheckedTemple tower = Samples.scaleCase("tower-200-short");
        Svg svg = Svg.logicOf(tower);
        assertThat(svg.select(NODES)).hasSizeBetween(10, 30);
        assertThat(svg.select("//*[@class='fatal played']/text"))
                .containsExactly("lost at move " + tower.solution().play().size());
    }

    @Test
    void everyCaseHasBoxesThatLieApartAndHoldEachRoomWithLootOnce() throws Exception {
        for (CheckedTemple checked : Samples.allCases()) {
            if (checked.temple().entrance().isEmpty()) {
                continue;
            }
            Svg svg = Svg.logicOf(checked);
            List<Rectangle> boxes = new ArrayList<>();
            List<String> heights = svg.select(NODES + "/rect[@class='box']/@height");
            int width = svg.number(NODES + "/rect[@class='box']/@width");
            for (String transform : svg.select(NODES + "/@transform")) {
                String[] corner = transform.split("[() ]", -1);
                Rectangle box = new Rectangle(
                        Integer.parseInt(corner[1]),
                        Integer.parseInt(corner[2]),
                        width,
                        Integer.parseInt(heights.get(boxes.size())));
                assertThat(boxes).as(checked.temple().id()).noneMatch(box::intersects);
                boxes.add(box);
            }
            List<String> rooms =
                    List.of(String.join(" ", svg.select(NODES + "/@data-rooms")).split(" ", -1));
            assertThat(rooms).as(checked.temple().id()).doesNotHaveDuplicates();
            for (Room room : checked.temple().rooms()) {
                if (room.hasSomethingToTake()
                        && checked.temple().dungeonAt(room.position()).isEmpty()) {
                    assertThat(rooms)
                            .contains(
                                    Integer.toString(World.of(checked.temple()).number(room.position())));
                }
            }
            assertThat(svg.select("//*[@class='fatal played']"))
                    .as(checked.temple().id())
                    .hasSize(Play.losing(checked).isEmpty() ? 0 : 1);
        }
    }
}
