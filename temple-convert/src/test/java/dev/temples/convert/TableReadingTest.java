package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.convert.recipe.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableReadingTest {
    private Workshop mill;

    @BeforeEach
    void copyTheTables(@TempDir Path folder) throws IOException {
        mill = OldMill.in(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Doors.py | .trap(0x4) | .cursed() | Doors.py:14 the reader does not know the call cursed
        Doors.py | Warp', Warp | Warp', Chute | Doors.py:18 the reader does not know the door type Chute
        Doors.py | 0x11, Right | 0x10 + 1, Right | Doors.py:14 the reader does not know the construct at "+"
        Doors.py | .big_key(), | .big_key() for _ in range(2), | Doors.py:11 the reader does not know the construct at "for"
        Doors.py | .barrier(CrystalBarrier.Blue) | .small_key() | Doors.py:22 the reader does not know what this statement does
        Doors.py | world.doors += doors | doors.pop() | Doors.py:21 the reader does not know what this statement does
        Doors.py | High).pos(0) | High).pos(7) | Doors.py:6 RoomData.py gives this supertile no door number 7
        Doors.py | 'Mill Vault Warp' | 'Mill Vault Warp | Doors.py:18 this string is never closed
        Doors.py | Lgcl), | Lgcl, | Doors.py:20 this ] does not close the ( on line 19
        RoomData.py | DoorKind.Trap2 | DoorKind.Mimic | RoomData.py:4 the reader does not know the door kind DoorKind.Mimic
        RoomData.py | .swap(1, 2) | .delete(1) | RoomData.py:6 the reader does not know the call delete
        Regions.py | ['Old Mill - Vault'] | ['Old Mill - Vault'] if hard else None | Regions.py:10 the reader expects a list here, and finds a value that depends on an if
        Regions.py | 'Old Mill - Vault' | 'Old Mill - Safe' | Regions.py:10 FillUtil.py does not say what Old Mill - Safe holds
        Regions.py | 'Mill Store WS' | 'Mill Store W' | Regions.py:5 Doors.py has no door called Mill Store W
        DoorShuffle.py | ('Mill Porch ES', 'Mill Store WS'), | # gone | Doors.py:8 DoorShuffle.py does not say where Mill Porch ES leads
        DoorShuffle.py | ladders = [] | steps = [] | DoorShuffle.py:1 the file has no table ladders
        DoorShuffle.py | ladders = [] | ladders = list(more) | DoorShuffle.py:12 the reader expects a list here
        PotShuffle.py | 0x21, 2) | 0x21, 1) | PotShuffle.py:8 the tables have no enemy for Old Mill - Rat Key Drop
        PotShuffle.py | PotItem.Key | PotItem.Bomb | PotShuffle.py:7 the tables have no pot for Old Mill - Pot Key
        source/dungeon/EnemyList.py | 0x1f, 0x04 | 0x20, 0x04 | EnemyList.py:26 the reader expects a number from 0 to 0x1f
        source/dungeon/EnemyList.py | EnemySprite.Sack | EnemySprite.Ghost | EnemyList.py:27 the reader does not know the sprite
        source/dungeon/EnemyList.py | create_sprite(0x0011 | summon(0x0011 | EnemyList.py:22 the reader does not know what this statement does
        Main.py | 1.4.6 | 1.4.1 | Main.py:2 this is version 1.4.1 of the randomizer, not 1.4.6
        """)
    void whatTheReaderDoesNotKnowStopsItAtTheLine(String file, String text, String replacement, String expected)
            throws IOException {
        mill.change(file, text, replacement);
        assertThat(mill.problem()).startsWith(expected);
    }

    @Test
    void aMissingFileIsNamedWithWhatItShouldHold() throws IOException {
        Files.delete(mill.checkout.resolve("PotShuffle.py"));
        assertThat(mill.problem()).startsWith("PotShuffle.py:1 the file is missing; it should hold the pot keys");
    }

    @Test
    void aWindowsCheckoutGivesTheSameBytes() throws IOException {
        String clean = mill.converted().json();
        try (Stream<Path> files = Files.walk(mill.checkout)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
            }
        }
        assertThat(mill.converted().json()).isEqualTo(clean);
    }

    @Test
    void aCloneAtAnotherCommitIsRefusedUnlessAnyVersionWillDo() throws IOException {
        Workshop.write(mill.checkout.resolve(".git/HEAD"), "ref: refs/heads/dev\n");
        Workshop.write(mill.checkout.resolve(".git/packed-refs"), "# packed\n" + "a".repeat(40) + " refs/heads/dev\n");
        assertThat(mill.problem())
                .startsWith("packed-refs:2 the checkout is at commit aaaa")
                .contains("git checkout " + Game.ALTTP.commit());

        mill.anyVersion = true;
        assertThat(mill.cells()).hasSize(9);

        mill.anyVersion = false;
        Workshop.write(mill.checkout.resolve(".git/refs/heads/dev"), Game.ALTTP.commit() + "\n");
        assertThat(mill.cells()).hasSize(9);
    }
}
