package dev.temples.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Findings name the true cause, and point at it. */
class ExplanationsTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    private static List<Diagnostic> problems(String name) {
        return TempleFiles.load(CASES.resolve(name + ".json")).problems();
    }

    private static Diagnostic loss(String name) {
        return problems(name).stream()
                .filter(VerdictAdvice::tellsOfALoss)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games/shield-before-the-lamp    | Buying the Shield leaves 35 Rupees, and the Lamp costs 40.
            games/potions-eat-the-money     | 10. buy a Potion for 10 Rupees in .*, 6 times .*
            games/arrows-shot-at-nothing    | 5. waste 3 Arrows .*
            games/wallet-overflows          | Here 10 Rupees are lost, as the hero holds at most 50.
            games/wallet-too-small          | The Lamp in .* costs 40 Rupees, and the hero holds at most 30.
            games/badge-shuts-the-shrine    | Here taking .* gives the hero the Badge, which shuts the east door .*
            games/saved-below-the-ledge     | A restart only leads back to the empty room "E00".*
            games/yard-with-no-way-back     | Then no way leads from .* to the entrance at .*
            games/heart-needs-the-only-key  | Then no key is left, and the west door .* shuts off the Heart at .*
            games-scale/world-0-closet      | .* no key of d7 is left.
            mechanics-scale/real-0-softlock | Here a small key is wasted.
            mechanics-scale/real-0-softlock | The spare small keys were never in reach: .* north door of .*"E19".* needs s2 set to a, which can never hold there.
            mechanics-scale/real-0-softlock | The hero can have s2 set to a, but .* west door of .*"E20".*, which needs s2 set to b.
            mechanics/two-water-levels      | .* leads through the east door of the entrance .*, which needs water set to low.
            maps/two-water-levels           | .* leads through door 3 .*, which needs water set to low.
            """)
    void aLossIsToldByItsCause(String name, String line) {
        assertThat(loss(name).details()).anyMatch(detail -> detail.matches(line));
    }

    @Test
    void aKeyBehindItsOwnDoorIsPointedAt() {
        List<Diagnostic> problems = problems("key-behind-its-door/world");
        assertThat(problems)
                .hasSize(3)
                .allMatch(problem -> problem.location().file().endsWith("lake.tmx"));
        assertThat(problems.get(1).message())
                .matches("no play can reach Chest 5 .* Chest 7 .*: none gets past LockedDoor 6 .*");
    }

    @Test
    void aFatalLedgeIsPointedAtByItsLayer() {
        assertThat(loss("maps/ledge-before-the-key").location().line()).isEqualTo(5);
    }

    @Test
    void duplicateItemsAreOneFinding() {
        assertThat(problems("mechanics-scale/real-0-softlock"))
                .filteredOn(problem -> problem.ruleId().equals("duplicate-item"))
                .singleElement()
                .satisfies(problem -> assertThat(problem.details()).hasSize(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'endless': true, 'restart': true    | 'type': 'empty'                                      | nothing-to-prove
            'endless': true, 'restart': true    | 'type': 'empty', 'content': {'checkpoint': true}     | ""
            'endless': true                     | 'type': 'empty', 'content': {'checkpoint': true}     | idle-checkpoint
            'restart': {'inPlace': true}        | 'type': 'goal', 'content': {'checkpoint': true}      | idle-checkpoint
            'endless': true                     | 'type': 'empty', 'content': {'finale': true}         | open-finale
            'endless': true, 'mayBring': ['Gem'] | 'type': 'empty', 'needs': {'west': 'Gem'}, 'sides': {'west': 'door'} | softlock backward-lock
            'spent': [{'item': 'Coin', 'max': 5}], 'brings': [{'item': 'Coin', 'count': 9}] | 'type': 'goal', 'content': {'needs': {'item': 'Coin', 'count': 6}} | unwinnable missing-item
            'mayBring': ['Gem']                 | 'type': 'goal', 'content': {'needs': {'any': ['Gem', {'not': 'Gem'}, {'not': 'Curse'}]}} | ""
            """)
    void aTempleOfTwoRoomsBreaks(String top, String room, String rules, @TempDir Path folder) throws IOException {
        String layout =
                "{%s, 'maze': [['E', 'R']], 'rooms': {'E': {'type': 'entrance'}, 'R': {%s}}}".formatted(top, room);
        Path file = Files.writeString(folder.resolve("two.json"), layout.replace('\'', '"'));
        assertThat(TempleFiles.load(file).problems())
                .map(Diagnostic::ruleId)
                .containsExactlyInAnyOrder(rules.isEmpty() ? new String[0] : rules.split(" ", -1));
    }
}
