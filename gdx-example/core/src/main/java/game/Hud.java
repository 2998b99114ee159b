package game;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import dev.temples.moves.Hero;
import game.world.IsleItem;
import java.util.EnumMap;
import java.util.Map;

/** Draws hearts and items above the level, and words below it. */
final class Hud implements Disposable {
    static final int ARROW = 33;

    private static final int HEART = 34;
    private static final int LOST_HEART = 35;
    private static final int SHADE = 36;
    private static final Map<IsleItem, Integer> ITEMS = new EnumMap<>(Map.of(
            IsleItem.COIN,
            28,
            IsleItem.SMALL_KEY,
            30,
            IsleItem.BOSS_KEY,
            31,
            IsleItem.LANTERN,
            22,
            IsleItem.HAMMER,
            32));

    private final Texture sheet = new Texture("maps/things.png");
    private final TextureRegion[][] icons = TextureRegion.split(sheet, 16, 16);
    private final BitmapFont font = new BitmapFont();
    private final Matrix4 screen = new Matrix4().setToOrtho2D(0, 0, View.WIDTH, View.HEIGHT);

    Hud() {
        font.getRegion().getTexture().setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        font.setUseIntegerPositions(false);
        font.getData().setScale(0.45f);
    }

    /** By its id in the tileset of things. */
    TextureRegion icon(int id) {
        return icons[id / 8][id % 8];
    }

    void draw(SpriteBatch batch, Adventure adventure) {
        int top = View.HEIGHT - 14;
        batch.setProjectionMatrix(screen);
        batch.draw(icon(SHADE), 0, top, View.WIDTH, 14);
        batch.draw(icon(SHADE), 0, 0, View.WIDTH, 14);
        int x = 2;
        for (int i = 0; i < adventure.mostHearts(); i++, x += 11) {
            batch.draw(icon(i < adventure.hearts() ? HEART : LOST_HEART), x, top + 1);
        }
        Hero hero = adventure.run().hero();
        for (Map.Entry<IsleItem, Integer> entry : ITEMS.entrySet()) {
            int count = hero.count(entry.getKey().item());
            if (count > 0) {
                batch.draw(icon(entry.getValue()), x + 6, top + 1);
                font.draw(batch, count > 1 ? Integer.toString(count) : "", x + 20, top + 9.5f);
                x += count > 1 ? 24 : 14;
            }
        }
        String keys = "Arrows: walk     Space: act     H: hint     R: restart     Esc: save and quit";
        font.draw(batch, keys, 0, top + 9.5f, View.WIDTH - 5, Align.right, false);
        font.draw(batch, adventure.message(), 5, 9.5f);
        adventure
                .withinReach()
                .ifPresent(entity ->
                        font.draw(batch, "Space: " + Words.deed(entity), 0, 9.5f, View.WIDTH - 5, Align.right, false));
    }

    @Override
    public void dispose() {
        sheet.dispose();
        font.dispose();
    }
}
