package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.temples.compiler.starter.Schemas;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What is particular to LDtk, on changed copies of the example's two levels, Yard and Tower. */
class LdtkLegendTest {
    private static final Path EXAMPLE = Path.of("../generated-temples-example/src/main");

    private final ObjectNode project = (ObjectNode) Schemas.JSON.readTree(
            EXAMPLE.resolve("resources/maps/watchtower.ldtk").toFile());

    LdtkLegendTest() throws IOException {}

    private ObjectNode at(String pointer) {
        return (ObjectNode) project.at(pointer);
    }

    private MapReading read() throws IOException {
        String temple = Files.readString(EXAMPLE.resolve("temples/watchtower.json"));
        return MapReading.of(
                Map.of("temple.json", temple.replace("../resources/maps/", ""), "watchtower.ldtk", project.toString()));
    }

    private Verdict verdict() throws IOException {
        MapReading reading = read();
        assertThat(reading.problems()).isEmpty();
        return Solver.solve(reading.temple().orElseThrow()).verdict();
    }

    private String fault() throws IOException {
        return Sketch.text(read().problems().get(0));
    }

    @Test
    void aButtonOpensAGateInTheNextLevel() throws IOException {
        assertThat(verdict()).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void levelsAtDifferentDepthsDoNotJoin() throws IOException {
        at("/levels/1").put("worldDepth", 1);
        assertThat(verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void positionsMeanNothingInALinearLayout() throws IOException {
        project.put("worldLayout", "LinearHorizontal");
        assertThat(verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aLevelThatEndsWithinATileFallsShortOfTheNext() throws IOException {
        at("/levels/0").put("pxWid", 155);
        assertThat(verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aLevelOffTheGridIsRefused() throws IOException {
        at("/levels/1").put("worldY", 4);
        assertThat(fault()).contains("the level Tower lies off the grid of Yard");
    }

    @Test
    void layersOfTwoTileSizesAreRefused() throws IOException {
        at("/levels/1/layerInstances/1").put("__gridSize", 8);
        assertThat(fault()).contains("the layer 'Ground' of Tower has tiles of 8 by 8 pixels");
    }

    @Test
    void aGateWhoseButtonWasDeletedIsAnError() throws IOException {
        ((ArrayNode) project.at("/levels/0/layerInstances/0/entityInstances")).remove(1);
        assertThat(fault()).contains("Gate at tile 1,3 of Tower is a door that nothing bars");
    }

    @Test
    void aLayerOfEntitiesMayHaveAnotherGrid() throws IOException {
        at("/levels/1/layerInstances/0").put("__gridSize", 8);
        assertThat(verdict()).isEqualTo(Verdict.FINISHABLE);
    }
}
