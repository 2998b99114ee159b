package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A Tiled map, {@code keep.tmx}, drawn as text, and its temple file. {@code #} is a wall, {@code .} floor, {@code >} a
 * ledge to the east, {@code ~} the class water, and a space no tile. Any letter is an object of that class on floor; its
 * id counts from 1, and its line is 9 more. {@code S} is the start and {@code G} the goal. The rules that a test adds
 * come first, from line 2. JSON and XML are written with {@code '} for {@code "}.
 */
public final class Sketch {
    private final List<String> rows;
    private final List<String> rules = new ArrayList<>();
    private final Map<Character, String> attributes = new HashMap<>();
    private final Map<Character, String> insides = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, String> replacements = new HashMap<>();
    private String top = "'map': 'keep.tmx'";

    public Sketch(String... rows) {
        this.rows = List.of(rows);
    }

    public Sketch rule(String rule) {
        rules.add("{" + rule + "}");
        return this;
    }

    /** More keys at the top of the temple file. */
    public Sketch top(String keys) {
        top += ", " + keys;
        return this;
    }

    Sketch map(String json) {
        top = top.replace("'keep.tmx'", json);
        return this;
    }

    /** Attributes in the place of an object's size. */
    Sketch with(char object, String xml) {
        attributes.put(object, xml);
        return this;
    }

    Sketch inside(char object, String xml) {
        insides.put(object, xml);
        return this;
    }

    /** Properties, each as {@code name=value} or {@code name:type=value}. */
    Sketch fields(char object, String... fields) {
        StringBuilder xml = new StringBuilder("<properties>");
        for (String field : fields) {
            xml.append("<property name='")
                    .append(field.replace("=", "' value='").replace(":", "' type='"))
                    .append("'/>");
        }
        return inside(object, xml + "</properties>");
    }

    /** Changes the map's text. */
    Sketch replacing(String text, String other) {
        replacements.put(text, other);
        return this;
    }

    Sketch file(String name, String text) {
        files.put(name, text);
        return this;
    }

    public String tmx() {
        int width = rows.get(0).length();
        StringJoiner gids = new StringJoiner(",");
        StringBuilder objects = new StringBuilder();
        int id = 0;
        for (int i = 0; i < width * rows.size(); i++) {
            char tile = rows.get(i / width).charAt(i % width);
            gids.add(Character.isLetter(tile) ? "1" : String.valueOf(" .#>~".indexOf(tile)));
            if (Character.isLetter(tile)) {
                objects.append("<object id='%d' type='%s' x='%d' y='%d' %s>%s</object>\n"
                        .formatted(
                                ++id,
                                tile,
                                16 * (i % width),
                                16 * (i / width),
                                attributes.getOrDefault(tile, "width='16' height='16'"),
                                insides.getOrDefault(tile, "")));
            }
        }
        String text = """
                <map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>
                <tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='4'>
                <tile id='0' type='ground'/><tile id='1' type='stone'/><tile id='2' type='ledge'/><tile id='3' type='water'/>
                </tileset>
                <layer name='Ground' width='%d' height='%d'>
                <data encoding='csv'>%s</data>
                </layer>
                <!-- more -->
                <objectgroup name='Things'>
                %s</objectgroup>
                </map>""".formatted(width, rows.size(), width, rows.size(), gids, objects);
        for (Map.Entry<String, String> replacement : replacements.entrySet()) {
            assertThat(text).contains(replacement.getKey());
            text = text.replace(replacement.getKey(), replacement.getValue());
        }
        return text;
    }

    public MapReading read() {
        List<String> all = new ArrayList<>(rules);
        all.add("{'class': 'ground', 'is': 'floor'}, {'class': 'stone', 'is': 'wall'}, {'class': 'S', 'is': 'start'}");
        all.add("{'class': 'ledge', 'is': 'ledge', 'toward': 'east'}, {'class': 'G', 'is': 'goal'}");
        Map<String, String> texts = new HashMap<>(files);
        texts.put("keep.tmx", tmx());
        texts.put("temple.json", "{" + top + ", 'legend': [\n" + String.join(",\n", all) + "]}");
        texts.replaceAll((name, text) -> text.replace('\'', '"'));
        return MapReading.of(texts);
    }

    Temple temple() {
        MapReading reading = read();
        assertThat(reading.problems()).isEmpty();
        return reading.temple().orElseThrow();
    }

    Thing thing(String name) {
        return temple().things().stream()
                .filter(thing -> thing.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Verdict verdict() {
        return Solver.solve(temple()).verdict();
    }

    /** Every fault, as {@code file:line message} with its details, and with {@code '} for {@code "}. */
    List<String> faults() {
        MapReading reading = read();
        assertThat(reading.temple()).isEmpty();
        return reading.problems().stream()
                .filter(problem -> problem.rule().isEmpty())
                .map(Sketch::text)
                .toList();
    }

    String fault() {
        List<String> faults = faults();
        assertThat(faults).hasSize(1);
        return faults.get(0);
    }

    static String text(Diagnostic problem) {
        return (problem.location().file() + ":" + problem.location().line() + " " + problem.message() + " "
                        + String.join(" ", problem.details()))
                .strip()
                .replace('"', '\'');
    }
}
