package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Project;
import dev.temples.compiler.read.map.Sketch;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Money, dungeons, checkpoints and missable loot. */
class PageGameTest {
    @RegisterExtension
    final Browser browser = new Browser();

    private void open(String game) throws Exception {
        browser.open(Samples.compiled("games", game));
    }

    @Test
    void pricesAreDrawnAndEachStepCountsTheMoney() throws Exception {
        open("shield-before-the-lamp");
        assertThat(browser.texts(".floor .price")).containsExactlyInAnyOrder("40", "10");
        assertThat(browser.texts(".legend li")).contains("Price in Rupees");
        browser.click("[data-step=last]");
        assertThat(browser.texts(".hand span")).containsExactly("Rupee × 35", "Shield");
        browser.press(",");
        assertThat(browser.texts(".hand span")).containsExactly("Rupee × 45");
    }

    @Test
    void aRunOfLikeMovesIsOneStepAndKeepsTheMovesNumbers() throws Exception {
        CheckedTemple arrows = Samples.compiled("games", "arrows-shot-at-nothing");
        int moves = arrows.solution().play().size();
        browser.open(arrows);
        browser.click("[data-rooms] .tag", "softlock");
        assertThat(browser.texts(".caption").get(0)).startsWith("Waste 3 Arrows");
        assertThat(browser.fragment()).contains("step=" + moves);
        browser.arriveAt(browser.fragment());
        browser.press(",");
        assertThat(browser.texts(".progress")).containsExactly(moves - 3 + " / " + moves);
    }

    @Test
    void whatRefillsIsMarkedAndNeverFades() throws Exception {
        open("arrows-in-a-pot");
        browser.click("[data-step=last]");
        assertThat(browser.texts(".plate")).contains("Refills");
        assertThat(browser.texts(".room:has([href='#refills']) [data-now=taken]"))
                .isEmpty();
    }

    @Test
    void aDungeonsKeysAreItsOwn() throws Exception {
        open("keys-stay-in-their-cave");
        assertThat(browser.texts(".hand span")).isEmpty();
        browser.click(".moves li", "small key");
        assertThat(browser.texts(".hand span")).containsExactly("× 1 of cave");
        browser.click("[data-step=last]");
        assertThat(browser.texts(".hand span")).containsExactly("Lamp");
    }

    @Test
    void aDungeonIsOneBoxThatOpensAndTheAddressKeepsIt() throws Exception {
        open("keys-stay-in-their-cave");
        assertThat(browser.texts(".node.dungeon"))
                .singleElement()
                .asString()
                .contains("cave", "Small key", "Lamp", "1 lock within");
        browser.click(".node.dungeon");
        browser.arriveAt("#temple-keys-stay-in-their-cave?dungeon=cave");
        assertThat(browser.shows(".logic-card h3", "Logic of cave")).isTrue();
        assertThat(browser.texts(".node")).hasSize(3);
        browser.click(".node", "Lamp");
        assertThat(browser.texts(".room.marked")).singleElement().asString().contains("Cave (0,1)");
        assertThat(browser.fragment()).contains("dungeon=cave");
        browser.click(".logic-card button", "The whole game");
        assertThat(browser.texts(".logic-card h3")).containsExactly("Logic");
    }

    @Test
    void theHandShowsTheCheckpoint() throws Exception {
        open("saved-below-the-ledge");
        assertThat(browser.texts(".plate")).contains("Checkpoint");
        browser.click("[data-step=last]");
        assertThat(browser.texts(".hand [title*=checkpoint]")).containsExactly("1F (0,0)");
    }

    @Test
    void missableLootHasItsPlayBesideTheWinningRoute() throws Exception {
        open("nothing-may-be-missed");
        browser.click("[data-rooms] .tag", "missable");
        assertThat(browser.texts(".caption .ending")).containsExactly("the Heart is lost here");
        assertThat(browser.texts(".room.missed.out-of-reach"))
                .singleElement()
                .asString()
                .contains("Heart");
        assertThat(browser.texts(".floor .fatal.played")).containsExactly("The Heart is lost here");

        browser.find(".player select", "").sendKeys("A win");
        browser.click("[data-step=last]");
        browser.arriveAt(browser.fragment());
        assertThat(browser.texts(".caption .ending")).containsExactly("the temple is won");
        assertThat(browser.texts(".played, .missed, .out-of-reach")).isEmpty();

        browser.click(".details .step", "1. ");
        assertThat(browser.texts(".play-title")).containsExactly("Losing the Heart at 1F (0,0)");
    }

    @Test
    void aMapShowsItsEnemiesAndARestartLandsOnTheCheckpoint(@TempDir Path folder) throws Exception {
        Project project = new Project(folder)
                .write("keep.tmx", new Sketch("GSE.>.C.").tmx().replace('\'', '"'))
                .write("keep.json", """
        {"map": "keep.tmx", "restart": true, "spent": [{"item": "Rupee", "max": 9}], "legend": [
          {"class": "E", "is": "enemy", "items": [{"item": "Rupee", "count": 3}], "refills": true},
          {"class": "C", "is": "checkpoint"}, {"class": "S", "is": "start"}, {"class": "G", "is": "goal"},
          {"class": "ledge", "is": "ledge", "toward": "east"}, {"class": "ground", "is": "floor"}]}""");
        CheckedTemple keep = project.compile().outcomes().get(0).checked().orElseThrow();
        Hero hero = Hero.entering(keep.temple()).after(keep.solution().play());
        List<Move> play = new ArrayList<>(keep.solution().play());
        play.add(hero.restart().orElseThrow());
        browser.open(new CheckedTemple(
                keep.source(),
                new Solution(Verdict.SOFTLOCK, play, true, 0),
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of()));
        assertThat(browser.texts(".legend li")).contains("Monster", "Refills", "Checkpoint");
        browser.click("[data-step=last]");
        assertThat(browser.texts(".hand span")).containsExactly("Rupee × 0/9", "tile 6,0 of keep");
        assertThat(browser.number("document.querySelector('.hero').transform.baseVal[0].matrix.e"))
                .isEqualTo(Axis.MARGIN + 6 * 32 + 16);
    }
}
