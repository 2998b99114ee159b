package dev.temples.compiler.files;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Why a path that looks right leads nowhere. */
public final class MissingPath {
    private MissingPath() {}

    /** The likely cause as the end of a sentence, or nothing. */
    public static String hint(Path missing) {
        Optional<String> escape = PathText.of(missing)
                .chars()
                .map("\b\t\n\f\r"::indexOf)
                .filter(index -> index >= 0)
                .mapToObj(index -> "\"\\" + "btnfr".charAt(index) + '"')
                .findFirst();
        if (escape.isPresent()) {
            return "; " + escape.get() + " in the path stands for a control character, so write / between folders";
        }
        Path absent = missing.toAbsolutePath();
        while (absent.getParent() != null && !Files.exists(absent.getParent())) {
            absent = absent.getParent();
        }
        String typed = PathText.name(absent);
        List<String> names = namesIn(absent.resolveSibling(""));
        for (String name : names) {
            if (!name.equals(typed) && bare(name).equals(bare(typed))) {
                boolean looksAlike = Normalizer.normalize(name, Normalizer.Form.NFD)
                        .equals(Normalizer.normalize(typed, Normalizer.Form.NFD));
                return "; the disk has " + JsonTree.quote(name) + ", which differs from " + JsonTree.quote(typed)
                        + (looksAlike
                                ? " only in how its accents are encoded, so rename it"
                                : " only in letter case or accents");
            }
        }
        return "";
    }

    /** The entry beside a missing one whose name it nearly spells. */
    public static Optional<Path> nearlySpelt(Path missing) {
        return Spelling.nearest(PathText.name(missing), namesIn(missing.resolveSibling("")))
                .map(name -> PathText.sibling(missing, name));
    }

    private static String bare(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    private static List<String> namesIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(PathText::name).sorted().toList();
        } catch (IOException | UncheckedIOException noHint) {
            return List.of();
        }
    }
}
