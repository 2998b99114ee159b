package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.source.CheckedTemple;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MechanicsOnMapsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mechanics | lever-floods-a-key        | Lever: lever, Needs lever, Goal
            mechanics | ledge-before-the-key      | One way only
            mechanics | shortcut-from-behind      | Shortcut
            mechanics | two-colours               | red-key, Lock: red-key
            mechanics | automatic-key             | Acts with no choice
            mechanics | locked-chest-eats-the-key | Small lock, Chest
            mechanics | either-tool               | Other condition
            mechanics | early-boots               | Brought along, Needs an item
            mechanics | restart-behind-the-blocks | A restart lands here
            mechanics | passages-only             | One-way passage, Two-way passage, One-way landing
            maps      | crystal-pen               | Wall or outside, Ledge, Lever: crystal, Needs crystal, Entrance, Goal
            maps      | warp-before-the-key       | Teleport or warp, One-way landing, Small key, The fatal move
            maps      | automatic-key             | Acts with no choice
            """)
    void drawsAndExplains(String folder, String name, String entries) throws Exception {
        assertThat(Svg.mapOf(Samples.compiled(folder, name)).legend()).contains(entries.split(", ", -1));
    }

    @Test
    void saysWhatEnteringAndTakingSet() throws Exception {
        assertThat(Svg.mapOf(Samples.compiled("mechanics", "one-visit-cellar")).legend())
                .anyMatch(entry -> entry.startsWith("Entering sets "));
        assertThat(Svg.mapOf(Samples.compiled("mechanics", "chest-shuts-the-door"))
                        .legend())
                .anyMatch(entry -> entry.startsWith("Taking sets "));
    }

    @Test
    void aPassageNamesItsLandingAndShowsItsOwnLock() throws Exception {
        Svg svg = Svg.mapOf(Samples.compiled("mechanics", "passages-only"));
        assertThat(svg.select("//*[@data-room=0]//*[@class='plate']/text")).containsExactly("(0,1)", "(0,2)");
        assertThat(svg.select("//*[@class='plate'][*/use/@href='#small-lock']/@data-to"))
                .containsExactly("2", "3", "0");
    }

    @Test
    void everyFileOfEveryCaseDefinesWhatItRefersTo() throws Exception {
        for (CheckedTemple checked : Samples.allCases()) {
            for (Map.Entry<String, String> file : Samples.files(checked).entrySet()) {
                if (file.getKey().endsWith(".svg")) {
                    Svg svg = Svg.parse(file.getValue());
                    List<String> ids = svg.select("//@id");
                    assertThat(svg.select("//@href | //@fill[starts-with(., 'url')]"))
                            .as(file.getKey())
                            .allMatch(reference -> ids.contains(reference.replaceAll("url\\(|[#)]", "")));
                }
            }
        }
    }
}
