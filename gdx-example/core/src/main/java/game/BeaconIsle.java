package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.temples.play.Save;

/** Turns keys into the hero's deeds, and draws each frame. */
@SuppressWarnings("NullAway.Init") // libGDX calls create first.
public final class BeaconIsle extends ApplicationAdapter {
    private SaveFile file;
    private Stages stages;
    private Adventure adventure;
    private View view;

    @Override
    public void create() {
        file = new SaveFile(Gdx.files.local("example-save.json"));
        stages = new Stages();
        adventure = new Adventure(stages, file.read(), file::write);
        view = new View();
    }

    @Override
    public void render() {
        if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            adventure.act();
        }
        if (Gdx.input.isKeyJustPressed(Keys.H)) {
            adventure.askForHint();
        }
        if (Gdx.input.isKeyJustPressed(Keys.R)) {
            adventure.restart();
        }
        if (Gdx.input.isKeyJustPressed(Keys.N) && adventure.run().hasWon()) {
            adventure = new Adventure(stages, Save.NEW, file::write);
        }
        if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
            Gdx.app.exit();
        }
        adventure.update(
                Math.min(Gdx.graphics.getDeltaTime(), 0.1f),
                held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A),
                held(Keys.UP, Keys.W) - held(Keys.DOWN, Keys.S));
        view.draw(adventure);
    }

    private static int held(int key, int other) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(other) ? 1 : 0;
    }

    /** libGDX also calls this before it quits. */
    @Override
    public void pause() {
        file.write(adventure.run().save());
    }

    @Override
    public void dispose() {
        view.dispose();
        stages.dispose();
    }
}
