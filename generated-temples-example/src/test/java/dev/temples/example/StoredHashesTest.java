package dev.temples.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.example.temples.Temples;
import dev.temples.model.Temple;
import dev.temples.play.Fingerprint;
import dev.temples.play.StoredTemple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games have stored these digits, so reading, dressing and hashing the same files must always give them. */
class StoredHashesTest {
    @ParameterizedTest
    @CsvSource({
        "earth-temple, 536b9e6dcce9ca2d, 9d05c970ef3ec636",
        "fire-temple, acde702984cfc336, 5a616d266fc80cfe",
        "ice-temple, 1aaeacd930465879, fee2f99586675ba0",
        "light-temple, 1270038fe21215a2, 9f60ec6de9822922",
        "moon-temple, f2bb16348112331d, 48de118a331f9a29",
        "old-house, fcf5d9224edbc1de, 7fee28b44b483360",
        "shadow-temple, b6f8ad7465e8e405, c4f20cf7b086d03d",
        "storm-temple, 2c796c1fa02fb7c8, dc98bcef449db77f",
        "water-temple, 6f2bbfcd04074979, 0eeb8970c00be1e7",
        "wind-temple, b6ad804aeb138326, ca578bbcdc92751d"
    })
    void aTempleKeepsItsFingerprintAndEdition(String id, String fingerprint, String edition) {
        Temple temple = Temples.byId(id).orElseThrow();

        assertThat(Fingerprint.of(temple)).isEqualTo(fingerprint);
        assertThat(StoredTemple.of(temple).edition()).isEqualTo(edition);
    }
}
