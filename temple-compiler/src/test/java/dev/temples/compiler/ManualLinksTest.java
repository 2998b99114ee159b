package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A reader can get from the README to every page, and from a finding to its rule. */
class ManualLinksTest {
    private static final Path README = Path.of("../README.md");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("../docs"))) {
            return Stream.concat(Stream.of(README, Path.of("../CHANGELOG.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static List<String> outsideCode(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page).replaceAll("(?ms)^```.*?^```", ""))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkResolves(Path page) throws IOException {
        assertThat(outsideCode(LINK, page)).allSatisfy(link -> {
            String[] parts = link.split("#", -1);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).exists();
            if (parts.length > 1) {
                assertThat(outsideCode(HEADING, target))
                        .map(ManualLinksTest::anchor)
                        .contains(parts[1]);
            }
        });
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(outsideCode(LINK, README))
                .map(README::resolveSibling)
                .containsAll(
                        pages().stream().filter(page -> !page.equals(README)).toList());
    }

    @Test
    void everyRuleIsListedAndErrorsAreBold() throws IOException {
        String page = Files.readString(Path.of("../docs/rules.md"));
        assertThat(Rule.values()).allSatisfy(rule -> {
            assertThat(page).contains("`" + rule.keyword() + "`");
            assertThat(page.contains("**`" + rule.keyword() + "`**")).isEqualTo(rule.severity() == Severity.ERROR);
        });
    }
}
