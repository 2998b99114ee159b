package dev.temples.compiler.report.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Project;
import dev.temples.compiler.Settings;
import dev.temples.compiler.read.map.RandomMap;
import dev.temples.compiler.report.Samples;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Area;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkTest {
    @TempDir
    Path folder;

    @Test
    void aRandomPlayOnARandomMapIsWalkedOneLegalStepAtATime() throws Exception {
        int walked = 0;
        for (int seed = 0; seed < 200; seed++) {
            Project project = new Project(folder.resolve("world" + seed));
            for (Map.Entry<String, String> file : new RandomMap(seed).files().entrySet()) {
                project.write(file.getKey(), file.getValue().replace('\'', '"'));
            }
            Optional<CheckedTemple> checked = project.compile(Settings.DEFAULT, Optional.empty())
                    .outcomes()
                    .get(0)
                    .checked();
            if (checked.isPresent()) {
                walked += assertWalks(checked.get().temple(), new Random(seed), seed);
            }
        }
        assertThat(walked).isGreaterThan(1000);
    }

    @Test
    void aPlayAmongShapesIsWalkedWhereTheHeroCanBe() throws Exception {
        int walked = 0;
        for (CheckedTemple checked : Samples.compiled(Project.CASES.resolve("shapes"))) {
            for (int seed = 0; seed < 3; seed++) {
                walked += assertWalks(checked.temple(), new Random(seed), seed);
            }
        }
        assertThat(walked).isGreaterThan(1000);
    }

    private static int assertWalks(Temple temple, Random random, int seed) {
        List<Move> moves = new ArrayList<>();
        List<Hero> heroes = new ArrayList<>(List.of(Hero.entering(temple)));
        for (Hero hero = heroes.get(0); moves.size() < 30 && !hero.legalMoves().isEmpty(); heroes.add(hero)) {
            moves.add(hero.legalMoves().get(random.nextInt(hero.legalMoves().size())));
            hero = hero.after(moves.get(moves.size() - 1));
        }
        List<List<Footsteps.Stretch>> walk = Footsteps.of(temple, moves, 1);
        int walked = 0;
        for (int step = 1; step < walk.size(); step++) {
            Move move = moves.get(step - 1);
            List<Position> tiles = tiles(walk.get(step));
            String what = temple.id() + ", seed " + seed + ", move " + step + " over " + tiles;
            boolean warps = move instanceof Move.Go go && go.passage().warp().isPresent();
            for (int i = 1; i < tiles.size(); i++, walked++) {
                if (temple.map().orElseThrow().gait().hasBody()) {
                    boolean jumps = move instanceof Move.Go go
                            && go.passage()
                                    .step()
                                    .filter(over -> TileSteps.jumps(temple, over))
                                    .isPresent();
                    assertThat(jumps || isNearFloor(temple, tiles.get(i)))
                            .as(what)
                            .isTrue();
                } else if (i < tiles.size() - 1 || !(warps || move instanceof Move.Restart)) {
                    assertThat(neighbours(temple, tiles.get(i - 1))).as(what).contains(tiles.get(i));
                }
            }
            assertThat(temple.areaAt(tiles.get(tiles.size() - 1)).map(Area::room))
                    .as(what)
                    .contains(heroes.get(step).position());
        }
        return walked;
    }

    private static List<Position> tiles(List<Footsteps.Stretch> stretches) {
        List<Position> tiles = new ArrayList<>();
        for (Footsteps.Stretch stretch : stretches) {
            for (int count = 1; count <= stretch.tiles(); count++) {
                tiles.add(new Footsteps.Stretch(stretch.first(), count, stretch.rowStep(), stretch.colStep()).last());
            }
        }
        return tiles;
    }

    private static List<Position> neighbours(Temple temple, Position tile) {
        return IntStream.range(0, 9)
                .boxed()
                .flatMap(way -> TileSteps.next(temple, tile, way / 3 - 1, way % 3 - 1).stream())
                .toList();
    }

    /** The points of a slanted line are rounded to pixels. */
    private static boolean isNearFloor(Temple temple, Position at) {
        return IntStream.range(0, 9)
                .anyMatch(way -> temple.areaAt(new Position(at.floor(), at.row() + way / 3 - 1, at.col() + way % 3 - 1))
                        .isPresent());
    }
}
