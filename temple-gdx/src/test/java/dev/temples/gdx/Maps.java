package dev.temples.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.Settings;
import dev.temples.compiler.TempleFiles;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small temple in a folder, which a test edits, and which both the compiler and libGDX's own loader read. */
record Maps(Path folder) {
    static final String CHEST =
            "<object id=\"3\" type=\"Chest\" gid=\"5\" x=\"32\" y=\"32\" width=\"16\" height=\"16\"/>";
    static final String TILES = "<data encoding=\"csv\">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data>";

    static Maps in(Path folder) throws IOException {
        Maps maps = new Maps(folder);
        for (String name : new String[] {"ground", "things"}) {
            maps.write(name + ".tsx", """
                    <tileset name="%s" tilewidth="16" tileheight="16" tilecount="4" columns="2">
                     <image source="sheet.png" width="32" height="32"/>
                     <tile id="0" type="Stone"/>
                    </tileset>
                    """.formatted(name));
        }
        return maps.write("keep.tmx", """
                        <map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16" infinite="0">
                         <tileset firstgid="1" source="ground.tsx"/>
                         <tileset firstgid="5" source="things.tsx"/>
                         <layer name="Ground" width="5" height="3">%s</layer>
                         <objectgroup name="Marks">
                          <object id="1" type="Start" x="0" y="0" width="16" height="16"/>
                          <object id="2" type="Goal" x="64" y="32" width="16" height="16"/>
                         </objectgroup>
                         <group name="Upper"><objectgroup name="Loot">
                          %s
                         </objectgroup></group>
                        </map>
                        """.formatted(TILES, CHEST)).write("keep.json", """
                        {"map": "keep.tmx", "engine": "libgdx", "hero": "tile", "legend": [
                          {"layer": "Ground", "is": "floor"},
                          {"class": "Start", "is": "start"},
                          {"class": "Goal", "is": "goal"},
                          {"layer": "Loot", "is": "loot", "items": "Rope"}]}
                        """);
    }

    Maps write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
        return this;
    }

    Maps edit(String file, String before, String after) throws IOException {
        String text = Files.readString(folder.resolve(file));
        if (!text.contains(before)) {
            throw new AssertionError(file + " lacks " + before);
        }
        return write(file, text.replace(before, after));
    }

    LoadedTemple check(Settings settings) {
        return TempleFiles.load(folder.resolve("keep.json"), settings);
    }

    TiledMap load() {
        return new Loader().load(new FileHandle(folder.resolve("keep.tmx").toFile()));
    }

    /** The real loader, with a picture that needs no graphics card. */
    private static final class Loader extends TmxMapLoader {
        TiledMap load(FileHandle file) {
            // It logs from 1.14 on.
            Gdx.app = (Application) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Application.class}, (app, method, arguments) -> null);
            root = xml.parse(file);
            return loadTiledMap(
                    file,
                    null,
                    image -> new TextureRegion(new Texture() {
                        @Override
                        public int getWidth() {
                            return 32;
                        }

                        @Override
                        public int getHeight() {
                            return 32;
                        }
                    }));
        }
    }
}
