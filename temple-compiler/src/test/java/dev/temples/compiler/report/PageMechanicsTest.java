package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** Switches, editors' maps and the picture of the logic. */
class PageMechanicsTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void eachStepShowsTheSwitchesAndWhichDoorsTheyOpen() throws Exception {
        for (String folder : List.of("mechanics", "maps")) {
            browser.open(Samples.compiled(folder, "lever-floods-a-key"));
            assertThat(browser.texts(".hand span")).contains("lever: up");
            assertThat(browser.texts(".floor [data-now=open] .pill")).containsExactly("up");

            browser.click("[data-step=last]");
            assertThat(browser.texts(".hand .changed")).containsExactly("lever: down");
            assertThat(browser.texts(".floor [data-now=open] .pill")).containsExactly("down");
        }
    }

    @Test
    void aPlayBeginsWithWhatWasBrought() throws Exception {
        browser.open(Samples.compiled("mechanics", "early-boots"));
        assertThat(browser.texts(".caption").get(0)).endsWith("having brought Boots");
        assertThat(browser.texts(".hand span")).containsExactly("× 0", "Boots");
    }

    @Test
    void aPassageIsFollowedByItsPlate() throws Exception {
        browser.open(Samples.compiled("mechanics", "passages-only"));
        browser.click(".plate", "(0,3)");
        assertThat(browser.texts(".room-card dd"))
                .contains("Goal · 1F (0,3)")
                .anyMatch(text -> text.startsWith("by passage from"));
    }

    private List<Integer> hero() {
        String matrix = "document.querySelector('.hero').transform.baseVal[0].matrix.";
        return List.of(browser.number(matrix + "e"), browser.number(matrix + "f"));
    }

    @Test
    void aPlayOnAMapGoesTileByTileAndTheAddressKeepsTheTile() throws Exception {
        browser.open(Samples.compiled("maps", "lever-floods-a-key"));
        List<Integer> before = hero();
        browser.click("[data-step=tile-next]");
        assertThat(browser.fragment()).endsWith("step=1&tile=1");
        assertThat(browser.texts(".hand span")).contains("lever: up");
        browser.arriveAt(browser.fragment());

        int tiles = 0;
        for (; !hero().equals(before); tiles++) {
            assertThat(Math.abs(hero().get(0) - before.get(0)) + Math.abs(hero().get(1) - before.get(1)))
                    .isEqualTo(32);
            before = hero();
            browser.press(">");
        }
        assertThat(tiles).isGreaterThan(2);
        assertThat(browser.texts(".caption .ending")).containsExactly("the temple is lost here");
    }

    @Test
    void aThingIsFoundByItsConstantAndShowsItsTileAndWhereItLeads() throws Exception {
        browser.open(Samples.files(Samples.compiled("maps", "warp-before-the-key")), Browser.PHONE);
        browser.press("/", "Thing.WARP", Keys.ENTER);
        assertThat(browser.texts(".room-card dd"))
                .contains("Warp · tile 9,1 of warp-before-the-key")
                .anyMatch(text -> text.contains(".tmx:["));
        browser.click(".room-card .exit");
        assertThat(browser.texts(".room-card dd")).anyMatch(text -> text.startsWith("by warp from"));
    }

    @Test
    void aRepairOfAMapRingsItsTile() throws Exception {
        CheckedTemple map = Samples.compiled("maps", "crystal-pen");
        Repair repair = new Repair("put a lever here", Optional.empty(), List.of(new Position("crystal-pen", 3, 10)));
        browser.open(new CheckedTemple(
                map.source(), map.solution(), 0, List.of(), List.of(), List.of(), List.of(), List.of(repair)));
        browser.click("[data-rooms] span", "Put a lever here");
        assertThat(browser.number("document.querySelector('.pin').cx.baseVal.value"))
                .isEqualTo(Axis.MARGIN + 10 * 32 + 16);
        assertThat(browser.texts(".area.marked")).hasSize(1);

        browser.press(Keys.ESCAPE);
        assertThat(browser.texts(".pin, .marked")).isEmpty();
    }

    @Test
    void selectingAnAreaMarksItsRoomsOnTheMap() throws Exception {
        browser.open(Samples.crypt());
        browser.click(".node", "Guard Room");
        assertThat(browser.texts(".room.marked"))
                .map(title -> title.split(",", 2)[0])
                .containsExactly("Guard Room", "Vault");
        assertThat(browser.shows(".room.marked", "Vault")).isTrue();

        browser.click(".logic .tag-text");
        assertThat(browser.texts(".caption .ending")).containsExactly("the temple is lost here");
    }

    @Test
    void theMoonTemplesLogicIsReadableOnOneScreen() throws Exception {
        browser.open(Samples.compiled(Samples.EXAMPLE, "moon-temple"));
        browser.click("header a", "Logic");
        assertThat(browser.shows(".logic", "")).isTrue();
        assertThat(browser.number("100 * document.querySelector('.logic').getScreenCTM().a"))
                .isGreaterThanOrEqualTo(100);
    }

    @Test
    void thingsOutOfReachOnAMapAreGrey() throws Exception {
        browser.open(Samples.compiled("maps", "hole-across-the-way"));
        assertThat(browser.texts(".room.way-in:not(.out-of-reach)")).isEmpty();
        assertThat(browser.evaluate("getComputedStyle(document.querySelector('.way-in .tile')).fill"))
                .isEqualTo("rgb(29, 33, 44)");
    }

    @Test
    void aPillHasTheColourOfItsSwitchsLever() throws Exception {
        browser.open(Samples.compiled(Samples.EXAMPLE, "sunken-shrine"));
        String colours =
                "[...new Set([...document.querySelectorAll(arguments[0])].map(node => node.getAttribute('color')))].sort()";
        Object levers = browser.evaluate(colours, ".floor [href='#lever']");
        assertThat((List<?>) levers).hasSize(2);
        assertThat(browser.evaluate(colours, ".floor .pill")).isEqualTo(levers);
    }

    @Test
    void aRepairThatMovesSomethingMarksBothEnds() throws Exception {
        browser.open(Samples.compiled("maps", "ledge-before-the-key"));
        browser.click("[data-rooms] span", "Move Key 1");
        assertThat(browser.texts(".room.marked")).singleElement().asString().startsWith("Key 1");
        assertThat(browser.texts(".pin")).hasSize(1);
    }

    @Test
    void aLedgesCardGivesItsLayerAndTile() throws Exception {
        browser.open(Samples.compiled("maps", "ledge-before-the-key"));
        browser.click(".area", "Ledge");
        assertThat(browser.texts(".room-card dd"))
                .containsExactly("Area of 1 tile · tile 8,2 of ledge-before-the-key", "ledge-before-the-key.tmj:[5,9]");
    }

    @Test
    void aPointOfNoReturnNamesItsRoomAndItsWay() throws Exception {
        browser.open(Samples.compiled("maps", "ledge-before-the-key"));
        assertThat(browser.texts(".logic g:has(> [href='#no-return'])"))
                .containsExactly("A point of no return: the ledge at tile 8,2 of ledge-before-the-key");
        browser.open(Samples.compiled("mechanics", "passages-only"));
        assertThat(browser.texts(".logic g:has(> [href='#no-return'])"))
                .isNotEmpty()
                .allMatch(text -> text.matches(".*point of no return: the passage from .+ to .+"));
    }
}
