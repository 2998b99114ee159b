package dev.temples.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the docs tell a user to paste is, line for line, part of a build in {@code src/it}. */
class PasteInLinesTest {
    private static final Path ROOT = Path.of("..");

    @ParameterizedTest
    @CsvSource({"README.md, xml", "docs/maven.md, xml|json|java", "docs/processor.md, xml|java|kotlin|sh"})
    void everyBlockIsBuilt(String page, String languages) throws IOException {
        List<String> blocks = Pattern.compile("(?ms)^```(?:" + languages + ")\n(.*?)^```")
                .matcher(Files.readString(ROOT.resolve(page)))
                .results()
                .map(block -> withoutLayout(block.group(1)))
                .toList();
        List<String> built = builtFiles();

        assertThat(blocks).isNotEmpty();
        assertThat(blocks)
                .as("blocks of %s that no file in src/it holds", page)
                .filteredOn(block -> built.stream().noneMatch(file -> file.contains(block)))
                .isEmpty();
    }

    private static List<String> builtFiles() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(ROOT.resolve("src/it"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(file);
                texts.add(withoutLayout(text.replace("@project.version@", System.getProperty("temples.version"))));
            }
        }
        return texts;
    }

    private static String withoutLayout(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining());
    }
}
