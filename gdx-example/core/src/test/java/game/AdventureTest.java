package game;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Vector2;
import game.world.IsleItem;
import java.io.File;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdventureTest {
    private final Stages stages = new Stages();
    private SaveFile file;
    private Adventure adventure;
    private Player player;

    @BeforeAll
    static void startWithNoWindow() {
        new HeadlessApplication(new ApplicationAdapter() {});
        Gdx.gl = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (gl, method, arguments) -> method.getReturnType() == int.class ? 0 : null);
    }

    @AfterAll
    static void stop() {
        Gdx.app.exit();
    }

    @BeforeEach
    void startANewGame(@TempDir File folder) {
        file = new SaveFile(new FileHandle(folder).child("save.json"));
        load();
    }

    private void load() {
        adventure = new Adventure(stages, file.read(), file::write);
        player = new Player(adventure);
    }

    @Test
    void theGameIsWonOnFoot() {
        player.use("Ware", "lantern");
        assertThat(adventure.message()).contains("20 Coins");
        for (int i = 0; i < 4; i++) {
            standOn("Bush");
            adventure.act();
        }
        player.use("Ware", "lantern");
        assertThat(count(IsleItem.COIN)).isZero();
        assertThat(player.enter("Heart", "")).isFalse();

        player.enter("Stairs", "grotto");
        player.use("Chest", "key");
        player.use("Door", "store");
        player.use("Chest", "spare");
        player.use("Door", "inner");
        player.use("Chest", "hammer");
        load();
        assertThat(count(IsleItem.HAMMER)).isOne();
        player.enter("Stairs", "out");
        player.enter("Heart", "");
        assertThat(adventure.mostHearts()).isEqualTo(4);

        player.enter("Stairs", "tower");
        player.use("Chest", "key");
        player.use("Door", "west");
        player.use("Slime", "keeper");
        player.use("Door", "north");
        player.use("Slime", "warden");
        assertThat(adventure.run().hasWon()).isFalse();
        player.enter("Beacon", "");
        load();
        assertThat(adventure.run().hasWon()).isTrue();
    }

    @Test
    void aKeyStaysInItsDungeon() {
        player.enter("Stairs", "grotto");
        player.use("Chest", "key");
        player.enter("Stairs", "out");
        assertThat(count(IsleItem.SMALL_KEY)).isZero();
        player.enter("Stairs", "grotto");
        assertThat(count(IsleItem.SMALL_KEY)).isOne();
    }

    @Test
    void aLockedDoorStopsTheBody() {
        player.enter("Stairs", "grotto");
        player.use("Door", "store");
        hold(1, 0);

        assertThat(adventure.message()).contains("small key");
        assertThat(adventure.middle().x + 5)
                .isEqualTo(player.find("Door", "store").bounds().x);
    }

    @Test
    void theBodySlidesAlongTheShore() {
        player.walk(point -> point.equals(new Vector2(100, 44)));
        hold(0, -1);

        assertThat(adventure.middle().x).isGreaterThan(100);
        assertThat(adventure.middle().y).isEqualTo(28);
    }

    @Test
    void aHeroWhoFaintsWakesAtTheFire() {
        player.enter("Campfire", "");
        player.enter("Stairs", "grotto");
        standOn("Spikes");
        assertThat(adventure.stage().level().name()).isEqualTo("grotto");
        for (int i = 0; i < 3; i++) {
            hold(0, 0);
        }

        assertThat(adventure.stage().level().name()).isEqualTo("isle");
        assertThat(player.find("Campfire", "").bounds().contains(adventure.middle()))
                .isTrue();
        assertThat(adventure.hearts()).isEqualTo(3);
    }

    @Test
    void followingTheArrowWins() {
        for (int i = 0; i < 100 && !adventure.run().hasWon(); i++) {
            adventure.askForHint();
            if (adventure.message().contains("Press R")) {
                adventure.restart();
                continue;
            }
            Vector2 mark = adventure.mark().orElseThrow();
            Entity marked = adventure.stage().entities().stream()
                    .filter(entity ->
                            entity.thing().isPresent() && entity.bounds().contains(mark))
                    .findFirst()
                    .orElseThrow();
            player.walk(point -> Player.touches(marked, point, marked.isDoor() ? 2 : 0));
            adventure.act();
        }
        assertThat(adventure.run().hasWon()).isTrue();
    }

    private void standOn(String type) {
        player.walk(point -> adventure.stage().entities().stream()
                .anyMatch(
                        entity -> entity.type().equals(type) && entity.bounds().contains(point)));
    }

    /** For three seconds. */
    private void hold(int right, int up) {
        for (int frame = 0; frame < 3 / Player.FRAME; frame++) {
            adventure.update(Player.FRAME, right, up);
        }
    }

    private int count(IsleItem item) {
        return adventure.run().hero().count(item.item());
    }
}
