package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.starter.Schemas;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps the schema and the reader in step. */
class LegendSchemaTest {
    private static final Map<String, String> VALUES = Map.ofEntries(
            Map.entry("toward", "'east'"),
            Map.entry("items", "['key', {'item': 'Gem', 'count': 2}]"),
            Map.entry("needs", "{'atLeast': 1, 'of': ['Boots', {'switch': 'a', 'is': ['0']}]}"),
            Map.entry("locked", "'master'"),
            Map.entry("sets", "{'a': '1'}"),
            Map.entry("opens", "'gate'"),
            Map.entry("to", "'gate'"),
            Map.entry("shape", "'tile'"),
            Map.entry("enterFrom", "['north', 'east']"),
            Map.entry("exitTo", "'west'"),
            Map.entry("keepOffset", "true"),
            Map.entry("shut", "true"),
            Map.entry("refills", "true"),
            Map.entry("missable", "false"),
            Map.entry("mayDangle", "true"),
            Map.entry("size", "[8, '8.5']"),
            Map.entry("offset", "[-1, 0]"),
            Map.entry("opensWith", "'all'"),
            Map.entry("mayBePlain", "true"),
            Map.entry("automatic", "true"),
            Map.entry("throughWalls", "true"));

    @ParameterizedTest
    @EnumSource
    void bothTakeTheSameKeysAndValuesForARole(Role role) throws JsonProcessingException {
        Set<String> keys = new HashSet<>(VALUES.keySet());
        keys.add("is");
        assertThat(keys).containsExactlyInAnyOrderElementsOf(LegendRule.MEANING_KEYS);
        String needed = role == Role.LEDGE ? "toward" : role == Role.WARP ? "to" : "";
        for (Map.Entry<String, String> key : VALUES.entrySet()) {
            for (String value : List.of(key.getValue(), "'{field}'", "7", "[7]", "''")) {
                String rule = "'class': 'X', 'is': '" + role.keyword() + "', '" + key.getKey() + "': " + value
                        + (needed.isEmpty() || needed.equals(key.getKey())
                                ? ""
                                : ", '" + needed + "': " + VALUES.get(needed));
                boolean read = new Sketch("SG")
                        .top("'switches': {'a': ['0', '1']}")
                        .rule(rule)
                        .read()
                        .temple()
                        .isPresent();
                assertThat(suits("{'map': 'keep.tmx', 'legend': [{" + rule + "}]}"))
                        .as(rule)
                        .isEqualTo(read);
            }
        }
    }

    @Test
    void randomLegendsSuitIt() throws JsonProcessingException {
        for (int seed = 0; seed < 50; seed++) {
            assertThat(suits(new RandomMap(seed).files().get("temple.json"))).isTrue();
        }
    }

    private static boolean suits(String temple) throws JsonProcessingException {
        return Schemas.complaints("legend", Schemas.JSON.readTree(temple.replace('\'', '"')))
                .isEmpty();
    }
}
