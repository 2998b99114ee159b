package dev.temples.compiler.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Connection;
import dev.temples.model.Mechanic;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LayoutWriterTest {
    private static SourcedTemple read(String text) {
        Diagnostics problems = new Diagnostics();
        TempleFile file = TempleFile.read(Path.of("crypt.json"), text.getBytes(UTF_8), problems);
        assertThat(problems.all()).as(text).isEmpty();
        return file.temple().orElseThrow();
    }

    @Property(tries = 500, seed = "4")
    void readBackItIsAnEqualTemple(@ForAll long seed) {
        assertReadsBack(new AnyTemple(new Random(seed)).temple());
    }

    @Property(tries = 500, seed = "12")
    void soItIsWithMechanics(@ForAll long seed) {
        assertReadsBack(AnyMechanics.temple(seed));
    }

    @Test
    void theRandomTemplesUseEveryMechanicOfALayout() {
        Set<Mechanic> used = EnumSet.of(Mechanic.MAP);
        for (long seed = 0; seed < 50; seed++) {
            used.addAll(AnyMechanics.temple(seed).mechanicsInUse());
        }
        assertThat(used).containsExactlyInAnyOrder(Mechanic.values());
    }

    @Test
    void aTokenThatSpellsAnotherCellDoesNotMisleadAPassage() {
        TempleBuilder temple = Temple.builder("crypt");
        temple.room("1F", 0, 0, RoomType.ENTRANCE).token("1F:0,1");
        temple.room("1F", 0, 1, RoomType.GOAL).token("_");
        assertReadsBack(temple.connect(Connection.oneWay(new Position("1F", 0, 0), new Position("1F", 0, 1)))
                .build());
    }

    private static void assertReadsBack(Temple temple) {
        String text = LayoutWriter.write(temple);
        SourcedTemple again = read(text);
        assertThat(again.temple()).as(text).isEqualTo(temple);
        assertThat(again.findings()).isEmpty();
        assertThat(LayoutWriter.write(again.temple())).isEqualTo(text);
    }

    @Test
    void spellsOutSidesAndLinksAndKeepsTokensAndCoordinates() {
        SourcedTemple source = read("""
                {"maze": {"2F": [["L-02"]], "1F": [[], ["_", "E", "L"], ["_", "S", "L"]]}, "properties": {"music": "a.ogg"}, "rooms": {
                  "E": {"type": "Entrance", "locked": {"east": true}},
                  "L": {"type": "loot", "content": {"items": ["SMALL_KEY", "bomb"]}},
                  "S": {"type": "stairs_up", "content": {"to": "2F:0,0"}},
                  "L-02": {"type": "boss"}}}""");
        assertThat(LayoutWriter.write(source.temple())).isEqualTo("""
                {
                  "id": "crypt",
                  "name": "Crypt",
                  "entrance": [0, 1, 1],
                  "properties": {"music": "a.ogg"},
                  "maze": {
                    "1F": [
                      ["_", "_", "_"],
                      ["_", "E", "L"],
                      ["_", "S", "L-03"]
                    ],
                    "2F": [
                      ["L-02"]
                    ]
                  },
                  "rooms": {
                    "E": {"type": "entrance", "sides": {"north": "wall", "east": "locked", "south": "door", "west": "wall"}},
                    "L": {"type": "loot", "content": {"dungeon": "key", "items": ["Bomb"]}, "sides": {"north": "wall", "east": "wall", "south": "door", "west": "door"}},
                    "S": {"type": "stairs-up", "content": {"targetLevel": "2F", "targetCoords": {"x": 0, "y": 0}}, "sides": {"north": "door", "east": "door", "south": "wall", "west": "wall"}},
                    "L-03": {"type": "loot", "content": {"dungeon": "key", "items": ["Bomb"]}, "sides": {"north": "door", "east": "wall", "south": "wall", "west": "door"}},
                    "L-02": {"type": "boss", "content": {"lockOnEnter": true}, "sides": {"north": "wall", "east": "wall", "south": "wall", "west": "wall"}}
                  }
                }
                """);
    }
}
