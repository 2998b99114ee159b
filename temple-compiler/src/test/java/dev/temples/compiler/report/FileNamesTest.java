package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FileNamesTest {
    @Test
    void aFitNameIsKept() {
        List<String> names = List.of("1F", "storm-temple", "old house", "v1.2", "#1");
        assertThat(FileNames.of(names)).isEqualTo(names);
    }

    @Test
    void noNameLeavesItsFolderOrIsRefusedByWindows() {
        assertThat(FileNames.of(List.of("../up", "..", "a\\b:c", "what?", "end.", "con", "LPT1.x", "", "a\nb")))
                .containsExactly("_._up", "__", "a_b_c", "what_", "end_", "_con", "_LPT1.x", "_", "a_b");
    }

    @Test
    void namesThatWouldShareAFileAreNumberedAndTheFitOnesComeFirst() {
        assertThat(FileNames.of(List.of("a/b", "a_b", "Attic", "attic", "attic-2")))
                .containsExactly("a_b-2", "a_b", "Attic", "attic-3", "attic-2");
    }

    @Test
    void longNamesAreCutAndStayDistinct() {
        String stem = "x".repeat(200);
        assertThat(FileNames.of(List.of(stem + "a", stem + "b"))).containsExactly(stem, stem + "-2");
    }

    @Test
    void twoSpellingsOfAnAccentGetTwoFilesWhereTheyAreOneName() {
        assertThat(FileNames.of(List.of("\u00e9", "e\u0301")).get(1)).isEqualTo("e\u0301-2");
    }
}
