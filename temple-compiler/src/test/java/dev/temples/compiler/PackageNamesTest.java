package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageNamesTest {
    @ParameterizedTest
    @CsvSource({
        "com.example, game, com.example.game.temples",
        "io.my-studio, my-game, io.my_studio.my_game.temples",
        "org.int, 2048, org.int_._2048.temples",
        "java, null, java_.null_.temples",
        "a..b., -, a.b.__.temples"
    })
    void theDefaultIsLegal(String group, String artifact, String expected) throws SetupException {
        assertThat(PackageNames.defaultFor(group, artifact)).isEqualTo(expected);
        assertThat(PackageNames.checked(expected, Tool.MAVEN)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"my-game, my_game", "com/example, com.example", "com.example., com.example", "a.new, a.new_"})
    void anIllegalNameGetsASuggestion(String name, String suggestion) {
        assertThatThrownBy(() -> PackageNames.checked(name, Tool.MAVEN))
                .hasMessageContaining(name)
                .hasMessageEndingWith("try " + suggestion);
    }
}
