package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.temples.model.Temple;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the exported packages to the manual. */
class PublicApiTest {
    private static final Path MODULE = Path.of("../temple-model/src/main/java/module-info.java");
    private static final Set<String> OF_THE_LANGUAGE =
            Set.of("<init>", "values", "valueOf", "equals", "hashCode", "toString", "compareTo");
    private static final JavaClasses MODEL = moduleOf(Temple.class);
    private static final JavaClasses COMPILER = moduleOf(TempleCompiler.class);

    private static JavaClasses moduleOf(Class<?> type) {
        return new ClassFileImporter()
                .importUrl(type.getProtectionDomain().getCodeSource().getLocation());
    }

    private static Set<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }

    @Test
    void theManualNamesAllThatIsPublic() throws IOException {
        Set<String> shown = new HashSet<>();
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(Path.of("../docs"), "*.md")) {
            for (Path page : pages) {
                shown.addAll(
                        found("(\\w+)", String.join(" ", found("(?s)(```.*?```|`[^`]*`)", Files.readString(page)))));
            }
        }
        String notApi = Files.readString(Path.of("../docs/api.md")).split("## Public, but not API", -1)[1];
        Set<String> innerTypes = found("`(\\w+)`", notApi);
        Set<String> exported = found("exports ([\\w.]+);", Files.readString(MODULE));
        exported.add(TempleCompiler.class.getPackageName());

        Set<String> missing = new TreeSet<>();
        for (JavaClasses module : List.of(MODEL, COMPILER)) {
            for (JavaClass type : module) {
                if (exported.contains(type.getPackageName()) && isApi(type, innerTypes)) {
                    addUnnamed(type, shown, missing);
                }
            }
        }
        assertThat(missing)
                .as("to add to docs/api.md, or to make package-private")
                .isEmpty();
    }

    private static boolean isApi(JavaClass type, Set<String> innerTypes) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !innerTypes.contains(type.getSimpleName())
                && type.getEnclosingClass()
                        .map(outer -> isApi(outer, innerTypes))
                        .orElse(true);
    }

    private static void addUnnamed(JavaClass type, Set<String> shown, Set<String> missing) {
        if (!shown.contains(type.getSimpleName())) {
            missing.add(type.getName());
        }
        for (JavaMember member : type.getMembers()) {
            String name = member.getName();
            if (member.getModifiers().contains(JavaModifier.PUBLIC)
                    && !OF_THE_LANGUAGE.contains(name)
                    && type.tryGetEnumConstant(name).isEmpty()
                    && !shown.contains(name)) {
                missing.add(type.getSimpleName() + "." + name);
            }
        }
    }
}
