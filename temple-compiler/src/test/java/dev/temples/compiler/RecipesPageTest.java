package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.read.map.Sketch;
import dev.temples.compiler.starter.Schemas;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each recipe in the manual passes, and breaks as its page says. */
class RecipesPageTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```json\\R(.*?)```");
    private static final Pattern BREAKAGE =
            Pattern.compile("(?:Without|With `([^`]+)` for) `([^`]+)` it is (?:a )?`(\\w+)`");

    private static final Pattern MAP = Pattern.compile("(?m)^(\\w+\\.tmx) +(\\S+)$");
    private static final Pattern CLASS = Pattern.compile("(?<=\"class\": |\"class\": \\[|\", )\"([A-Z]\\w*)\"");
    private static final String INTRODUCTION = "A whole game in Tiled";

    @TempDir
    Path folder;

    private static LoadedTemple load(String json) {
        return TempleFiles.load(Path.of("recipe.json"), json.getBytes(UTF_8));
    }

    /** The temple with the maps that its section draws. */
    private LoadedTemple load(String json, String section, String basics) throws IOException {
        Path maps = Files.createTempDirectory(folder, "recipe");
        Files.writeString(maps.resolve("basics.legend.json"), basics);
        for (Matcher map = MAP.matcher(section); map.find(); ) {
            String tmx = new Sketch(map.group(2)).tmx();
            for (Matcher name = CLASS.matcher(json + basics); name.find(); ) {
                tmx = tmx.replace(
                        "type='" + name.group(1).charAt(0) + "' x",
                        "name='%1$s' type='%1$s' x".formatted(name.group(1)));
            }
            Files.writeString(maps.resolve(map.group(1)), tmx);
        }
        return TempleFiles.load(Files.writeString(maps.resolve("recipe.json"), json));
    }

    private static Matcher first(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return matcher;
    }

    @TestFactory
    Stream<DynamicTest> recipes() throws IOException {
        String page = Files.readString(Path.of("../docs/recipes.md"));
        List<String> sections = List.of(page.split("\\R## ", -1));
        String basics = first(EXAMPLE, page.substring(page.indexOf("## " + INTRODUCTION)))
                .group(1);
        assertThat(sections).hasSizeGreaterThan(7);
        return sections.stream()
                .skip(1)
                .filter(section -> !section.startsWith(INTRODUCTION))
                .map(section -> dynamicTest(section.lines().findFirst().orElseThrow(), () -> check(section, basics)));
    }

    private void check(String section, String basics) throws IOException {
        String json = first(EXAMPLE, section).group(1);
        LoadedTemple whole = load(json, section, basics);
        assertThat(whole.problems()).isEmpty();
        assertThat(whole.verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(Schemas.complaints(json.contains("\"legend\"") ? "legend" : "layout", Schemas.JSON.readTree(json)))
                .isEmpty();

        Matcher breakage = first(BREAKAGE, section);
        assertThat(json).containsOnlyOnce(breakage.group(2));
        LoadedTemple broken = load(
                json.replace(breakage.group(2), breakage.group(1) == null ? "" : breakage.group(1)), section, basics);
        assertThat(broken.problems()).extracting(Diagnostic::ruleId).contains(breakage.group(3));
    }

    @Test
    void theExampleOfTheReferenceIsASoftlock() throws IOException {
        String page = Files.readString(Path.of("../docs/mechanics.md"));
        assertThat(load(first(EXAMPLE, page).group(1)).verdict()).isEqualTo(Verdict.SOFTLOCK);
    }
}
