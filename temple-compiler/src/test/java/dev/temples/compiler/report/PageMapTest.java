package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Finding and looking at rooms. */
class PageMapTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void followsStairsAndAPitToTheirLandings() throws Exception {
        browser.open(Samples.crypt());
        browser.click(".link", "Stairs");
        assertThat(browser.texts(".floors .current")).containsExactly("B1");
        assertThat(browser.texts(".room.selected")).containsExactly("Foot of the Steps, B1 (3,1)");

        browser.click(".exit", "Cellar Steps");
        browser.click(".link", "Pit");
        assertThat(browser.texts(".room.selected")).containsExactly("Cistern, B1 (3,2)");
    }

    @Test
    void aSelectedRoomShowsItsConstantContentsChoreAndSource() throws Exception {
        browser.open(Samples.crypt());
        browser.click(".room", "Gallery");
        long line = Samples.cryptJson()
                        .lines()
                        .takeWhile(text -> !text.contains("\"gallery\": {"))
                        .count()
                + 1;
        assertThat(browser.texts(".room-card dd, .room-card code"))
                .contains("CryptRoom.GALLERY", "map", "beast moth, difficulty 2")
                .anyMatch(text -> text.startsWith("temples/sample.json:[" + line + ","));
    }

    @Test
    void fitsAPhoneWithoutScrollingSideways() throws Exception {
        browser.open(Samples.files(Samples.annotatedCrypt("w".repeat(200))), Browser.PHONE);
        browser.click(".room", "Vault");
        assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(360);
        assertThat(browser.texts(".room-card h3")).containsExactly("Vault");
    }

    /** A floor of 30 by 30 rooms under 19 small ones. */
    private static Map<String, String> tower() {
        TempleBuilder temple = Temple.builder("tower");
        for (int cell = 0; cell < 900; cell++) {
            temple.room("1F", cell / 30, cell % 30, cell == 0 ? RoomType.ENTRANCE : RoomType.EMPTY)
                    .name("Room " + cell + ".");
        }
        for (int floor = 2; floor <= 20; floor++) {
            temple.room(floor + "F", 0, 0, RoomType.EMPTY);
        }
        return Samples.files(Samples.built(temple.build()));
    }

    private int scrolled(String edge) {
        return browser.number("document.querySelector('.viewport').scroll" + edge);
    }

    @Test
    void aLandingSaysWhereOneArrivesFrom() throws Exception {
        browser.open(Samples.crypt());
        browser.arriveAt("#temple-crypt?room=B1:3,2");
        browser.click(".room-card p:has(.exit)", "by pit from");
        assertThat(browser.texts(".floors .current")).containsExactly("1F");
        assertThat(browser.texts(".room.selected")).singleElement().asString().endsWith("1F (3,2)");
    }

    @Test
    void aRoomLowOnALargeFloorShowsItsCard() throws Exception {
        Map<String, String> tower = tower();
        for (int width : List.of(Browser.DESKTOP, Browser.PHONE)) {
            browser.open(tower, width);
            browser.evaluate("scrollTo(0, 1e6) ?? 0");
            browser.click(".room", "Room 885.");
            assertThat(browser.shows(".room-card h3", "Room 885.")).isTrue();
            assertThat(browser.shows(".room.selected", "")).isTrue();
        }
    }

    @Test
    void findsARoomByNameConstantOrItem() throws Exception {
        browser.open(Samples.crypt());
        Map.of("cistern", "Cistern", "CryptRoom.GALLERY", "Gallery", "lantern", "Tomb")
                .forEach((query, room) -> {
                    browser.find(".search input", "").clear();
                    browser.press("/", query, Keys.ENTER);
                    assertThat(browser.texts(".room-card h3")).containsExactly(room);
                    assertThat(browser.shows(".room.selected", room)).isTrue();
                });
        browser.press("/", "dragon");
        assertThat(browser.texts(".results")).containsExactly("Nothing fits.");
    }

    @Test
    void findsLeversLocksAndTheDoorsOfASwitch() throws Exception {
        browser.open(Samples.crypt());
        assertThat(found("lock")).anyMatch(text -> text.startsWith("Hall") && text.endsWith("Small lock"));
        assertThat(found("cracked")).anyMatch(text -> text.startsWith("Library"));
        for (String folder : List.of("mechanics", "maps")) {
            browser.open(Samples.compiled(folder, "two-water-levels"));
            assertThat(found("lever")).as(folder).isNotEmpty().allMatch(text -> text.contains("Lever sets: water"));
            assertThat(found("water"))
                    .as(folder)
                    .anyMatch(text -> text.contains("Lever sets"))
                    .anyMatch(text -> text.contains("Needs"));
        }
    }

    private List<String> found(String words) {
        browser.find(".search input", "").clear();
        browser.press("/", words);
        return browser.texts(".results .exit");
    }

    @Test
    void draggingAndArrowKeysMoveALargeFloorUnderItsNumbers() throws Exception {
        browser.open(tower(), Browser.DESKTOP);
        browser.arriveAt("#temple-tower");
        WebElement room = browser.find(".room", "Room 157.");
        browser.actions()
                .clickAndHold(room)
                .moveByOffset(-100, -100)
                .moveByOffset(-300, -200)
                .release()
                .perform();
        assertThat(List.of(scrolled("Left"), scrolled("Top"))).containsExactly(400, 300);
        assertThat(browser.texts(".room.selected")).isEmpty();

        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(List.of(scrolled("Left"), scrolled("Top"))).containsExactly(480, 460);
        WebElement seen = browser.find(".room", "Room 279.");
        String offset = "(([a, b]) => Math.abs(a.%1$s + a.%2$s / 2 - b.%1$s - b.%2$s / 2) < 2)"
                + "([...arguments].map(node => node.getBoundingClientRect()))";
        assertThat(browser.shows(".ruler.rows span", "9") && browser.shows(".ruler.columns span", "9"))
                .isTrue();
        assertThat(browser.evaluate(offset.formatted("y", "height"), seen, browser.find(".rows span", "9")))
                .isEqualTo(true);
        assertThat(browser.evaluate(offset.formatted("x", "width"), seen, browser.find(".columns span", "9")))
                .isEqualTo(true);
    }

    @Test
    void arrowKeysOnTheMapLeaveThePlayAlone() throws Exception {
        browser.open(Samples.crypt());
        browser.click(".room", "Gallery");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.texts(".progress")).containsExactly("0 / 5");
    }

    @Test
    void aPhoneShowsEveryFloorTab() throws Exception {
        browser.open(tower(), Browser.PHONE);
        browser.click("[data-rooms]");
        for (String floor : List.of("[data-floor='0']", "[data-floor='9']", "[data-floor='19']")) {
            assertThat(browser.shows(floor, "")).as(floor).isTrue();
        }
    }
}
