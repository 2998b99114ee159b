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

/** Whatever the address names is in view, and the keys go on from there. */
class PageInViewTest {
    @RegisterExtension
    final Browser browser = new Browser();

    /** A shaft of 30 rooms beneath a hall of 30. The last is a pit to the goal, a floor below. */
    private static Map<String, String> shaft() {
        TempleBuilder temple = Temple.builder("shaft");
        temple.room("B1", 0, 0, RoomType.GOAL);
        for (int col = 0; col < 30; col++) {
            temple.room("1F", 0, col, col == 0 ? RoomType.ENTRANCE : RoomType.EMPTY);
        }
        for (int row = 1; row < 30; row++) {
            temple.room("1F", row, 29, RoomType.EMPTY);
        }
        temple.room("1F", 30, 29, RoomType.PIT).target("B1", 0, 0);
        return Samples.files(Samples.built(temple.build()));
    }

    @Test
    void aLinkShowsItsRoomOnAPhoneAlsoWhenPastedIntoAnOpenTab() throws Exception {
        browser.open(Samples.files(Samples.crypt()), Browser.PHONE);
        browser.arriveAt("#temple-crypt?room=1F:3,1");
        assertThat(browser.shows(".room.selected", "Cellar Steps")).isTrue();
        for (String room : List.of("1F:0,0", "B1:3,2", "1F:3,2")) {
            browser.evaluate("(scrollTo(0, 1e6), location.hash = '#temple-crypt?room=" + room + "')");
            assertThat(browser.shows(".room.selected", "")).as(room).isTrue();
        }
    }

    @Test
    void steppingKeepsTheHeroInView() throws Exception {
        Map<String, String> shaft = shaft();
        for (int width : List.of(Browser.PHONE, Browser.DESKTOP)) {
            browser.open(shaft, width);
            browser.press(".".repeat(40));
            assertThat(browser.shows(".room.here", "(11,29)")).isTrue();
            browser.evaluate("document.querySelector('.moves [aria-selected=true]').focus() ?? 0");
            browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
            assertThat(browser.shows(".room.here", "(13,29)")).isTrue();
        }
    }

    @Test
    void backFromAPitsLandingShowsThePit() throws Exception {
        browser.open(shaft(), Browser.DESKTOP);
        browser.click(".link", "Pit");
        assertThat(browser.texts(".floors .current")).containsExactly("B1");
        browser.driver().navigate().back();
        assertThat(browser.shows(".link", "Pit")).isTrue();
    }

    @Test
    void tabGoesOnFromTheTempleThatWasChosen() throws Exception {
        browser.open(Samples.crypt(), Samples.layoutCase("clean"));
        for (String name : List.of("Crypt", "Crypt", "Clean")) {
            browser.find("#overview a", name).sendKeys(Keys.ENTER);
            browser.await("h2:focus", name);
            browser.press(Keys.TAB);
            assertThat(browser.texts(".temple :focus")).containsExactly("All temples");
        }
    }

    @Test
    void escapeLeavesTheSearchAndTheKeysStepAgain() throws Exception {
        browser.open(Samples.crypt());
        browser.press("/", "hall");
        assertThat(browser.texts(".results")).isNotEmpty();
        browser.press(Keys.ESCAPE, ".");
        assertThat(browser.texts(".results, .progress")).containsExactly("1 / 5");
    }

    @Test
    void aDressingNoteIsShownBesideItsRoom() throws Exception {
        for (int width : List.of(Browser.DESKTOP, Browser.PHONE)) {
            browser.open(Samples.files(Samples.annotatedCrypt("it")), width);
            browser.click("[data-rooms]", "Move it");
            assertThat(browser.shows(".room.marked", "Guard Room")).isTrue();
            assertThat(browser.shows(".room-card .note", "Move it")).isTrue();
            browser.click(".close");
            assertThat(browser.texts(".note, .marked")).isEmpty();
        }
    }

    @Test
    void aNumberedStepOfTheVerdictShowsThatStep() throws Exception {
        browser.open(Samples.crypt());
        browser.click(".details .step", "2. take");
        assertThat(browser.texts(".progress")).containsExactly("2 / 5");
    }
}
