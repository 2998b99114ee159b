package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalMapTest {
    @Test
    void marksTheDoorOfTheFatalMove() {
        assertThat(String.join("\n", TerminalMap.of(Samples.crypt()))).isEqualTo("""
                Floor 1F:
                        0         1         2         3         4
                  0  [ key ]   [trap ]             [BOSS ]-B-[prize]
                        |        *L*                  B                <- the temple is lost here
                  1  [start]---@     @-L-[mini ]---[B.Key]
                        |         |
                  2  [shop ]   [fight]---[puzz ]-%-[chest]-I>[camp ]
                        |         |         |v
                  3  [save ]   [down ]   [ pit ]
                @...@ the hero   * the last move   L small lock   B Boss door   B.Key Boss Key
                % cracked wall   --> |v one way only   I needs an item
                -L> Lv barred only that way""");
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
    void showsLeversTheDoorsThatTheyBarAndTheSwitchesAfterTheLastMove() throws Exception {
        assertThat(String.join("\n", TerminalMap.of(Samples.compiled("mechanics", "lever-floods-a-key"))))
                .isEqualTo("""
                Floor 1F:
                        0         1         2         3         4
                  0  [ key ]-~-[start]---*lever*-~-[     ]-L-[GOAL ]   <- the temple is lost here
                *...* the hero's last move   ~ needs a switch   L small lock
                After the last move:   lever: down (was up)""");
    }

    @Test
    void listsPassages() throws Exception {
        assertThat(TerminalMap.of(Samples.compiled("mechanics", "passages-only")))
                .contains("Passage 1F (0,0) <-> 1F (0,1)", "Passage 1F (0,1) -> 1F (0,3), needs a small key");
    }

    @Test
    void drawsTheTilesOfAMap() throws Exception {
        assertThat(String.join("\n", TerminalMap.of(Samples.compiled("maps", "crystal-pen"))))
                .isEqualTo("""
                Level crystal-pen:
                      0         5         10
                    0 ##########################
                    1 ##. . . ##. . . ##. . . ##
                    2 ##. . . . . S . >*. . . ## <- the temple is lost here
                    3 ##. . ! ##. . . ##. . . ##
                    4 ############D ######D ####
                    5 ##########G G G ##. . . ##
                    6 ##########G G G . . . . ##
                    7 ##########G G G ##. . . ##
                    8 ##########################
                * the last move   # wall   S start   > ledge   ! switch   D door   G goal
                After the last move:   crystal: blue""");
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
