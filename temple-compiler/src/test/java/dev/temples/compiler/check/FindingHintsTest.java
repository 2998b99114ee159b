package dev.temples.compiler.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Project;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingHintsTest {
    private static final String LAYOUT = """
            {"maze": [["e", "chest", "b", "m"]], "rooms": {
              "e": {"type": "entrance"}, "b": {"type": "boss"}, "m": {"type": "master"},
              "chest": {"type": "loot", "needs": {"east": "Fire Rod"}, "content": {"items": ["boss-key", "fire rod"]}}}}
            """;
    private static final String DUNGEON = """
            {"floors": [{"name": "1F", "cells": [
              {"row": 5, "col": 5, "sides": {"east": "open"}, "entrance": true},
              {"row": 5, "col": 6, "sides": {"west": "open", "east": "big-key"}, "chest": ["big-key", "map", "compass"]},
              {"row": 5, "col": 7, "sides": {"west": "big-key"}, "boss": true}]}]}
            """;

    private static List<String> details(String json, String rule) {
        return TempleFiles.load(Path.of("cave.json"), json.getBytes(UTF_8)).problems().stream()
                .filter(problem -> problem.ruleId().equals(rule))
                .findFirst()
                .orElseThrow()
                .details();
    }

    @ParameterizedTest
    @CsvSource({"entrance, entrance", "boss, boss-room", "master, master-room", "boss-key, boss-key"})
    void aLayoutIsToldTheWordThatItLacks(String word, String rule) {
        String quoted = '"' + word + '"';
        assertThat(details(LAYOUT.replace(quoted, "\"trap\""), rule))
                .singleElement()
                .asString()
                .contains(quoted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "entrance": true | "puzzle": true | entrance    | "entrance": true
            "boss": true     | "puzzle": true | boss-room   | "boss": true
            "boss": true     | "puzzle": true | master-room | Dressing adds it
            ["big-key",      | [              | boss-key    | "chest": "big-key"
            "map"            | "other"        | map         | "chest": "map"
            "compass"        | "other"        | compass     | "chest": "compass"
            """)
    void aDungeonIsToldInItsOwnWords(String old, String replacement, String rule, String cure) {
        assertThat(details(DUNGEON.replace(old, replacement), rule))
                .singleElement()
                .asString()
                .contains(cure);
    }

    @Test
    void theEditForAnUnguardedBossKeyCanBePasted(@TempDir Path root) throws IOException, SetupException {
        String cure = details(DUNGEON, "unguarded-boss-key").get(0);
        Project project = new Project(root)
                .write("cave.json", DUNGEON)
                .write("cave.plan.json", "{\"edits\": [" + cure.substring(cure.indexOf('{')) + "]}");
        assertThat(project.compile().outcomes().get(0).diagnostics())
                .map(Diagnostic::text)
                .isEmpty();
    }

    @Test
    void aDressedRoomNamesTheCellThatAPlanMustEdit() {
        String island = DUNGEON.replace("\"cells\": [", "\"cells\": [{\"row\": 8, \"col\": 9, \"enemies\": 1},");
        assertThat(details(island, "unreachable-room"))
                .singleElement()
                .asString()
                .endsWith("cell \"1F:8,9\".");
    }

    @ParameterizedTest
    @CsvSource({"fire-rod, unwinnable", "Fire Rodd, unwinnable", "firerod, locked-away"})
    void anItemUnderTwoSpellingsIsNamed(String other, String rule) {
        assertThat(details(LAYOUT.replace("fire rod", other), rule))
                .anyMatch(line -> line.contains("needs \"Fire Rod\"") && line.contains("hands out \"" + other + '"'));
    }

    @Test
    void anotherItemIsNoMisspelling() {
        assertThat(details(LAYOUT.replace("fire rod", "Hammer"), "unwinnable"))
                .noneMatch(line -> line.contains("spell"));
    }
}
