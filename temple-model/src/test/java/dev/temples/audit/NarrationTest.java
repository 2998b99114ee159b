package dev.temples.audit;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.TempleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class NarrationTest {
    @Test
    void aWastedKey() {
        TempleBuilder temple = Sketch.of("k .", "- L", "E-.Lm-K-B-M");
        temple.edit(at(0, 0)).name("Pantry").side(Direction.EAST, Side.WALL);
        temple.edit(at(1, 1)).name("Hall");

        assertThat(story(temple))
                .containsExactly(
                        "2. take the small key in Pantry, 1F (0,0)",
                        "5. spend it on the north door of Hall, 1F (1,1)        <- the temple is lost here",
                        "Then no key is left, and the east door of Hall, 1F (1,1) still shuts off the Boss Key at 1F (1,3).");
    }

    @Test
    void aKeyLeftBehind() {
        TempleBuilder temple = Sketch.of("E-k-.#.Lm-K-B-M-G");
        temple.edit(at(0, 2)).type(RoomType.PIT).target(at(0, 3));

        assertThat(story(temple))
                .startsWith("2. go east to the pit, 1F (0,2)        <- the temple is lost here")
                .endsWith("The hero could have taken the small key first, in the key room, 1F (0,1).");
    }

    @Test
    void anUnwinnableTempleSaysWhatShutsOffWhat() {
        assertThat(story(Sketch.of("E*m-K-B-M")))
                .containsExactly(
                        "No Bomb is in reach, and the east cracked wall of the entrance, 1F (0,0) still shuts off the Boss Key at 1F (0,2).");
        assertThat(story(Sketch.of("E-B-K-M")))
                .containsExactly(
                        "The east door of the entrance, 1F (0,0) needs the Boss Key, which lies beyond it at 1F (0,2).");
        assertThat(story(Sketch.of("E-K-B"))).containsExactly("The temple has no Master Room.");
    }

    @Test
    void goalsThatAreInReachOnlyOneAtATime() {
        assertThat(story(Sketch.of("KLE-kL.-B-M")))
                .singleElement()
                .asString()
                .startsWith("The hero can play on as far as")
                .endsWith(
                        "no key is left, and the east door of the key room, 1F (0,2) still shuts off the boss room at 1F (0,4).");
    }

    @Test
    void aLongPlayKeepsItsStartAndItsEnd() {
        List<String> story =
                story(Sketch.of("E-k" + "Lk".repeat(40) + "Lm-K-B-M", " ".repeat(82) + "L", " ".repeat(82) + "."));

        assertThat(story).hasSize(22);
        assertThat(story.get(10)).contains("more steps");
        assertThat(story.get(20)).endsWith("<- the temple is lost here");
    }

    private static List<String> story(TempleBuilder temple) {
        return Audit.of(temple.build()).findings().get(0).details();
    }
}
