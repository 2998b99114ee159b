package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.Sketch;
import dev.temples.compiler.source.Casting;
import dev.temples.model.Chore;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChorePlanTest {
    private static final CellDungeon TOWER = Sketch.of("""
            1F:0,6 entrance west
            1F:0,5 fight west
            1F:0,4 fight west
            1F:0,3 enemies west
            1F:0,2 enemies west
            1F:0,1 enemies west
            1F:0,0 stairs=2F:0,0
            2F:0,0 stairs=1F:0,0 east
            2F:0,1 fight east
            2F:0,2 enemies east
            2F:0,3 stairs=3F:0,0
            3F:0,0 stairs=2F:0,3 east
            3F:0,1 enemies east
            3F:0,2 fight chest=big-key east
            3F:0,3 boss""");
    private static final String BEASTS = """
            {'name': 'Bath House', 'region': 'islands', 'theme': 'bathroom', 'beasts': [
              {'id': 'kraken', 'tier': 'boss', 'difficulty': 13, 'chore': 'Scrub the tub'},
              {'id': 'mould', 'tier': 'miniboss', 'difficulty': 4},
              {'id': 'sock', 'tier': 'monster', 'difficulty': 2},
              {'id': 'drip', 'tier': 'monster', 'difficulty': 1}""";

    private static List<String> beasts(Dressed dressed, String... cells) {
        return Stream.of(cells)
                .map(cell -> dressed.at(cell).chore().orElseThrow().beastId().orElseThrow())
                .toList();
    }

    @Test
    void theEasiestGoNearestAndSideRoomsReuseTheirFloorsBeasts() {
        Dressed dressed = Dressed.of(TOWER, BEASTS + ", {'id': 'suds', 'tier': 'monster', 'difficulty': 1}]}");
        assertThat(beasts(dressed, "1F:0,5", "1F:0,4", "2F:0,1", "3F:0,2"))
                .containsExactly("drip", "suds", "sock", "mould");
        assertThat(beasts(dressed, "1F:0,3", "1F:0,2", "1F:0,1", "2F:0,2", "3F:0,1"))
                .containsExactly("drip", "suds", "drip", "sock", "sock");
        assertThat(dressed.at("3F:0,3").chore()).contains(Chore.of("kraken", 13).titled("Scrub the tub"));
        assertThat(dressed.source().casting()).contains(new Casting(5, 5, List.of()));
        assertThat(dressed.temple().name()).isEqualTo("Bath House");
        assertThat(dressed.temple().theme()).contains("bathroom");
    }

    @Test
    void tooFewBeastsRepeatAndAreMarked() {
        Dressed dressed = Dressed.of(TOWER, BEASTS + "]}");
        assertThat(beasts(dressed, "1F:0,5", "1F:0,4", "2F:0,1")).containsExactly("drip", "drip", "sock");
        assertThat(dressed.source().casting())
                .contains(new Casting(5, 4, List.of(dressed.at("1F:0,4").position())));
    }

    @Test
    void withoutAPlanFightsHaveDifficultiesButNoBeasts() {
        Dressed dressed = Dressed.of(TOWER);
        assertThat(Stream.of("1F:0,5", "2F:0,1", "3F:0,1", "3F:0,2", "3F:0,3")
                        .map(cell -> dressed.at(cell).chore().orElseThrow()))
                .containsExactly(Chore.of(1), Chore.of(2), Chore.of(2), Chore.of(3), Chore.of(8));
        assertThat(dressed.temple().name()).isEqualTo("Crypt");
    }
}
