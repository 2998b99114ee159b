package dev.temples.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Temple;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoredTempleTest {
    private final StoredTemple copy = StoredTemple.of(Crypt.temple());
    private final Temple update = Crypt.builder().description("Now with bats").build();

    @Test
    void aCopyThatWasNeverEditedIsRefreshed() {
        StoredTemple refreshed = copy.refreshedFrom(update);

        assertThat(refreshed.temple()).isEqualTo(update);
        assertThat(refreshed.isEdited()).isFalse();
    }

    @Test
    void aCopyWithAnyEditIsKept() {
        List<Temple> edits = Stream.concat(Edits.toTheLayout().stream(), Edits.toAllElse().stream())
                .toList();

        assertThat(edits)
                .allSatisfy(edited -> assertThat(
                                copy.editedTo(edited).refreshedFrom(update).temple())
                        .isEqualTo(edited));
        assertThat(edits).extracting(Edition::of).doesNotHaveDuplicates();
    }

    @Test
    void anEditThatWasUndoneOrHasSinceShippedCountsAsNone() {
        assertThat(copy.editedTo(update).editedTo(Crypt.temple()).isEdited()).isFalse();
        assertThat(copy.editedTo(update).refreshedFrom(update).isEdited()).isFalse();
    }

    /** A change to these digits would make every stored copy look edited, and so never be refreshed. */
    @Test
    void theEditionNeverChanges() {
        assertThat(copy.edition()).isEqualTo("f3f3239b435ac7b7");
    }
}
