package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.read.map.Tower.Column;
import dev.temples.compiler.read.map.Tower.Prop;
import dev.temples.compiler.read.map.Tower.Storey;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.play.Event;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Patches of many edits to maps whose keys, coins, enemies and doors are all alike. About one such patch in a thousand
 * can be read in two ways, as when an enemy is pasted between its own tile and that of one that is deleted.
 */
class PatchedTowerTest {
    private static final int TOWERS = Integer.getInteger("patch.towers", 200);
    private static final int EDITS = 6;

    @Test
    void eachThingKeepsItsStateAndTheHeroTheirRoom() {
        for (int seed = 0; seed < TOWERS; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            Tower tower = new Tower(random);
            Run run = climb(tower.temple(), random);
            Map<Prop, Boolean> before = done(tower, run);
            List<Storey> floors = List.copyOf(tower.floors);
            Storey floor = floors.get(Integer.parseInt(run.position().floor().substring(1)));
            Column column = floor.columns.get(run.position().col());
            int row = run.position().row() - floor.rowsAbove;
            String what = "seed " + seed + ": " + tower.patch(EDITS);
            Temple patched = tower.temple();

            Run next = Run.enter(patched, run.save());

            Map<Prop, Boolean> after = done(tower, next);
            List<Prop> deleted = new ArrayList<>(before.keySet());
            deleted.removeIf(prop -> !before.get(prop) || after.containsKey(prop));
            // What is new may stand in for what was taken and is deleted.
            after.keySet().removeIf(prop -> !before.containsKey(prop) && !deleted.isEmpty());
            after.forEach((prop, isDone) -> assertThat(isDone)
                    .as(what + ", " + prop.type + prop.id)
                    .isEqualTo(before.getOrDefault(prop, false)));
            Position same = tower.tile(floor, column, row);
            if (tower.floors.containsAll(floors) && patched.areaAt(same).isPresent()) {
                assertThat(next.arrival().events())
                        .as(what)
                        .doesNotContain(new Event.MovedToEntrance(), new Event.Restarted());
                assertThat(patched.areaAt(next.position())).as(what).isEqualTo(patched.areaAt(same));
            }
        }
    }

    /** Never down, and never into the goal. */
    private static Run climb(Temple temple, Random random) {
        Run run = Run.enter(temple, Save.NEW);
        for (int moves = random.nextInt(90); moves >= 0; moves--) {
            Move move = run.legalMoves().get(random.nextInt(run.legalMoves().size()));
            if (!run.hero().after(move).hasWon()
                    && move.room().floor().compareTo(run.position().floor()) >= 0) {
                run.make(move);
            }
        }
        return run;
    }

    /** Whether each door is open, and each other thing taken. */
    private static Map<Prop, Boolean> done(Tower tower, Run run) {
        Map<Prop, Boolean> done = new HashMap<>();
        for (Storey floor : tower.floors) {
            for (Prop prop : floor.props) {
                if (!prop.type.equals("Down")) {
                    Thing thing = tower.thing(run.hero().temple(), floor, prop);
                    done.put(prop, prop.type.equals("Door") ? run.isOpen(() -> thing) : run.isTaken(() -> thing));
                }
            }
        }
        return done;
    }
}
