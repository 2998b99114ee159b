package dev.temples.compiler.read.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.model.Temple;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the reader makes of {@code temple.json} among files that are held in memory. */
public record MapReading(Optional<MapDrawing> drawing, List<Diagnostic> problems) {
    public static MapReading of(Map<String, String> files) {
        Diagnostics problems = new Diagnostics();
        byte[] json = files.getOrDefault("temple.json", "").getBytes(UTF_8);
        JsonValue root = JsonFile.parse(Path.of("temple.json"), json, problems).orElseThrow();
        Heading heading = new Heading("temple", root.location(), problems, 0);
        Optional<MapDrawing> drawing = MapReader.read(
                        root,
                        heading,
                        new MapFiles() {
                            @Override
                            public InputStream open(Path file) throws NoSuchFileException {
                                String text = files.get(PathText.of(file));
                                if (text == null) {
                                    throw new NoSuchFileException(file.toString());
                                }
                                return new ByteArrayInputStream(text.getBytes(UTF_8));
                            }

                            @Override
                            public List<Path> list(Path folder, boolean ofFolders) {
                                return ofFolders
                                        ? List.of()
                                        : files.keySet().stream()
                                                .map(Path::of)
                                                .filter(file ->
                                                        file.resolveSibling("").equals(folder))
                                                .toList();
                            }
                        },
                        false)
                .get(0)
                .drawing();
        return new MapReading(drawing, problems.all());
    }

    Optional<Temple> temple() {
        return drawing.map(read -> read.source().temple());
    }
}
