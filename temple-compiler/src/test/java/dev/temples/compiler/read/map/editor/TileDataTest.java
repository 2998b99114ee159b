package dev.temples.compiler.read.map.editor;

import static dev.temples.compiler.read.map.editor.Disk.layer;
import static dev.temples.compiler.read.map.editor.Disk.picture;
import static dev.temples.compiler.read.map.editor.Disk.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Base64;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileDataTest {
    private static final byte[] ROCK_AND_FLIPPED_LEDGE = {1, 0, 0, 0, 2, 0, 0, (byte) 0x80};

    private static Disk with(String data) {
        return new Disk().put("a.tmx", tmx(layer(data)));
    }

    private static Disk packed(String compression, byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return base64(compression, Base64.getEncoder().encodeToString(packed.toByteArray()));
    }

    private static Disk base64(String compression, String letters) {
        return with("<data encoding='base64' compression='" + compression + "'>\n  " + letters + "\n</data>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void eachCompressionUnpacksToExactlyTheLayersSize(String compression) {
        TileLayer layer = packed(compression, ROCK_AND_FLIPPED_LEDGE)
                .level("a.tmx")
                .tileLayers()
                .get(0);
        assertThat(picture(layer, 0)).isEqualTo("rock ledge");
        assertThat(layer.palette().get(1).flip()).isEqualTo(new Flip(false, true, false));
        assertThat(packed(compression, new byte[1 << 20]).fault("a.tmx"))
                .isEqualTo("a.tmx:3 the data holds more than 2 tiles, but its width and height make 2");
        assertThat(packed(compression, new byte[7]).fault("a.tmx")).contains("holds 1 tile, but");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void damagedDataIsRefused(String compression) {
        assertThat(base64(compression, "AAECAwQFBgcICQoLDA0ODw==").fault("a.tmx"))
                .endsWith("cannot be unpacked as " + compression);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<data encoding='csv'>\r\n0,\r\n268435458\r\n</data>",
                "<data encoding='csv'>0 , 2,</data>",
                "<data encoding='csv'><![CDATA[0,]]><!-- 9, -->2</data>",
                "<data>\n<tile/>\n<tile gid='2'></tile>\n</data>"
            })
    void plainFormsAreRead(String data) {
        assertThat(picture(with(data).level("a.tmx").tileLayers().get(0), 0)).isEqualTo(". ledge");
    }

    @Test
    void aBadNumberIsFoundOnItsOwnLine() {
        assertThat(with("<data encoding='csv'>\n1,\n4294967296</data>").fault("a.tmx"))
                .isEqualTo("a.tmx:5 \"4294967296\" is not the number of a tile");
    }

    /** Reads a plain map and then a packed one. */
    static final class BothKinds implements Supplier<String> {
        @Override
        public String get() {
            return new Disk().level("cellar.tmx").name() + ", " + base64Zstd().fault("a.tmx");
        }

        private static Disk base64Zstd() {
            return new Disk().put("a.tmx", tmx(layer("<data encoding='base64' compression='zstd'>AAAA</data>")));
        }
    }

    @Test
    void onlyAMapInZstdNeedsItsLibrary() throws Exception {
        URL[] ours = {
            TileData.class.getProtectionDomain().getCodeSource().getLocation(),
            Disk.class.getProtectionDomain().getCodeSource().getLocation()
        };
        ClassLoader allElse = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("io.airlift") || name.startsWith("dev.temples.compiler")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        try (URLClassLoader loader = new URLClassLoader(ours, allElse)) {
            Constructor<?> probe = loader.loadClass(BothKinds.class.getName()).getDeclaredConstructor();
            probe.setAccessible(true);
            assertThat(((Supplier<?>) probe.newInstance()).get().toString())
                    .startsWith("cellar, a.tmx:3 this layer is packed with zstd, which needs io.airlift:aircompressor");
        }
    }
}
