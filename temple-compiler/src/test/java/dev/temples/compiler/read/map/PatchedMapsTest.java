package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Edits of a corridor, which is written with a letter for each object, and then the objects' ids in base 36. */
class PatchedMapsTest {
    private static final String TEMPLE = """
            {'map': [%s], 'empty': 'floor', 'legend': [
            {'class': 'S', 'is': 'start'}, {'class': 'G', 'is': 'goal'}, {'class': 'D', 'is': 'door', 'locked': true},
            {'class': 'K', 'is': 'loot', 'items': 'key'}, {'class': 'B', 'is': 'loot', 'items': 'Bow'},
            {'class': 'E', 'is': 'enemy'}]}""";

    @Test
    void anOpenDoorThatIsPlacedAnewNearbyIsOpenAndOneFarOffIsAnother() {
        Save save = pastTheDoor("SKD......BG", "12345");

        assertThat(enter("SK.D.....BG", "12645", save).hero().opened()).hasSize(1);
        Run far = enter("SK......DBG", "12645", save);
        assertThat(far.hero().opened()).isEmpty();
        assertThat(far.hero().keys()).isOne();
    }

    @Test
    void aDefeatedEnemyThatIsPlacedAnewStaysDefeated() {
        Run run = enter("SE..G", "123", Save.NEW);
        run.take(() -> run.hero().temple().thing("m#2").orElseThrow());

        Run next = enter("S.E.G", "143", run.save());
        assertThat(next.isTaken(() -> next.hero().temple().thing("m#4").orElseThrow()))
                .isTrue();
    }

    @Test
    void aMapThatIsDrawnAnewWithOtherIdsKeepsWhatWasTaken() {
        Run run = enter("SKD.BG", "14523", pastTheDoor("SKD.BG", "12345"));

        assertThat(run.hero().count(Item.of("Bow"))).isZero();
        assertThat(run.hero().opened()).hasSize(1);
    }

    @Test
    void theHeroGoesWithTheirOwnPartOfALevelThatGrows() {
        Save save = pastTheDoor("SKD...DKBEG", "12345678");

        assertThat(enter("SKD.......DKBEG", "12345678", save).position()).isEqualTo(new Position("m", 0, 3));
        assertThat(enter("..SKD...DKBEG", "12345678", save).position()).isEqualTo(new Position("m", 0, 5));
    }

    @Test
    void aGoalThatMovesIntoNewFloorDoesNotTakeTheHeroAlong() {
        assertThat(enter("SKD......G", "1234", pastTheDoor("SKD.G", "1234")).position())
                .isEqualTo(new Position("m", 0, 3));
    }

    @Test
    void likeThingsThatSwapIdsKeepTheirOwnStates() {
        Run run = enter("SKD.KDG", "1563247", pastTheDoor("SKD.KDG", "1234567"));

        assertThat(run.hero().used()).extracting(key -> key.tile().col()).containsExactly(1);
        assertThat(run.hero().opened())
                .extracting(lock -> lock.thing().orElseThrow().tile().col())
                .containsExactly(2);
    }

    @Test
    void aRowOfLikeThingsThatIsDraggedByOneIsNotTakenForRenumbered() {
        Run run = enter("SKKK.G", "12345", Save.NEW);
        run.take(() -> run.hero().temple().thing("m#3").orElseThrow());

        assertThat(enter("S.KKKG", "12345", run.save()).hero().used())
                .extracting(Thing::id)
                .containsExactly("m#3");
    }

    @Test
    void aKeyThatIsCutAndPastedIsNotMistakenForATakenOneThatIsDeleted() {
        Run run = enter("SK.....K.G", "1234", Save.NEW);
        run.take(() -> run.hero().temple().thing("m#2").orElseThrow());

        assertThat(enter("S.......KG", "154", run.save()).hero().used()).isEmpty();
    }

    @Test
    void theHeroKeepsTheirSideOfADoorBetweenAColumnThatComesAndOneThatGoes() {
        Save save = pastTheDoor("SKD.BE...G.", "123456");

        assertThat(enter("S..KD.BE..G.", "123456", save).position()).isEqualTo(new Position("m", 0, 5));
    }

    @Test
    void theHeroKeepsTheirSideOfAShutDoorWhenTheirRoomShrinks() {
        for (int col = 2; col < 12; col++) {
            Run run = enter("SK..........DBG", "12345", Save.NEW);
            run.goTo(new Position("m", 0, col));

            assertThat(enter("SK..DBG", "12345", run.save()).position().col()).isBetween(2, 3);
            assertThat(enter("SKDBG", "12345", run.save()).position().col()).isOne();
        }
    }

    @Test
    void theHeroStaysPastADoorWhenTheRoomBehindItShrinks() {
        for (int col = 3; col < 13; col++) {
            Run run = enter("SKD..........BG", "12345", pastTheDoor("SKD..........BG", "12345"));
            run.goTo(new Position("m", 0, col));

            assertThat(enter("SKD..BG", "12345", run.save()).position().col()).isBetween(3, 4);
            assertThat(enter("SKDBG", "12345", run.save()).position().col()).isEqualTo(3);
        }
    }

    @Test
    void aLevelThatGetsANewNameSizeAndIdsIsKnownByHowItsThingsLie() {
        Save save = pastTheDoor("SKD.K.E..DE.KEE..K.DG", "123456789abcd");
        String renamed = map("..SKD.K.E....DE.KEE..K.DG", "efghijklmnopq");

        Run run = enter(Map.of("m.tmj", map("EKD..K", "1234"), "n.tmj", renamed), save);

        assertThat(run.position()).isEqualTo(new Position("n", 0, 5));
        assertThat(run.hero().used()).extracting(Thing::id).containsExactly("n#15");
        assertThat(run.hero().opened()).hasSize(1);
    }

    private static Save pastTheDoor(String corridor, String ids) {
        Run run = enter(corridor, ids, Save.NEW);
        run.take(() -> run.hero().temple().thing("m#2").orElseThrow());
        run.go(Direction.EAST);
        run.open(Direction.EAST);
        run.go(Direction.EAST);
        run.go(Direction.EAST);
        assertThat(run.position().col()).isEqualTo(3);
        return run.save();
    }

    private static Run enter(String corridor, String ids, Save save) {
        return enter(Map.of("m.tmj", map(corridor, ids)), save);
    }

    private static Run enter(Map<String, String> maps, Save save) {
        Map<String, String> files = new HashMap<>(maps);
        files.put("temple.json", TEMPLE.formatted("'" + String.join("', '", new TreeSet<>(maps.keySet())) + "'"));
        files.replaceAll((name, text) -> text.replace('\'', '"'));
        MapReading reading = MapReading.of(files);
        Temple temple = reading.temple().orElseThrow(() -> new AssertionError(reading.problems()));
        return Run.enter(temple, save);
    }

    private static String map(String corridor, String ids) {
        StringJoiner objects = new StringJoiner(",");
        for (int col = 0, placed = 0; col < corridor.length(); col++) {
            if (corridor.charAt(col) != '.') {
                objects.add("{'id': %s, 'type': '%s', 'x': %d, 'y': 0, 'width': 16, 'height': 16}"
                        .formatted(Character.digit(ids.charAt(placed++), 36), corridor.charAt(col), 16 * col));
            }
        }
        return """
                {'type': 'map', 'orientation': 'orthogonal', 'width': %d, 'height': 1, 'tilewidth': 16, 'tileheight': 16,
                'tilesets': [], 'layers': [{'type': 'objectgroup', 'name': 'Things', 'objects': [%s]}]}""".formatted(corridor.length(), objects);
    }
}
