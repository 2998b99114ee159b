package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.convert.recipe.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConverterTest {
    private Workshop mill;

    @BeforeEach
    void copyTheTables(@TempDir Path folder) throws IOException {
        mill = OldMill.in(folder);
    }

    @Test
    void aFileIsWrittenOnlyWhenItsBytesChange() throws IOException {
        assertThat(mill.converted().write()).isTrue();
        assertThat(mill.converted().write()).isFalse();
        mill.change("source/item/FillUtil.py", "'Map (", "'Small Key (");
        assertThat(mill.converted().write()).isTrue();
        try (Stream<Path> files = Files.list(mill.project.resolve("temples"))) {
            assertThat(files)
                    .singleElement()
                    .satisfies(file ->
                            assertThat(file).hasFileName("mill.json").content().contains("\"smallKeys\": 3"));
        }
    }

    @Test
    void oneBadDungeonHoldsBackAll() throws IOException {
        mill.ask("typo", "{`alttp`: `Old Hill`}");
        assertThat(mill.problem())
                .isEqualTo("typo.json:1 the tables have no dungeon called \"Old Hill\"; they have Barn, Old Mill");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"maze\": [[\"a\"]]}", "{\"floors\": 2, \"maze\": [[\"a\"]]}"})
    void aTempleDrawnByHandIsNotOverwritten(String layout) throws IOException {
        Workshop.write(mill.project.resolve("temples/mill.json"), layout);
        assertThat(mill.problem()).contains("this is no converted dungeon");
    }

    @Test
    void aConversionCanNameItsOwnDirectory() throws IOException {
        mill.ask(
                "mill",
                OldMill.with(OldMill.LEDGE).replace("`overrides`", "`directory`: `spare\\\\temples`, `overrides`"));
        assertThat(mill.converted().file()).isEqualTo(mill.project.resolve("spare/temples/mill.json"));
    }

    @Test
    void aGameWithoutACheckoutIsSkippedUnlessNothingElseIsAskedFor() throws IOException {
        mill.ask("kite", "{`zelda`: 1}");
        mill.games = Set.of(Game.ALTTP);
        assertThat(mill.run().skipped()).containsExactly("kite: skipped, as -Dtemples.vglc names no checkout");
        assertThat(mill.converted().id()).isEqualTo("mill");

        mill.only = List.of("kite");
        assertThat(mill.problem()).contains("TheVGLC/TheVGLC", Game.ZELDA.commit(), "-Dtemples.vglc=");
        mill.only = List.of("kites");
        assertThat(mill.problem()).contains("no conversion file kites.json; did you mean \"kite\"?");
    }

    @Test
    void aProjectWithoutConversionsIsToldWhatToWrite() throws IOException {
        Files.delete(mill.project.resolve("conversions/mill.json"));
        assertThat(mill.problem()).contains("there is no conversion file here", "{\"alttp\":");
    }

    @Test
    void ordinarySpellingsGiveTheSameBytes() throws IOException {
        String clean = mill.converted().json();
        mill.ask(
                "mill",
                "\uFEFF{`overrides`: [{`reason`: `a test`, `screens`: ` North_West`, // moved\r\n"
                        + "`supertile`: 34, `place`: `mill ledge `},], `source`: null, `alttp`: `old mill`}");
        assertThat(mill.converted().json()).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {`omit`: `Mill Ledge`} | this override needs "reason"
        {`omit`: `Mill Ledge`, `reason`: ` `} | "reason" cannot be blank
        {`omit`: `Mill Ledg`, `reason`: `r`} | no area called "Mill Ledg"; did you mean "Mill Ledge"?
        {`basement`: 2, `reason`: `r`} | an override is an object with one of the keys entrance, boss
        {`walk`: `Mill Porch`, `too`: `Mill Store`, `reason`: `r`} | did you mean "to"?
        {`place`: `Mill Ledge`, `supertile`: `22h`, `screens`: `north-west`, `reason`: `r`} | "22h" is not a number
        {`place`: `Mill Ledge`, `supertile`: 34, `screens`: [], `reason`: `r`} | "screens" cannot be empty
        {`place`: `Mill Ledge`, `supertile`: 34, `screens`: `top`, `reason`: `r`} | "top" is not one of north-west
        """)
    void aSlipInAnOverrideIsReportedAtItsLine(String override, String expected) throws IOException {
        mill.ask("mill", OldMill.with(override));
        assertThat(mill.problem()).startsWith("mill.json:2 ").contains(expected);
    }

    @Test
    void aDungeonThatWasEditedIsReplacedOnlyByForce() throws IOException {
        Converted first = mill.converted();
        first.write();
        String edited = first.json().replaceFirst("\"enemies\": \\d+", "\"enemies\": 17");
        Files.writeString(first.file(), edited);
        assertThat(mill.problem()).contains("changes made by hand", "-Dtemples.force -Dtemples.only=mill");
        assertThat(first.file()).hasContent(edited);

        mill.force = true;
        mill.converted().write();
        assertThat(first.file()).hasContent(first.json());
    }

    @Test
    void aDungeonWithNoChecksumIsTakenOnOnlyIfConvertingGivesIt() throws IOException {
        Converted first = mill.converted();
        Workshop.write(first.file(), first.json());
        mill.change("source/item/FillUtil.py", "'Map (", "'Small Key (");
        assertThat(mill.problem()).contains("-Dtemples.force");

        Workshop untouched = OldMill.in(mill.project.resolveSibling("other"));
        Workshop.write(untouched.project.resolve("temples/mill.json"), first.json());
        assertThat(untouched.converted().write()).isFalse();
        untouched.change("source/item/FillUtil.py", "'Map (", "'Small Key (");
        assertThat(untouched.converted().write()).isTrue();
    }

    @Test
    void otherLineEndsAreNoEdit() throws IOException {
        Converted first = mill.converted();
        first.write();
        for (Path file : List.of(first.file(), mill.project.resolve("conversions/.checksums"))) {
            Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        }
        mill.change("source/item/FillUtil.py", "'Map (", "'Small Key (");
        assertThat(mill.converted().write()).isTrue();
    }

    @Test
    void twoConversionFilesCannotGiveOneDungeon() throws IOException {
        Files.copy(mill.project.resolve("conversions/mill.json"), mill.project.resolve("conversions/mill.jsonc"));
        assertThat(mill.problem()).contains("converts into the same file");
    }
}
