package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.explain.Reach;
import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Hero;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** Stepping through a play. */
class PagePlayTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void stepsThroughALosingPlayAndBack() throws Exception {
        browser.open(Samples.crypt());
        assertThat(browser.texts(".room.here")).containsExactly("Porch, 1F (1,0)");
        assertThat(browser.texts(".floor .fatal")).containsExactly("The temple is lost here");

        browser.click("[data-step=next]");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.texts(".caption")).containsExactly("Take the small key in Pantry, 1F (0,0)");
        assertThat(browser.texts(".hand span")).containsExactly("× 1", "× 0");
        assertThat(browser.texts(".room:has([data-now=taken])")).containsExactly("Pantry, 1F (0,0): small key");
        assertThat(browser.texts(".out-of-reach, [data-now=open]")).isEmpty();

        browser.click("[data-step=last]");
        assertThat(browser.texts(".caption").get(0)).contains("north door of Hall", "the temple is lost here");
        assertThat(browser.texts(".hand span")).containsExactly("× 0", "× 0");
        assertThat(browser.texts(".floor [data-now=open]")).containsExactly("South door, needs a small key");
        assertThat(browser.texts(".out-of-reach"))
                .map(title -> title.substring(0, title.indexOf(',')))
                .containsExactly("Lair of the Bone King", "Shrine", "Guard Room", "Vault");

        browser.press(Keys.ARROW_LEFT);
        assertThat(browser.texts(".hand span")).containsExactly("× 1", "× 0");
        assertThat(browser.texts(".out-of-reach, [data-now=open]")).isEmpty();
    }

    @Test
    void aWinningRouteChangesFloorWithTheHero() throws Exception {
        browser.open(Samples.layout(Samples.cryptJson()
                .replace("\"type\": \"key\"", "\"type\": \"empty\"")
                .replace("\"Bomb\", \"Bomb\"", "\"key\", \"key\", \"Bomb\"")));
        browser.click(".moves li", "in Tomb");
        assertThat(browser.texts(".floors .current")).containsExactly("B1");
        assertThat(browser.texts(".hand span")).contains("× 2", "× 1", "Lantern");

        browser.click("[data-step=last]");
        assertThat(browser.texts(".floors .current")).containsExactly("1F");
        assertThat(browser.texts(".caption").get(0)).endsWith("the temple is won");
        assertThat(browser.texts(".fatal, .out-of-reach")).isEmpty();
    }

    @Test
    void anUnwinnableTempleIsGreyedFromTheStart() throws Exception {
        browser.open(Samples.layout(Samples.cryptJson().replace("\"type\": \"key\"", "\"type\": \"empty\"")));
        assertThat(browser.texts(".player")).isEmpty();
        assertThat(browser.texts(".out-of-reach")).hasSize(5).contains("Empty Cell, 1F (0,1)");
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
        browser.open(Samples.built(corridor.build()));

        browser.click(".moves li", "Later moves");
        assertThat(browser.texts(".moves [aria-selected=true]"))
                .containsExactly("Go east to the empty room, 1F (0,200)");
        assertThat(browser.texts(".moves li")).hasSize(202);
        assertThat(browser.number("document.querySelector('.room.here').getBoundingClientRect().x"))
                .isBetween(0, 1000);
    }

    @Test
    void theLargestCaseStepsToItsFatalMove() throws Exception {
        CheckedTemple tower = Samples.scaleCase("tower-200-short");
        Hero stuck = Hero.entering(tower.temple()).after(tower.solution().play());
        browser.open(tower);
        browser.click("[data-step=last]");
        assertThat(browser.texts(".room.here"))
                .singleElement()
                .asString()
                .contains(stuck.position().label());
        String floor = stuck.position().floor();
        assertThat(browser.number("document.querySelectorAll('.room:not(.out-of-reach)').length"))
                .isEqualTo(Reach.of(stuck).rooms().stream()
                        .filter(cell -> cell.floor().equals(floor))
                        .count());
    }

    @Test
    void theSoftlockFindingShowsTheFatalMoveEachTime() throws Exception {
        browser.open(Samples.crypt());
        for (String between : List.of("", ",", "")) {
            browser.click("[data-rooms] .tag", "softlock");
            assertThat(browser.texts(".caption .ending")).containsExactly("the temple is lost here");
            assertThat(browser.texts(".room.marked")).contains("Hall, 1F (1,1)");
            browser.press(between + Keys.SHIFT);
        }
    }

    @Test
    void theVerdictNumbersItsStepsAsTheListOfMovesDoesAndCutsNoneOff() throws Exception {
        browser.open(Samples.scaleCase("tower-200-short"));
        browser.click("summary", "steps before these");
        assertThat(browser.texts(".marked")).isEmpty();
        List<String> told = browser.texts(".details p").stream()
                .filter(line -> line.matches("\\d+\\. .*"))
                .toList();
        assertThat(told).hasSizeGreaterThan(30);
        assertThat(browser.texts(".details p")).noneMatch(line -> line.startsWith("..."));
        assertThat(browser.number(
                        "(node => node.scrollHeight - node.clientHeight)(document.querySelector('.details'))"))
                .isZero();

        String[] first = told.get(0).split("\\. ", 2);
        assertThat(browser.texts(".moves [data-move='" + first[0] + "']").get(0))
                .isEqualToIgnoringCase(first[1]);
        browser.click("[data-step=last]");
        assertThat(told.get(told.size() - 1))
                .startsWith(browser.texts(".progress").get(0).split(" ", 2)[0] + ". ");
    }

    @Test
    void theKeyboardAloneReachesEveryRoomAndMove() throws Exception {
        CheckedTemple crypt = Samples.crypt();
        browser.open(crypt);
        Set<Object> rooms = new HashSet<>();
        for (int stop = 0; stop < 60 && browser.texts(".moves :focus").isEmpty(); stop++) {
            browser.press(Keys.TAB);
            rooms.addAll(browser.texts(".room:focus"));
        }
        assertThat(rooms).hasSameSizeAs(crypt.temple().floors().get(1).rooms());

        browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(browser.texts(".moves :focus, .caption"))
                .containsOnly("Take the small key in Pantry, 1F (0,0)")
                .hasSize(2);
        browser.press(Keys.END);
        assertThat(browser.texts(".progress")).containsExactly("5 / 5");
    }
}
