package game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.temples.play.Run;

/** Draws the level around the hero. */
final class View implements Disposable {
    static final int WIDTH = 400;
    static final int HEIGHT = 240;

    private final OrthographicCamera camera = new OrthographicCamera();
    private final FitViewport viewport = new FitViewport(WIDTH, HEIGHT, camera);
    private final SpriteBatch batch = new SpriteBatch();
    private final OrthogonalTiledMapRenderer tiles = new OrthogonalTiledMapRenderer(new TiledMap(), batch);
    private final Texture hero = new Texture("hero.png");
    private final Hud hud = new Hud();

    void draw(Adventure adventure) {
        TiledMap map = adventure.stage().map();
        Vector2 middle = adventure.middle();
        TiledMapTileLayer ground = (TiledMapTileLayer) map.getLayers().get("Ground");
        camera.position.x = MathUtils.clamp(middle.x, WIDTH / 2f, ground.getWidth() * 16 - WIDTH / 2f);
        camera.position.y = MathUtils.clamp(middle.y, HEIGHT / 2f, ground.getHeight() * 16 - HEIGHT / 2f);
        viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        ScreenUtils.clear(Color.BLACK);
        tiles.setMap(map);
        tiles.setView(camera);
        tiles.render();

        batch.begin();
        drawEntities(adventure, false);
        drawHero(adventure);
        drawEntities(adventure, true);
        // An arrow that is out of sight waits at the edge of the screen.
        adventure
                .mark()
                .ifPresent(mark -> batch.draw(
                        hud.icon(Hud.ARROW),
                        MathUtils.clamp(
                                mark.x - 8, camera.position.x - WIDTH / 2f, camera.position.x + WIDTH / 2f - 16),
                        MathUtils.clamp(
                                        mark.y + 8,
                                        camera.position.y - HEIGHT / 2f + 16,
                                        camera.position.y + HEIGHT / 2f - 32)
                                + beat(adventure, 3) * 2));
        hud.draw(batch, adventure);
        batch.end();
    }

    /** Only trees and buildings can hide the hero. */
    private void drawEntities(Adventure adventure, boolean inFront) {
        float feet = adventure.middle().y - 4;
        for (Entity entity : adventure.stage().entities()) {
            if (entity.object() instanceof TiledMapTileMapObject object
                    && inFront == (entity.type().equals("Wall") && object.getY() + 10 < feet)) {
                // In the tileset, each thing has its other look to its right.
                int id = object.getTile().getId() + (hasChanged(entity, adventure) ? 1 : 0);
                TextureRegion look =
                        adventure.stage().map().getTileSets().getTile(id).getTextureRegion();
                int hop = entity.type().equals("Slime") || entity.type().equals("Heart") ? beat(adventure, 2) : 0;
                batch.draw(look, object.getX(), object.getY() + hop);
            }
        }
    }

    private static boolean hasChanged(Entity entity, Adventure adventure) {
        Run run = adventure.run();
        return switch (entity.type()) {
            case "Spikes" -> adventure.areSpikesUp();
            case "Campfire" -> run.hero().checkpoint().isPresent();
            case "Beacon" -> run.hasWon();
            default -> entity.isDone(run);
        };
    }

    private void drawHero(Adventure adventure) {
        if (adventure.isHurt() && beat(adventure, 12) == 0) {
            return;
        }
        Vector2 heading = adventure.heading();
        int frame = (heading.x != 0 ? 4 : heading.y > 0 ? 2 : 0) + (adventure.isWalking() ? beat(adventure, 7) : 0);
        Vector2 middle = adventure.middle();
        batch.draw(hero, middle.x - 8, middle.y - 4, 16, 16, frame * 16, 0, 16, 16, heading.x < 0, false);
    }

    /** 0 or 1, changing so many times a second. */
    private static int beat(Adventure adventure, int rate) {
        return (int) (adventure.time() * rate) % 2;
    }

    @Override
    public void dispose() {
        batch.dispose();
        hero.dispose();
        hud.dispose();
    }
}
