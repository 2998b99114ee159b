package dev.temples.compiler.read.map.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Files in memory, at first the sample maps, and the ways in which the tests read them. */
final class Disk implements MapFiles {
    static final List<String> SAMPLES = List.of(
            "cellar.tmx",
            "cellar.tmj",
            "cave.tsx",
            "cave.tsj",
            "chest.tx",
            "chest.tj",
            "keep.ldtk",
            "keep/Crypt.ldtkl");

    private static final Location TEMPLE = new Location(Path.of("temple.json"), 2, 3);

    private final Map<Path, byte[]> files = new HashMap<>();
    private Optional<MapRequest.Link> project = Optional.empty();
    private Set<String> namedLayers = Set.of();

    Disk() {
        for (String name : SAMPLES) {
            try (InputStream in = Disk.class.getResourceAsStream("/editors/" + name)) {
                put(name, new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A map of 2 by 1 tiles with the sample tileset, whose content starts on line 3. */
    static String tmx(String content) {
        return "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>\n"
                + "<tileset firstgid='1' source='cave.tsx'/>\n" + content + "</map>";
    }

    static String layer(String data) {
        return "<layer name='L' width='2' height='1'>" + data + "</layer>";
    }

    /** A chunk's tiles by class, or by value where they have none. */
    static String picture(TileLayer layer, int index) {
        TileChunk chunk = layer.chunks().get(index);
        List<String> words = new ArrayList<>();
        for (int row = 0; row < chunk.height(); row++) {
            for (int column = 0; column < chunk.width(); column++) {
                int at = chunk.kindAt(column, row);
                TileKind kind = at == TileChunk.EMPTY ? null : layer.palette().get(at);
                words.add(kind == null ? "." : kind.className().isEmpty() ? "" + kind.value() : kind.className());
            }
            words.add("/");
        }
        return String.join(" ", words.subList(0, words.size() - 1));
    }

    static Object number(String number) {
        return FieldValues.scalar(new BigDecimal(number));
    }

    Disk put(String name, String text) {
        return put(name, text.getBytes(UTF_8));
    }

    Disk put(String name, byte[] bytes) {
        files.put(Path.of(name), bytes);
        return this;
    }

    /** JSON that is written with single quotes. */
    Disk json(String name, String text) {
        return put(name, text.replace('\'', '"'));
    }

    String get(String name) {
        return new String(files.get(Path.of(name)), UTF_8);
    }

    Disk edit(String name, String old, String replacement) {
        assertThat(get(name)).contains(old);
        return put(name, get(name).replace(old, replacement));
    }

    Disk project(String name) {
        project = Optional.of(new MapRequest.Link(name, TEMPLE));
        return this;
    }

    Disk naming(String layer) {
        namedLayers = Set.of(layer);
        return this;
    }

    Optional<EditorMap> attempt(Diagnostics problems, String... maps) {
        List<MapRequest.Link> links =
                Stream.of(maps).map(map -> new MapRequest.Link(map, TEMPLE)).toList();
        return EditorMaps.read(new MapRequest(links, project, namedLayers), this, problems);
    }

    EditorMap read(String... maps) {
        Diagnostics problems = new Diagnostics();
        Optional<EditorMap> map = attempt(problems, maps);
        assertThat(problems.all()).isEmpty();
        return map.orElseThrow();
    }

    EditorLevel level(String map) {
        return read(map).levels().get(0);
    }

    /** Such as {@code a.tmx:3 the message}. */
    String fault(String... maps) {
        Diagnostics problems = new Diagnostics();
        assertThat(attempt(problems, maps)).isEmpty();
        assertThat(problems.all()).hasSize(1);
        Diagnostic fault = problems.all().get(0);
        return PathText.of(fault.location().file()) + ":" + fault.location().line() + " " + fault.message();
    }

    @Override
    public InputStream open(Path file) throws IOException {
        if (!files.containsKey(file)) {
            throw new IOException("there is no such file");
        }
        return new ByteArrayInputStream(files.get(file));
    }

    @Override
    public List<Path> list(Path folder, boolean ofFolders) {
        return files.keySet().stream()
                .map(file -> ofFolders ? file.resolveSibling("") : file)
                .filter(file -> !file.equals(folder) && file.resolveSibling("").equals(folder))
                .distinct()
                .toList();
    }
}
