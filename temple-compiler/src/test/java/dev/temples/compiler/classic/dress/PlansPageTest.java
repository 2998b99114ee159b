package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.model.RoomType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PlansPageTest {
    @Test
    void theManualsPlanMendsADungeonThatIsOneKeyShort() throws IOException {
        String plan = Files.readString(Path.of("../docs/family/plans.md")).split("```(json)?", -1)[1];
        Path file = Path.of("src/test/resources/cases/dungeons/key-short.json");
        CellDungeon dungeon = TempleFile.read(file, Files.readAllBytes(file), new Diagnostics())
                .dungeon()
                .orElseThrow();
        Dressed dressed = Dressed.of(dungeon, plan);
        assertThat(dressed.brokenRules()).containsExactly(Rule.MAP, Rule.COMPASS);
        assertThat(dressed.the(RoomType.BOSS).chore().orElseThrow().beastId()).contains("mould-king");
    }
}
