package dev.temples.compiler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Item;
import dev.temples.model.Level;
import dev.temples.model.Loot;
import dev.temples.model.PackedMap;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapApiTest {
    @TempDir
    Path folder;

    private static Thing thing(String level, int col, String editorId, String name) {
        Position tile = new Position(level, 0, col);
        return new Thing(
                editorId.isEmpty() ? tile.toString() : editorId.contains("-") ? editorId : level + "#" + editorId,
                Thing.Kind.LOOT,
                editorId,
                name,
                tile,
                new Tiles(0, col, 1, 1),
                List.of(tile),
                Condition.always(),
                Condition.always(),
                Optional.empty(),
                Loot.of(Item.SMALL_KEY),
                List.of(),
                false,
                Optional.empty(),
                List.of());
    }

    /** One row of tiles, each an area with a chest. */
    private static TileMap row(String level, int length) {
        List<Area> areas = new ArrayList<>();
        List<Thing> things = new ArrayList<>();
        for (int col = 0; col < length; col++) {
            Thing chest = thing(level, col, "" + col, "Chest " + col);
            things.add(chest);
            areas.add(new Area(chest.tile(), List.of(chest.covers()), Optional.empty(), Condition.always()));
        }
        Level only = new Level(level, new Tiles(0, 0, 1, length), List.of(new Level.Join(level, -7, 3)));
        return new TileMap(
                List.of(only),
                areas,
                things,
                List.of(),
                things.get(0).tile(),
                List.of(),
                new Walking(
                        new Gait(Gait.Kind.BOX, 11.2, 8),
                        List.of(new Walking.Bar(things.get(0).tile(), 1, 2, 3)),
                        List.of(new Walking.Jump(things.get(0).tile(), 1, Direction.EAST, 9)),
                        List.of(new Walking.Offset(
                                "warp", level, new Position(level, -1, 2), new Tiles(-3, 4, 5, 6)))));
    }

    private static void assertHolds(CompiledGame game, Temple temple) throws Exception {
        assertThat(game.field(ClassNames.templeClass(temple.id()), "TEMPLE")).isEqualTo(temple);
        Class<?> type = game.type(ClassNames.thingEnum(temple.id()));
        List<String> names = ConstantNames.ofThings(temple);
        for (int i = 0; i < names.size(); i += 1 + names.size() / 100) {
            Thing thing = temple.things().get(i);
            Supplier<?> constant = (Supplier<?>) type.getField(names.get(i)).get(null);
            assertThat(constant.get()).isEqualTo(thing);
            assertThat(type.getMethod("tile").invoke(constant)).isEqualTo(thing.tile());
            assertThat(type.getMethod("of", Thing.class).invoke(null, thing)).isSameAs(constant);
            assertThat(type.getMethod("byEditorId", String.class, String.class)
                            .invoke(null, thing.tile().floor(), thing.editorId()))
                    .isEqualTo(thing.editorId().isEmpty() ? Optional.empty() : Optional.of(constant));
        }
    }

    @Test
    void eachCaseComesBackWholeWithAConstantForEachThing() throws Exception {
        List<SourcedTemple> sources = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases/maps"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                TempleFiles.load(file).checked().ifPresent(checked -> sources.add(checked.source()));
            }
        }
        assertThat(sources).hasSizeGreaterThan(10);
        try (CompiledGame game = CompiledGame.of(folder, sources)) {
            for (SourcedTemple source : sources) {
                assertHolds(game, source.temple());
            }
        }
    }

    @Test
    void awkwardTextSurvivesPacking() {
        TileMap map = row(" 12 \"$L\" \\ \n 🗝 -1 ", 3);
        assertThat(PackedMap.unpack(PackedMap.pack(map))).isEqualTo(map);
    }

    @Test
    void aMapWithMoreThingsThanAClassHoldsCompilesInBothCompilers() throws Exception {
        SourcedTemple source = Sourced.of(Temple.builder("vast").map(row("Cellar", 6_100)));
        JavaSource user = new JavaSource("game.User", """
                package game;
                /** Names an inherited constant first. */
                public interface User {
                    /** {@return its place} */
                    static String last() { return VastThing.CHEST_6099.level() + VastThing.CHEST_6099.editorId(); }
                }
                """);
        try (CompiledGame game = CompiledGame.of(folder.resolve("javac"), List.of(source), user)) {
            assertThat(game.call("User", "last")).isEqualTo("Cellar6099");
            assertHolds(game, source.temple());
        }
        try (CompiledGame game = CompiledGame.inEclipse(folder.resolve("ecj"), List.of(source))) {
            assertHolds(game, source.temple());
        }
    }

    @Test
    void onlyATileIsNamedAfterItsPlace() {
        for (int col : List.of(3, 40)) {
            List<Thing> things = List.of(
                    thing("Cellar", col, "41", "gate (Door 41)"),
                    thing("Cellar", col, "a3f09c10-7820-11ed-b6fd-5b47", "Door"),
                    thing("Cellar", -2, "", "Pot"));
            assertThat(names(things, "Cellar")).containsExactly("GATE_DOOR_41", "DOOR_A3F09C10", "POT_CELLAR_M2_0");
        }
    }

    @Test
    void aNewChestInOneTiledMapRenamesNoneInAnother() {
        Thing forest = thing("forest", 0, "9", "Chest 9");
        assertThat(names(List.of(forest), "forest", "castle")).containsExactly("CHEST_9_FOREST");
        assertThat(names(List.of(forest, thing("castle", 0, "9", "Chest 9")), "forest", "castle"))
                .containsExactly("CHEST_9_FOREST", "CHEST_9_CASTLE");
    }

    private static List<String> names(List<Thing> things, String... levels) {
        List<Level> all = Stream.of(levels)
                .map(name -> new Level(name, new Tiles(0, -2, 1, 50)))
                .toList();
        List<Area> areas = things.stream()
                .map(Thing::tile)
                .distinct()
                .map(tile ->
                        new Area(tile, List.of(new Tiles(0, tile.col(), 1, 1)), Optional.empty(), Condition.always()))
                .toList();
        TileMap map = new TileMap(all, areas, things, List.of(), things.get(0).tile(), List.of());
        return ConstantNames.ofThings(Temple.builder("keep").map(map).build());
    }
}
