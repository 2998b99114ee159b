package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TempleInitTest {
    @TempDir
    Path folder;

    @Test
    void overwritesNothing() throws Exception {
        assertThat(TempleInit.starter(folder))
                .extracting(TempleInit.Entry::result)
                .containsOnly(TempleInit.Result.WRITTEN);
        Files.writeString(folder.resolve("starter.json"), "mine");
        Files.delete(folder.resolve(".schemas/house.schema.json"));

        assertThat(TempleInit.starter(folder))
                .filteredOn(entry -> entry.result() != TempleInit.Result.SAME)
                .containsExactly(
                        new TempleInit.Entry(folder.resolve("starter.json"), TempleInit.Result.KEPT),
                        new TempleInit.Entry(folder.resolve(".schemas/house.schema.json"), TempleInit.Result.WRITTEN));
        assertThat(folder.resolve("starter.json")).hasContent("mine");
    }

    @Test
    void aMapThatCannotBeReadGetsNoLegend() {
        assertThatThrownBy(() -> TempleInit.legend(folder.resolve("temples"), folder.resolve("gone.tmx")))
                .hasMessageContainingAll("gone.tmx", "there is no such file");
        assertThat(folder).isEmptyDirectory();
    }
}
