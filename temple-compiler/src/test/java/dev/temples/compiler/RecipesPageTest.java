package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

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

/** Each recipe in the manual passes, and breaks as its page says. */
class RecipesPageTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```json\\R(.*?)```");
    private static final Pattern BREAKAGE =
            Pattern.compile("(?:Without|With `([^`]+)` for) `([^`]+)` it is (?:a )?`(\\w+)`");

    private static LoadedTemple load(String json) {
        return TempleFiles.load(Path.of("recipe.json"), json.getBytes(UTF_8));
    }

    private static Matcher first(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return matcher;
    }

    @TestFactory
    Stream<DynamicTest> recipes() throws IOException {
        List<String> sections =
                List.of(Files.readString(Path.of("../docs/recipes.md")).split("\\R## ", -1));
        assertThat(sections).hasSizeGreaterThan(7);
        return sections.stream()
                .skip(1)
                .map(section -> dynamicTest(section.lines().findFirst().orElseThrow(), () -> check(section)));
    }

    private static void check(String section) throws IOException {
        String json = first(EXAMPLE, section).group(1);
        assertThat(load(json).problems()).isEmpty();
        assertThat(load(json).verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(Schemas.complaints("layout", Schemas.JSON.readTree(json))).isEmpty();

        Matcher breakage = first(BREAKAGE, section);
        assertThat(json).containsOnlyOnce(breakage.group(2));
        LoadedTemple broken = load(json.replace(breakage.group(2), breakage.group(1) == null ? "" : breakage.group(1)));
        assertThat(broken.verdict().keyword()).as("%s", broken.problems()).isEqualTo(breakage.group(3));
    }

    @Test
    void theExampleOfTheReferenceIsASoftlock() throws IOException {
        String page = Files.readString(Path.of("../docs/mechanics.md"));
        assertThat(load(first(EXAMPLE, page).group(1)).verdict()).isEqualTo(Verdict.SOFTLOCK);
    }
}
