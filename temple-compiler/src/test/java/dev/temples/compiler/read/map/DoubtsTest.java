package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a small change in how walls are read changes what can be walked to. */
class DoubtsTest {
    private static Sketch withBoxes(String is, String... boxes) {
        StringBuilder xml = new StringBuilder();
        for (String box : boxes) {
            xml.append("<object type='B' x='%s' y='%s' width='%s' height='%s'/>".formatted((Object[]) box.split(" ")));
        }
        return new Sketch(".....", "S...G", ".....")
                .replacing("</objectgroup>", xml + "</objectgroup>")
                .rule("'class': 'B', " + is);
    }

    private static List<String> findings(Sketch sketch) {
        MapReading reading = sketch.read();
        assertThat(reading.temple()).isPresent();
        return reading.problems().stream()
                .map(problem -> problem.ruleId() + " " + Sketch.text(problem))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'is': 'wall'                     | 32 0 16 23;32 25 16 23          | tile 2,1
            'is': 'wall'                     | 32 0 16 24;32 24.01 16 23.99    | tile 2,1
            'is': 'wall'                     | 39 0 2 48                       | tile 2,
            'is': 'wall'                     | 32 0 0 48                       | tile 2,
            'is': 'door', 'locked': true     | 32 0 16 23;32 25 16 23          | tile 2,1
            'is': 'floor', 'needs': 'Boots'  | 32 0 16 23;32 25 16 23          | tile 2,1
            'is': 'ledge', 'toward': 'east'  | 32 0 16 23;32 25 16 23          | tile 2,1
            """)
    void roundingThatDecidesAWalkMustBeAskedFor(String is, String boxes, String gap) {
        assertThat(findings(withBoxes(is, boxes.split(";", -1))))
                .singleElement()
                .asString()
                .startsWith("ambiguous-map")
                .contains("near " + gap, "'hero': 'tile'");
        assertThat(findings(withBoxes(is, boxes.split(";", -1)).top("'hero': 'tile'")))
                .isEmpty();
    }

    @Test
    void roundingThatDecidesNothingPasses() {
        assertThat(findings(withBoxes("'is': 'wall'", "33 3 9 22"))).isEmpty();
        assertThat(findings(withBoxes("'is': 'wall'", "29 -2 21 52"))).isEmpty();
        assertThat(findings(withBoxes("'is': 'wall'", "32 0 16 16", "32 32 16 16", "40 24 0 0")))
                .isEmpty();
    }
}
