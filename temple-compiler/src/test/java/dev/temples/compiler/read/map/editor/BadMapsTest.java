package dev.temples.compiler.read.map.editor;

import static dev.temples.compiler.read.map.editor.Disk.tmx;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadMapsTest {
    private final Disk disk = new Disk();

    /** The map that leads to a sample. */
    private static String mapOf(String file) {
        return file.contains("ldtk") ? "keep.ldtk" : file.endsWith("j") ? "cellar.tmj" : "cellar.tmx";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cellar.tmx | orthogonal | isometric | cellar.tmx:2 the map is "isometric"; only orthogonal maps can be checked
            cellar.tmx | cave.tsx | gone.tsx | cellar.tmx:6 the tileset gone.tsx cannot be read: there is no such file
            cellar.tmx | chest.tx | gone.tx | cellar.tmx:16 the template gone.tx cannot be read: there is no such file
            cellar.tmx | chest.tx | cave.tsx | cave.tsx:2 this is no Tiled template: it says that it is "tileset"
            cellar.tmx | cave.tsx | cellar.tmx | cellar.tmx:2 this is no Tiled tileset
            cellar.tmx | </layer> | <<<<<<< HEAD | cellar.tmx:12 not valid XML
            cellar.tmx | 2,2,0, | 2,2, | cellar.tmx:8 the data holds 7 tiles, but its width and height make 8
            cellar.tmx | 2,2,0, | 2,2,, | cellar.tmx:10 "" is not the number of a tile
            cellar.tmx | "csv" | "hex" | cellar.tmx:8 the encoding "hex" is unknown
            cellar.tmx | "csv" | "base64" | cellar.tmx:8 the tile data is not valid base64
            cellar.tmx | firstgid="1" | firstgid="90" | cellar.tmx:21 tile 1 is in none of the file's tilesets
            cellar.tmx | x="4" | x="4,5" | cellar.tmx:32 "x" must be a number, not "4,5"
            cellar.tmx | x="4" | x="1e12" | cellar.tmx:32 "x" is past the limit of 500,000,000 pixels
            cellar.tmx | "float" | "vector" | cellar.tmx:23 the property "delay" has the unknown type "vector"
            cellar.tmx | </map> | <voxels/></map> | cellar.tmx:44 "voxels" is no kind of layer that Tiled writes
            cellar.tmx | width="4" height="2" t | width="99999" height="99999" t | cellar.tmx:2 the map is past the limit of 32,000,000 tiles
            cellar.tmx | width="4" height="2" v | width="65536" height="65536" v | cellar.tmx:7 the map is past the limit of 32,000,000 tiles
            cave.tsx | <tile id="3"> | <tile id="2"> | cave.tsx:20 the tileset has two tiles with the id 2
            cave.tsx | "true" | "yes" | cave.tsx:16 "heavy" must be true or false
            chest.tx | cave.tsx | gone.tsx | chest.tx:3 the tileset gone.tsx cannot be read
            chest.tj | "id": 0 | "gid": 0 | chest.tj:1 this has the key "gid" twice
            chest.tj | "template" | "template"}} | chest.tj:4 not valid JSON
            keep.ldtk | 1.5.3 | 0.4.0 | keep.ldtk:1 the project is from LDtk 0.4.0, before 0.6
            keep.ldtk | Free | Spiral | keep.ldtk:1 "worldLayout" must be Free,
            keep.ldtk | Crypt.ldtkl | Gone.ldtkl | keep.ldtk:33 the level file keep/Gone.ldtkl cannot be read
            keep.ldtk | "keep/Crypt.ldtkl" | null | keep.ldtk:33 this object has no "layerInstances"
            keep.ldtk | 3, 3, 0] | 3, 3] | keep.ldtk:27 the data holds 5 tiles
            keep.ldtk | 3, 3, 0] | 3, 3, null] | keep.ldtk:28 "null" is not the number of a tile
            keep.ldtk | "layerDefUid": 2 | "layerDefUid": 9 | keep.ldtk:27 "layerDefUid" is 9, and none of the project's layers has that uid
            keep/Crypt.ldtkl | "crypt" | "tower" | keep/Crypt.ldtkl:1 the project expects the level "Crypt" here
            """)
    void aFaultIsNamedAtItsFileAndLine(String file, String old, String replacement, String fault) {
        assertThat(disk.edit(file, old, replacement).fault(mapOf(file))).startsWith(fault);
    }

    @Test
    void theWrongFilesAreRefusedWhereTheTempleFileNamesThem() {
        assertThat(disk.fault("gone.tmx"))
                .isEqualTo("temple.json:2 the map gone.tmx cannot be read: there is no such file");
        assertThat(disk.fault("cave.tsx"))
                .isEqualTo("temple.json:2 \"cave.tsx\" is no .ldtk, .tmx, .tmj or .world file");
        assertThat(disk.fault("keep/Crypt.ldtkl")).contains("name the .ldtk project");
        assertThat(disk.fault("cellar.tmx", "keep.ldtk")).contains("name \"keep.ldtk\" alone");
        assertThat(disk.fault("cellar.tmx", "./cellar.tmx")).endsWith("is named twice");
        assertThat(disk.json("a.world", "{'maps': []}").fault("a.world")).isEqualTo("a.world:1 the world has no maps");
        assertThat(disk.project("p.tiled-project").fault("keep.ldtk")).contains("is for Tiled maps");
    }

    @Test
    void aDoctypeIsAllowedAndNothingThatItNamesIsRead(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(
                folder.resolve("map.dtd"), "<!ATTLIST object name CDATA 'from the DTD'><!ENTITY e 'x'>");
        String doctype = "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>";
        disk.put("a.tmx", doctype + tmx("<objectgroup><object/></objectgroup>"));
        assertThat(disk.level("a.tmx").objects().get(0).name()).isEmpty();

        String use = tmx(
                "<objectgroup><object><properties><property name='p'>&e;</property></properties></object></objectgroup>");
        assertThat(disk.put("a.tmx", doctype + use).fault("a.tmx")).startsWith("a.tmx:3 not valid XML");
        disk.put("a.tmx", "<!DOCTYPE map [<!ENTITY e SYSTEM '" + dtd.toUri() + "'>]>" + use);
        assertThat(disk.fault("a.tmx")).startsWith("a.tmx:3 not valid XML");
    }

    @ParameterizedTest
    @CsvSource({"cellar.tmx, note, 1", "keep.ldtk, kind, 0"})
    void aMarkOrAnotherEncodingChangesNoTextOrIsRefused(String file, String field, int object) {
        String text = disk.get(file);
        Object expected = disk.level(file).objects().get(object).fields().get(field);
        for (byte[] bytes : List.of(
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace("UTF-8", "UTF-16").getBytes(UTF_16),
                text.replace("UTF-8", "ISO-8859-1").getBytes(text.contains("UTF-8") ? ISO_8859_1 : UTF_8))) {
            assertThat(disk.put(file, bytes).level(file).objects().get(object).fields())
                    .containsEntry(field, expected);
        }
        assertThat(disk.put(file, text.getBytes(ISO_8859_1)).fault(file))
                .isEqualTo(file + ":1 the file is not in UTF-8; save it as UTF-8");
        assertThat(disk.put(file, "").fault(file)).isEqualTo(file + ":1 the file is empty");
    }

    @Test
    void tooManyObjectsAndTooDeepGroupsAreRefused() {
        disk.put("a.tmx", tmx("<objectgroup>" + "<object/>".repeat(MapLimit.OBJECTS.max() + 1) + "</objectgroup>"));
        assertThat(disk.fault("a.tmx")).endsWith("the map is past the limit of 50,000 objects");
        assertThat(disk.put("a.tmx", tmx("<group>".repeat(5_000))).fault("a.tmx"))
                .startsWith("a.tmx:3 ")
                .containsAnyOf("100 deep", "maxElementDepth");
        assertThat(disk.put("a.tmj", "[".repeat(5_000)).fault("a.tmj")).endsWith("nesting 100 deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.ldtk"})
    void aFileThatIsTooLargeIsRefusedUnread(String name) {
        MapFiles huge = new MapFiles() {
            @Override
            public InputStream open(Path file) {
                return new ByteArrayInputStream(new byte[16]) {
                    @Override
                    public synchronized int available() {
                        return MapLimit.FILE_BYTES.max() + 1;
                    }
                };
            }

            @Override
            public List<Path> list(Path folder, boolean ofFolders) {
                return List.of();
            }
        };
        Diagnostics problems = new Diagnostics();
        assertThat(LegendDraft.of(Path.of("t.json"), name, huge, problems)).isEmpty();
        assertThat(problems.all())
                .extracting(Diagnostic::message)
                .containsExactly("the file is past the limit of 256 MB a map file");
    }

    @Test
    void aFileOfManyValuesIsCountedFirstAndThenReadWhole() {
        String many = "<imagelayer/>".repeat(300_000);
        assertThat(disk.put("a.tmx", tmx(many + "<objectgroup><object/></objectgroup>"))
                        .level("a.tmx")
                        .objects())
                .hasSize(1);
        assertThat(disk.put("a.tmj", "[" + "{},".repeat(MapLimit.VALUES.max()) + "0]")
                        .fault("a.tmj"))
                .endsWith("2,000,000 values besides tiles");
    }

    @Test
    void noDamageEndsInAnException() {
        List<String> junk = List.of(
                "",
                "0",
                "-1",
                "1.5",
                "2147483647",
                "99999999999999999999",
                "1e999999999",
                "null",
                "true",
                "[]",
                "{}",
                "[[]]",
                "\"\"",
                "\"x\"",
                "\"-1\"",
                "\"2147483647\"",
                "\"1e999999999\"",
                "\"/\"",
                "<",
                "\0");
        Pattern token = Pattern.compile("\"[^\"]*\"|[\\w.-]+|\\[[^\\[\\]]*]|\\{[^{}]*}|<[^<>]*/>");
        Random random = new Random(1);
        int refused = 0;
        int rounds = 400;
        for (String file : Disk.SAMPLES) {
            String whole = disk.get(file);
            for (int i = 0; i < rounds; i++) {
                Matcher found = token.matcher(whole);
                if (found.find(random.nextInt(whole.length()))) {
                    disk.put(
                            file,
                            whole.substring(0, found.start())
                                    + junk.get(random.nextInt(junk.size()))
                                    + whole.substring(found.end()));
                    Diagnostics problems = new Diagnostics();
                    boolean read =
                            disk.naming("Art").attempt(problems, mapOf(file)).isPresent();
                    assertThat(problems.errorCount()).isEqualTo(read ? 0 : 1);
                    refused += problems.errorCount();
                }
            }
            disk.put(file, whole);
        }
        assertThat(refused).isBetween(rounds, rounds * (Disk.SAMPLES.size() - 1));
    }
}
