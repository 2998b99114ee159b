package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @Test
    void readsSeveritiesAsPeopleTypeThem() throws SetupException {
        Severities severities = Severities.parse(List.of(" Map = OFF", "", "pointless_lock=error"));
        assertThat(severities.changed())
                .isEqualTo(Map.of(Rule.MAP, Optional.empty(), Rule.POINTLESS_LOCK, Optional.of(Severity.ERROR)));
    }

    @ParameterizedTest
    @CsvSource({
        "softlock=warning, always an error",
        "unwinnable=off, always an error",
        "undecided=off, always an error",
        "mapp=off, no such rule",
        "map=loud, warning or off",
        "off, rule=severity"
    })
    void refusesABadSeverity(String entry, String cause) {
        assertThatThrownBy(() -> Severities.parse(List.of(entry))).hasMessageContainingAll(entry, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "many", "1e9", "99999999999999999999"})
    void refusesABadBudget(String text) {
        assertThatThrownBy(() -> parse(SettingKey.SEARCH_BUDGET, text)).hasMessageContainingAll("searchBudget", text);
    }

    @Test
    void readsNumbersAndSwitches() throws SetupException {
        assertThat(parse(SettingKey.SEARCH_BUDGET, " 5_000_000_000").searchBudget())
                .isEqualTo(5_000_000_000L);
        assertThat(parse(SettingKey.FAIL_ON_WARNING, "TRUE").failOnWarning()).isTrue();
        assertThat(parse(SettingKey.FAIL_ON_ERROR, "false ").failOnError()).isFalse();
        assertThat(parse(SettingKey.OWN_KEYS, " difficulty,\n chestId,").ownKeys())
                .containsExactly("difficulty", "chestId");
        assertThatThrownBy(() -> parse(SettingKey.FAIL_ON_ERROR, "yes")).hasMessageContaining("true or false");
    }

    @ParameterizedTest
    @CsvSource({"MAVEN, temples.failOnError", "PROCESSOR, temples.failOnError", "COMMAND_LINE, --fail-on-error"})
    void aRefusalNamesTheSettingAsItWasTyped(Tool tool, String name) {
        assertThatThrownBy(() -> Settings.parse(Map.of(SettingKey.FAIL_ON_ERROR, "no"), tool))
                .hasMessageStartingWith(name + " must be");
    }

    private static Settings parse(SettingKey setting, String text) throws SetupException {
        return Settings.parse(Map.of(setting, text), Tool.MAVEN);
    }
}
