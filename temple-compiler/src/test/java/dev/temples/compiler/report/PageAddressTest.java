package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The view that the address keeps. */
class PageAddressTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void opensOnTheFailingTempleAndTheOverviewLeadsToTheOthers() throws Exception {
        CheckedTemple odd =
                Samples.built(Temple.builder("no rooms #1 100%").name("Void").build());
        browser.open(Samples.layoutCase("clean"), Samples.crypt(), odd);
        assertThat(browser.texts("h2")).containsExactly("Crypt");
        assertThat(browser.texts("#overview .current td").subList(0, 5))
                .containsExactly("softlock", "19", "2", "1 / 2", "20 (95% of full)");

        browser.click("#overview a", "Void");
        assertThat(browser.texts("h2")).containsExactly("Void");
        browser.click("#overview a", "Clean");
        assertThat(browser.texts(".controls strong")).containsExactly("A winning route");
    }

    private List<String> view() {
        return browser.texts("h2, .floors .current, .room-card h3, .progress, .room.marked");
    }

    @Test
    void backReloadAndALinkShowTheSameFloorRoomAndStep() throws Exception {
        browser.open(Samples.layoutCase("clean"), Samples.crypt());
        browser.click(".room", "Gallery");
        browser.press("..");
        List<String> upstairs = view();
        assertThat(upstairs).containsExactly("Crypt", "2 / 5", "1F", "Gallery");

        browser.click(".link", "Stairs");
        List<String> downstairs = view();
        assertThat(downstairs).containsExactly("Crypt", "2 / 5", "B1", "Foot of the Steps");
        assertThat(browser.fragment()).isEqualTo("#temple-crypt?floor=B1&room=B1:3,1&step=2");

        browser.driver().navigate().back();
        assertThat(view()).isEqualTo(upstairs);
        browser.driver().navigate().forward();
        browser.driver().navigate().refresh();
        assertThat(view()).isEqualTo(downstairs);
        browser.arriveAt(browser.fragment());
        assertThat(view()).isEqualTo(downstairs);
        assertThat(browser.shows(".room.selected", "")).isTrue();
    }

    @Test
    void aLinkKeepsTheMarks() throws Exception {
        browser.open(Samples.crypt());
        browser.click("[data-rooms] .tag", "softlock");
        List<String> marked = view();
        browser.arriveAt(browser.fragment());
        assertThat(view()).isEqualTo(marked).contains("Hall, 1F (1,1)");
    }

    @Test
    void anAddressThatNamesNothingGetsAMessage() throws Exception {
        browser.open(Samples.crypt());
        for (String id : List.of("100%", "nowhere")) {
            browser.arriveAt("#temple-" + id);
            assertThat(browser.shows("#notice", "This report has no temple “" + id + "”."))
                    .isTrue();
            assertThat(browser.texts("h2")).isEmpty();
        }
        browser.arriveAt("#temple-crypt?room=9F:0,0&step=99");
        assertThat(browser.shows("#notice", "no room “9F:0,0” in this temple and no step “99”"))
                .isTrue();
        assertThat(view()).containsExactly("Crypt", "0 / 5", "1F");

        browser.click(".room", "Gallery");
        assertThat(browser.texts("#notice")).isEmpty();
    }

    @Test
    void oddIdsAndFloorNamesSurviveTheAddress() throws Exception {
        TempleBuilder odd = Temple.builder("100% a/b?");
        odd.room("a&b=c %2C+#", 0, 0, RoomType.ENTRANCE).name("Porch");
        browser.open(Samples.crypt(), Samples.built(odd.build()));
        browser.arriveAt("#temple-100%25%20a%2Fb%3F");
        browser.click(".room", "Porch");
        browser.arriveAt(browser.fragment());
        assertThat(browser.texts(".floors .current, .room-card h3, #notice")).containsExactly("a&b=c %2C+#", "Porch");
    }

    @Test
    void ofManyTemplesOnlyTheOneShownIsDrawnAndLaterOnesAreCompressed() throws Exception {
        CheckedTemple[] many = new CheckedTemple[150];
        for (int i = 0; i < many.length; i++) {
            many[i] = Samples.layout(Samples.cryptJson().replace("\"id\": \"crypt\"", "\"id\": \"crypt-" + i + "\""));
        }
        Map<String, String> files = Samples.files(many);
        assertThat(files.get(Reports.INDEX)).contains("<template data-deflated");
        browser.open(files, Browser.DESKTOP);
        assertThat(browser.number("document.querySelectorAll('.temple').length"))
                .isOne();

        browser.click("#overview a", "Crypt 149");
        browser.await("h2", "Crypt 149");
        browser.click(".room", "Gallery");
        assertThat(browser.texts(".room-card code")).contains("Crypt149Room.GALLERY");
    }
}
