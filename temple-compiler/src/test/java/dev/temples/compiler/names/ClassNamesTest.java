package dev.temples.compiler.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.generate.Sourced;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Temple;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassNamesTest {
    @ParameterizedTest
    @CsvSource({
        "storm-temple, Storm", "eagle, Eagle", "STORM_TEMPLE, Storm", "stormTemple, Storm",
                "tower of hera, TowerOfHera",
        "temple-of-time, TempleOfTime", "temple, Temple", "Temples, Temples", "class, Class", "1F, _1F",
        "wings-20-safe, Wings20Safe", "Øde Küche, OdeKuche", "神殿, U795eU6bbf", "???, Unnamed"
    })
    void classesAreNamedAfterTheId(String id, String stem) {
        assertThat(ClassNames.templeClass(id)).isEqualTo(stem + "Temple");
        assertThat(ClassNames.roomEnum(id)).isEqualTo(stem + "Room");
    }

    @ParameterizedTest
    @CsvSource({
        "storm, storm-temple, and so does",
        "boss-key, boss_key, and so does",
        "ice-cave, icecave, gives IceCaveTemple; many file systems"
    })
    void twoTemplesMayNotShareAClassName(String first, String second, String cause) {
        SourcedTemple kept = Sourced.of(Temple.builder(first));
        Diagnostics diagnostics = new Diagnostics();
        assertThat(ClassNames.withoutClashes(List.of(kept, Sourced.of(Temple.builder(second))), diagnostics))
                .containsExactly(kept);
        assertThat(diagnostics.all()).singleElement().asString().contains('"' + first + '"', '"' + second + '"', cause);
    }
}
