package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Hero;
import dev.temples.solve.Impasse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageInChromiumTest {
    private static final String MARKUP = "</script><b>x";

    @TempDir
    static Path profile;

    private static Chromium browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() throws Exception {
        if (Chromium.onPath().isPresent()) {
            browser = Chromium.start(Chromium.onPath().get(), profile);
        }
    }

    @BeforeEach
    void needBrowser() {
        assumeTrue(browser != null || "true".equals(System.getenv("CI")), "chromium is not on the path");
        assertThat(browser).as("chromium on the path, which CI=true requires").isNotNull();
    }

    @AfterEach
    void browserHasNoComplaint() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() throws Exception {
        if (browser != null) {
            browser.stop();
        }
    }

    private void open(CheckedTemple... temples) throws Exception {
        open(Samples.files(temples), 1400);
    }

    private void open(Map<String, String> files, int width) throws Exception {
        browser.open(Files.writeString(folder.resolve(Reports.INDEX), files.get(Reports.INDEX)), width, 900);
    }

    @Test
    void stepsThroughALosingPlayAndBack() throws Exception {
        open(Samples.crypt());
        assertThat(browser.texts(".room.here")).containsExactly("Porch, 1F (1,0)");
        assertThat(browser.texts(".fatal")).containsExactly("The temple is lost here");

        browser.click("[data-step=next]", "");
        browser.press("ArrowRight");
        assertThat(browser.texts(".caption")).containsExactly("Take the small key in Pantry, 1F (0,0)");
        assertThat(browser.texts(".hand span")).containsExactly("× 1", "× 0");
        assertThat(browser.texts(".room.taken")).containsExactly("Pantry, 1F (0,0): small key");
        assertThat(browser.texts(".out-of-reach, .opened")).isEmpty();

        browser.click("[data-step=last]", "");
        assertThat(browser.texts(".caption").get(0)).contains("north door of Hall", "the temple is lost here");
        assertThat(browser.texts(".hand span")).containsExactly("× 0", "× 0");
        assertThat(browser.texts(".opened")).containsExactly("South door, needs a small key");
        assertThat(browser.texts(".out-of-reach"))
                .map(title -> title.substring(0, title.indexOf(',')))
                .containsExactly("Lair of the Bone King", "Shrine", "Guard Room", "Vault");

        browser.press("ArrowLeft");
        assertThat(browser.texts(".hand span")).containsExactly("× 1", "× 0");
        assertThat(browser.texts(".out-of-reach, .opened")).isEmpty();
    }

    @Test
    void aWinningRouteChangesFloorWithTheHero() throws Exception {
        open(Samples.layout(Samples.cryptJson()
                .replace("\"type\": \"key\"", "\"type\": \"empty\"")
                .replace("\"Bomb\", \"Bomb\"", "\"key\", \"key\", \"Bomb\"")));
        browser.click(".moves li", "in Tomb");
        assertThat(browser.texts(".floors .current")).containsExactly("B1");
        assertThat(browser.texts(".hand span")).contains("× 2", "× 1", "Lantern");

        browser.click("[data-step=last]", "");
        assertThat(browser.texts(".floors .current")).containsExactly("1F");
        assertThat(browser.texts(".caption").get(0)).endsWith("the temple is won");
        assertThat(browser.texts(".fatal, .out-of-reach")).isEmpty();
    }

    @Test
    void followsStairsAndAPitToTheirLandings() throws Exception {
        open(Samples.crypt());
        browser.click(".link", "Stairs");
        assertThat(browser.texts(".floors .current")).containsExactly("B1");
        assertThat(browser.texts(".room.selected")).containsExactly("Foot of the Steps, B1 (3,1)");

        browser.click(".exit", "Cellar Steps");
        browser.click(".link", "Pit");
        assertThat(browser.texts(".room.selected")).containsExactly("Cistern, B1 (3,2)");
    }

    @Test
    void aSelectedRoomShowsItsConstantContentsChoreAndSource() throws Exception {
        open(Samples.crypt());
        browser.click(".room", "Gallery");
        long line = Samples.cryptJson()
                        .lines()
                        .takeWhile(text -> !text.contains("\"gallery\": {"))
                        .count()
                + 1;
        assertThat(browser.texts(".room-card dd"))
                .contains("CryptRoom.GALLERY", "map", "beast moth, difficulty 2")
                .anyMatch(text -> text.startsWith("temples/sample.json:[" + line + ","));
    }

    @Test
    void aSelectedFindingMarksItsRoomsUntilItIsSelectedAgain() throws Exception {
        CheckedTemple crypt = Samples.crypt();
        open(crypt);
        browser.click("[data-rooms]", "can get stuck");
        assertThat(browser.texts(".room.marked"))
                .hasSameSizeAs(crypt.findings().get(0).rooms())
                .contains("Hall, 1F (1,1)");
        assertThat(browser.texts(".caption .ending")).containsExactly("the temple is lost here");

        browser.click("[data-rooms]", "can get stuck");
        assertThat(browser.texts(".marked")).isEmpty();
    }

    @Test
    void anUnwinnableTempleIsGreyedFromTheStart() throws Exception {
        open(Samples.layout(Samples.cryptJson().replace("\"type\": \"key\"", "\"type\": \"empty\"")));
        assertThat(browser.texts(".player")).isEmpty();
        assertThat(browser.texts(".out-of-reach")).hasSize(5).contains("Empty Cell, 1F (0,1)");
    }

    @Test
    void namesThatLookLikeMarkupStayText() throws Exception {
        open(Samples.layout(Samples.cryptJson()
                .replace("Pantry", MARKUP)
                .replace("Porch", "<!--<script>")
                .replace("\"id\": \"crypt\"", "\"id\": \"crypt\", \"name\": \"" + MARKUP + "\"")));
        browser.click(".room", MARKUP);
        browser.press("ArrowRight");
        assertThat(browser.evaluate("document.querySelector('.room.selected text').textContent")
                        .asText())
                .isEqualTo(MARKUP);
        assertThat(browser.texts("h2, .room-card h3, #overview tbody a")).containsExactly(MARKUP, MARKUP, MARKUP);
        assertThat(browser.texts(".caption").get(0)).contains(MARKUP);
        assertThat(browser.evaluate("document.querySelectorAll('b').length").asInt())
                .isZero();
    }

    @Test
    void showsRepairsEditsWaiversRepeatsAndBadFilesAsText() throws Exception {
        Path bad = Path.of("bad.json");
        var unread =
                new UnreadTemple("bad", bad, List.of(Diagnostic.error(new Location(bad, 4, 2), "cause " + MARKUP)));
        open(Reports.files(List.of(Samples.annotatedCrypt(MARKUP)), List.of(unread)), 1400);
        String page = browser.texts("main").get(0);
        for (String words : List.of("Repair", "paste", "Edit", "Move", "reason", "finding", "cause")) {
            assertThat(page).contains(words + " " + MARKUP);
        }
        assertThat(page)
                .contains("2 must-clear rooms against 1 beast", "Guard Room, 1F (1,2) repeats dust-wraith")
                .contains("The temple does not break this rule.", "bad.json:[4,2]", "the temple is lost by here");
    }

    @Test
    void opensOnTheFailingTempleAndTheOverviewLeadsToTheOthers() throws Exception {
        CheckedTemple odd =
                Samples.built(Temple.builder("no rooms #1 100%").name("Void").build());
        open(Samples.layoutCase("clean"), Samples.crypt(), odd);
        assertThat(browser.texts("h2")).containsExactly("Crypt");
        assertThat(browser.texts("#overview .current td").subList(0, 5))
                .containsExactly("softlock", "19", "2", "1 / 2", "20");

        browser.click("#overview a", "Void");
        assertThat(browser.texts("h2")).containsExactly("Void");
        browser.click("#overview a", "Clean");
        assertThat(browser.texts(".controls strong")).containsExactly("A winning route");
    }

    @Test
    void aLongPlayIsListedAPageAtATimeAndKeepsTheHeroInView() throws Exception {
        TempleBuilder corridor = Temple.builder("corridor");
        for (int col = 0; col < 300; col++) {
            corridor.room("1F", 0, col, col == 0 ? RoomType.ENTRANCE : RoomType.EMPTY);
        }
        corridor.room("1F", 0, 300, RoomType.KEY).keyId("master");
        corridor.room("1F", 0, 301, RoomType.BOSS).side(Direction.WEST, Side.DOOR);
        corridor.room("1F", 0, 302, RoomType.MASTER);
        open(Samples.built(corridor.build()));

        browser.click(".moves li", "Later moves");
        assertThat(browser.texts(".moves .current")).containsExactly("Go east to the empty room, 1F (0,200)");
        assertThat(browser.texts(".moves li")).hasSize(202);
        assertThat(browser.evaluate("document.querySelector('.room.here').getBoundingClientRect().x")
                        .asInt())
                .isBetween(0, 1000);
    }

    @Test
    void theLargestCaseStepsToItsFatalMove() throws Exception {
        CheckedTemple tower = Samples.scaleCase("tower-200-short");
        Hero stuck = Hero.entering(tower.temple()).after(tower.solution().play());
        open(tower);
        browser.click("[data-step=last]", "");
        assertThat(browser.texts(".room.here"))
                .singleElement()
                .asString()
                .contains(stuck.position().label());
        assertThat(browser.evaluate("document.querySelectorAll('.room:not(.out-of-reach)').length")
                        .asInt())
                .isEqualTo(Impasse.of(stuck).reachable().size());
    }

    @Test
    void fitsAPhoneWithoutScrollingSideways() throws Exception {
        open(Samples.files(Samples.annotatedCrypt("w".repeat(200))), 360);
        browser.click(".room", "Vault");
        assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
                .isLessThanOrEqualTo(360);
        assertThat(browser.texts(".room-card h3")).containsExactly("Vault");
    }
}
