package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.UnreadTemple;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The overview, and the notes beside a map. */
class PageNotesTest {
    private static final String MARKUP = "</script><b>x";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void aSelectedNoteMarksItsRoomsUntilItIsSelectedAgain() throws Exception {
        browser.open(Samples.annotatedCrypt("it"));
        browser.click("[data-rooms]", "Move it");
        assertThat(browser.texts(".room.marked")).singleElement().asString().startsWith("Guard Room");
        assertThat(browser.shows(".room.marked", "")).isTrue();

        browser.click("[data-rooms]", "Move it");
        assertThat(browser.texts(".marked")).isEmpty();
    }

    @Test
    void namesThatLookLikeMarkupStayText() throws Exception {
        browser.open(Samples.layout(Samples.cryptJson()
                .replace("Pantry", MARKUP)
                .replace("Porch", "</noscript><!--<script>")
                .replace("\"id\": \"crypt\"", "\"id\": \"crypt\", \"name\": \"" + MARKUP + "\"")));
        browser.click(".room", MARKUP);
        browser.press(".");
        assertThat(browser.evaluate("document.querySelector('.room.selected text').textContent"))
                .isEqualTo(MARKUP);
        assertThat(browser.texts("h2, .room-card h3, #overview tbody a")).containsExactly(MARKUP, MARKUP, MARKUP);
        assertThat(browser.texts(".caption").get(0)).contains(MARKUP);
        assertThat(browser.number("document.querySelectorAll('b').length")).isZero();
    }

    @Test
    void showsRepairsEditsWaiversRepeatsAndBadFilesAsText() throws Exception {
        Path bad = Path.of("bad.json");
        var unread =
                new UnreadTemple("bad", bad, List.of(Diagnostic.error(new Location(bad, 4, 2), "cause " + MARKUP)));
        browser.open(Samples.files(List.of(Samples.annotatedCrypt(MARKUP)), List.of(unread)), Browser.DESKTOP);
        String page = browser.texts("main").get(0);
        for (String words : List.of("Repair", "paste", "Edit", "Move", "reason", "finding", "cause")) {
            assertThat(page).contains(words + " " + MARKUP);
        }
        assertThat(page)
                .contains("2 must-clear rooms against 1 beast", "Guard Room, 1F (1,2) repeats dust-wraith")
                .contains("The temple does not break this rule.", "bad.json:[4,2]", "the temple is lost by here");
    }

    @Test
    void aFinishableTempleWithAnErrorLooksFailed() throws Exception {
        browser.open(Samples.layoutCase("clean"), Samples.layoutCase("unsealed-boss"));
        assertThat(browser.texts(".verdict"))
                .containsExactly("finishable", "failed, though finishable", "failed, though finishable");
        assertThat(browser.evaluate(
                        "[...document.querySelectorAll('.verdict')].map(node => getComputedStyle(node).color)"))
                .isEqualTo(List.of("rgb(93, 255, 168)", "rgb(255, 133, 149)", "rgb(255, 133, 149)"));
        assertThat(browser.texts("#overview header p")).containsExactly("2 finishable, of which 1 failed");
    }

    @Test
    void aTempleThatFailsOnlyThroughItsWarningsLooksFailed() throws Exception {
        var temples = List.of(Samples.layoutCase("clean"), Samples.compiled("maps", "ledge-with-a-way-back"));
        browser.open(Samples.files(Reports.of(temples, List.of(), false, MapFiles.NONE)), Browser.DESKTOP);
        assertThat(browser.texts(".verdict.failed")).isEmpty();
        var warned = temples.subList(1, 2);
        browser.open(Samples.files(Reports.of(warned, List.of(), true, MapFiles.NONE)), Browser.DESKTOP);
        assertThat(browser.texts(".verdict.failed"))
                .containsExactly("failed, though finishable", "failed, though finishable");
        assertThat(browser.texts("#overview header p")).containsExactly("1 finishable, of which 1 failed");
        assertThat(browser.shows(".temple header span", "since failOnWarning is set"))
                .isTrue();
    }

    @Test
    void theVerdictMarksItsFatalStepAsThePlayerDoes() throws Exception {
        browser.open(Samples.crypt());
        assertThat(browser.texts(".step .ending")).containsExactly("the temple is lost here");
        assertThat(browser.texts(".details").get(0)).doesNotContain("<-");
    }

    @Test
    void errorsComeBeforeWarnings() throws Exception {
        browser.open(Samples.compiled("maps", "hole-across-the-way"));
        assertThat(browser.texts("#overview .tag")).startsWith("unwinnable", "unreachable-room");
        assertThat(browser.texts("aside .tag")).startsWith("unwinnable", "unreachable-room", "unused-rule");
    }

    @Test
    void theOverviewExplainsItsColumnsOnAPhoneToo() throws Exception {
        browser.open(Samples.files(Samples.annotatedCrypt("it")), Browser.PHONE);
        assertThat(browser.shows("#overview p", "Must-clear / beasts counts the fights that must be won"))
                .isTrue();
        assertThat(browser.shows("#overview p", "Size is the sum of the fights' difficulties"))
                .isTrue();
    }

    @Test
    void withScriptsOffTheNotesAndTheLinksToThePicturesRemain() throws Exception {
        browser.driver().executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            browser.open(Samples.crypt());
            assertThat(browser.driver().findElement(By.cssSelector(".temple")).getText())
                    .contains("the hero can get stuck in Crypt", "Scripts are off")
                    .doesNotContain("Fit");
            assertThat(browser.driver().findElements(By.cssSelector(".temple a")))
                    .filteredOn(WebElement::isDisplayed)
                    .map(link -> link.getDomAttribute("href"))
                    .contains("maps/crypt/B1.svg", "graphs/crypt.svg");
        } finally {
            browser.driver().executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
    }

    @Test
    void aButtonCopiesARepairOrAConstant() throws Exception {
        browser.open(Samples.annotatedCrypt("it"));
        assertThat(copiedBy(".notes .copy")).isEqualTo("paste it");
        assertThat(browser.texts(".marked")).isEmpty();
        browser.arriveAt("#temple-crypt?room=1F:2,1");
        assertThat(copiedBy(".room-card .copy")).isEqualTo("CryptRoom.GALLERY");
    }

    private @Nullable String copiedBy(String button) {
        browser.click(button);
        browser.await(button, "Copied");
        browser.click(".search input");
        browser.actions()
                .keyDown(Keys.CONTROL)
                .sendKeys("v")
                .keyUp(Keys.CONTROL)
                .perform();
        return browser.find(".search input", "").getDomProperty("value");
    }
}
