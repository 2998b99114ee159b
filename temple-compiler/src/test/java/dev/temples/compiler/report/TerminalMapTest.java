package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalMapTest {
    @Test
    void marksTheDoorOfTheFatalMove() {
        assertThat(String.join("\n", TerminalMap.of(Samples.crypt()))).isEqualTo("""
                CRYPT""");
    }

    @Test
    void marksTheStepIntoAPitThatLeadsNowhereUseful() {
        assertThat(TerminalMap.of(Samples.layoutCase("pit-into-a-cell")))
                .filteredOn(line -> line.endsWith("<- the temple is lost here"))
                .singleElement()
                .asString()
                .containsPattern("\\*\\*>|<\\*\\*|\\*\\|v|\\^\\|\\*");
    }

    @Test
    void marksTheRoomOfAFatalMoveThatUsesNoDoor() {
        String json = Samples.cryptJson()
                .replace("\"north\": \"locked\"", "\"north\": \"wall\"")
                .replace("\"type\": \"stairs-up\"", "\"type\": \"empty\"")
                .replace("\"type\": \"pit\"", "\"type\": \"empty\"");
        assertThat(TerminalMap.of(Samples.layout(json)))
                .anyMatch(line -> line.contains("*down *") && line.endsWith("<- the temple is lost here"));
    }

    @Test
    void saysSoWhenTheTempleWasLostEarlier() {
        assertThat(TerminalMap.of(Samples.annotatedCrypt(""))).anyMatch(line -> line.endsWith("lost by here"));
    }

    @Test
    void printsNothingWithoutALosingPlayOrForAFloorTooWideToRead() {
        assertThat(TerminalMap.of(Samples.layoutCase("clean"))).isEmpty();
        String wide = Samples.cryptJson().replace("\"well\"]", "\"well\"" + ", \"study\"".repeat(9) + "]");
        assertThat(Samples.layout(wide).solution().play()).isNotEmpty();
        assertThat(TerminalMap.of(Samples.layout(wide))).isEmpty();
    }
}
