package dev.temples.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Vector2;
import dev.temples.compiler.Settings;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundLevelTest {
    private record Constant(Thing get) implements Supplier<Thing> {}

    private Maps maps;

    @BeforeEach
    void writeTheTemple(@TempDir Path folder) throws IOException {
        maps = Maps.in(folder);
    }

    @Test
    void objectsAndConstantsFindEachOther() throws IOException {
        maps.edit("keep.json", "}]}", """
                }], "things": [{"name": "gift", "is": "loot", "items": "Bow", "at": {"x": 1, "y": 0}}]}
                """);
        TiledMap map = maps.load();
        BoundLevel<Constant> level = bind("keep", map, 1);
        MapObjects marks = map.getLayers().get("Marks").getObjects();

        assertThat(level.thing(marks.get(0))).isEmpty();
        assertThat(level.thing(marks.get(1)).orElseThrow().get().kind()).isEqualTo(Thing.Kind.GOAL);
        assertThat(level.thing(maps.load().getLayers().get("Marks").getObjects().get(1)))
                .isEmpty();
        assertThat(level.things())
                .map(constant -> level.object(constant)
                        .map(object -> object.getProperties().get("type"))
                        .orElse("none"))
                .containsExactlyInAnyOrder("Goal", "Chest", "none");
    }

    @Test
    void anotherMapIsRefused() {
        TiledMap map = maps.load();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bind("keep.tmx", map, 1))
                .withMessageContaining("no level");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bind("keep", map, 1).toWorld(new Position("cave", 0, 0)));

        MapObject goal = map.getLayers().get("Marks").getObjects().get(1);
        goal.getProperties().put("id", "exit");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bind("keep", map, 1))
                .withMessageContaining("Goal 2");
    }

    @Test
    void tilesCountUpAsCellsDo() {
        BoundLevel<Constant> level = bind("keep", maps.load(), 1 / 16f);
        Run run = Run.enter(temple(), Save.NEW);

        assertThat(level.toWorld(run.position())).isEqualTo(new Vector2(0.5f, 2.5f));
        assertThat(level.toPosition(0, 0)).isEqualTo(new Position("keep", 2, 0));
        assertThat(level.toPosition(-0.1f, 3)).isEqualTo(new Position("keep", -1, -1));
        assertThat(level.goTo(run, 0.7f, 2.2f).isDone()).isTrue();
        assertThat(level.goTo(run, 0.7f, 3.1f).isDone()).isFalse();
        level.goTo(run, 4.9f, 0.1f);
        assertThat(run.hasWon()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 3, 1 / 16f, 1 / 24f, 0.03f})
    void aBodyIsAtItsMiddle(float scale) throws IOException {
        maps.edit("keep.json", "\"tile\"", "{\"width\": 9, \"height\": 6}");
        BoundLevel<Constant> level = bind("keep", maps.load(), scale);
        Run run = Run.enter(temple(), Save.NEW);

        assertThat(level.goTo(run, 4.5f * scale, 45 * scale).isDone()).isTrue();
        assertThat(run.position()).isEqualTo(new Position("keep", 3, 4));
        assertThat(level.goTo(run, 4.5f * scale, 47 * scale).isDone()).isFalse();
        for (int pixel = 4; pixel < 40; pixel++) {
            Position position = new Position("keep", pixel, pixel);
            Vector2 world = level.toWorld(position);
            assertThat(world.dst((pixel + 0.5f) * scale, (48 - pixel) * scale)).isLessThan(scale / 100);
            assertThat(level.toPosition(world.x, world.y)).isEqualTo(position);
            level.goTo(run, world.x, world.y);
            assertThat(run.position()).isEqualTo(position);
        }
    }

    @Test
    void theApiIsAsListed() throws IOException {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(out, out, "-public", "target/classes/dev/temples/gdx/BoundLevel.class");
        String api = text.toString().replaceAll("Compiled.*\\R|public |\\b([a-z]+\\.)+(?=[A-Z])", "");
        if (Boolean.parseBoolean(System.getenv("UPDATE_API"))) {
            Files.writeString(Path.of("api.txt"), api);
        }
        assertThat(Path.of("api.txt"))
                .as("If the change is meant, run this test with UPDATE_API=true")
                .hasContent(api);
    }

    private Temple temple() {
        return maps.check(Settings.DEFAULT).temple().orElseThrow();
    }

    private BoundLevel<Constant> bind(String name, TiledMap map, float scale) {
        Temple temple = temple();
        return new BoundLevel<>(
                temple, temple.things().stream().map(Constant::new).toArray(Constant[]::new), name, map, scale);
    }
}
