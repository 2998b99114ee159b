package game.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import game.BeaconIsle;

/** Opens the game in a window. */
public final class Lwjgl3Launcher {
    private Lwjgl3Launcher() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Beacon Isle");
        window.setWindowedMode(1200, 720);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new BeaconIsle(), window);
    }
}
