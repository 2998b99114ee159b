package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Tiles;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapEditTest {
    private static final Tiles LEDGE = new Tiles(0, 3, 1, 1);

    private static MapDrawing drawing(String door) {
        return new Sketch("SL.>.DG#")
                .top("'switches': {'a': ['0', '1']}")
                .rule("'class': 'L', 'is': 'loot', 'items': ['key', 'Boots']")
                .rule("'class': 'D', 'is': 'door', " + door)
                .read()
                .drawing()
                .orElseThrow();
    }

    private static Position tile(int x) {
        return new Position("keep", 0, x);
    }

    private static Verdict verdict(MapDrawing drawing, MapEdit... edits) {
        return Solver.solve(drawing.edited(List.of(edits)).orElseThrow()).verdict();
    }

    @Test
    void eachEditCuresALedgeBeforeTheKeyAndLeavesTheMapAsItWas() {
        MapDrawing drawing = drawing("'locked': true");
        for (MapEdit edit : List.of(
                new MapEdit.AddLoot(tile(4), List.of(Item.SMALL_KEY), Availability.MISSABLE),
                new MapEdit.AddWarp(tile(4), tile(0)),
                new MapEdit.AddCondition("keep", LEDGE, Condition.has(Item.of("Boots"))),
                new MapEdit.RemoveLedge("keep", LEDGE),
                new MapEdit.Unlock("keep#3"),
                new MapEdit.Remove("keep#3"),
                new MapEdit.MakeAutomatic("keep#2"),
                new MapEdit.MoveTo("keep#2", tile(4)))) {
            assertThat(verdict(drawing, edit)).as("%s", edit).isEqualTo(Verdict.FINISHABLE);
            assertThat(verdict(drawing)).as("after %s", edit).isEqualTo(Verdict.SOFTLOCK);
        }
    }

    @Test
    void aDoorThatNeverOpensGetsALeverOrAButton() {
        MapDrawing barred = drawing("'needs': {'switch': 'a', 'is': '1'}");
        assertThat(verdict(barred)).isEqualTo(Verdict.UNWINNABLE);
        assertThat(verdict(barred, new MapEdit.AddLever(tile(4), List.of(new Setting("a", "1")))))
                .isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(barred, new MapEdit.RemoveCondition("keep#3"))).isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(drawing("'shut': true"), new MapEdit.AddButton(tile(4), "keep#3")))
                .isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void anEditThatMakesTheMapAnErrorGivesNoTemple() {
        assertThat(drawing("'locked': true").edited(List.of(new MapEdit.AddWarp(tile(4), tile(7)))))
                .isEmpty();
    }
}
