package dev.temples.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.example.temples.MoonTemple;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Move;
import dev.temples.play.Event;
import dev.temples.play.Run;
import dev.temples.play.Save;
import dev.temples.solve.Solver;
import org.junit.jupiter.api.Test;

/** A dressed temple is the hard case for a patch, since each of its large halls is several rooms of one name. */
class PatchedTemplesTest {
    @Test
    void aHeroKeepsAllTheirProgressAtEachMoveOfTheMoonTemple() {
        Temple moon = MoonTemple.TEMPLE;
        Room chest = moon.rooms(RoomType.LOOT).get(0);
        TempleBuilder richer = moon.toBuilder();
        richer.edit(chest.position()).contents(Loot.NONE.withGold(chest.loot().gold() + 5));
        richer.room(new Position("B2", 9, 9), RoomType.EMPTY);
        Temple patch = richer.build();
        Run run = Run.enter(moon, Save.NEW);

        for (Move move : Solver.winningRoute(moon, Solver.DEFAULT_BUDGET).orElseThrow()) {
            run.fightLeavingDrop();
            assertThat(run.make(move).isDone()).isTrue();
            Run patched = Run.enter(patch, run.save());

            assertThat(patched.arrival().events()).startsWith(new Event.Carried());
            assertThat(patched.hero().snapshot()).isEqualTo(run.hero().snapshot());
            assertThat(patched.visited()).isEqualTo(run.visited());
        }
    }
}
