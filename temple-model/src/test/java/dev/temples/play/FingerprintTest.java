package dev.temples.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FingerprintTest {
    private static final String CRYPT = "557b12f39ac27526";

    /** A change to these digits would restart every saved run of every game. */
    @Test
    void theDigitsNeverChange() {
        assertThat(Fingerprint.of(Crypt.temple())).isEqualTo(CRYPT);
        Digest allEdits = new Digest();
        Edits.toTheLayout().forEach(temple -> allEdits.add(Fingerprint.of(temple)));
        assertThat(allEdits.hex()).isEqualTo("6a6b1005720f514b");
    }

    @Test
    void everyChangeToCellsPassagesOrLootShows() {
        assertThat(Edits.toTheLayout())
                .extracting(Fingerprint::of)
                .doesNotHaveDuplicates()
                .doesNotContain(CRYPT);
    }

    @Test
    void everyMechanicShowsInDigitsThatNeverChange() {
        assertThat(Edits.toMechanics()).extracting(Fingerprint::of).doesNotHaveDuplicates();
        assertThat(Edits.toMechanics()).extracting(Edition::of).doesNotHaveDuplicates();
        Digest all = new Digest();
        Edits.toMechanics().forEach(temple -> all.add(Fingerprint.of(temple)).add(Edition.of(temple)));
        assertThat(all.hex()).isEqualTo("1473b8ff88612567");
    }

    @Test
    void noOtherChangeShows() {
        assertThat(Edits.toAllElse()).extracting(Fingerprint::of).containsOnly(CRYPT);
    }
}
