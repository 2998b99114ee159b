package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @Test
    void readsSeveritiesAsPeopleTypeThem() throws SetupException {
        Severities severities = Severities.parse(List.of(" Map = OFF", "", "pointless_lock=error"));
        assertThat(severities.of(Rule.MAP, Severity.WARNING)).isEmpty();
        assertThat(severities.of(Rule.POINTLESS_LOCK, Severity.WARNING)).contains(Severity.ERROR);
        assertThat(severities.of(Rule.COMPASS, Severity.WARNING)).contains(Severity.WARNING);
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
        assertThatThrownBy(() -> Settings.parseBudget(text)).hasMessageContainingAll("searchBudget", text);
    }

    @Test
    void readsNumbersAndSwitches() throws SetupException {
        assertThat(Settings.parseBudget(" 5_000_000_000")).isEqualTo(5_000_000_000L);
        assertThat(Settings.parseFlag("x", "TRUE")).isTrue();
        assertThat(Settings.parseFlag("x", "false ")).isFalse();
        assertThatThrownBy(() -> Settings.parseFlag("x", "yes")).hasMessageContaining("true or false");
    }
}
