package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Temple;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the API to each module's {@code api.txt}, so that a change to it shows in review. */
class PublicApiTest {
    /** Beside the package {@code source}, the compiler's inner types that its API hands out. */
    private static final Set<Class<?>> VALUES =
            Set.of(Diagnostic.class, Location.class, SourceFile.class, JavaSource.class, FileOutcome.class);

    private static final Set<String> OF_THE_LANGUAGE = Set.of("values", "valueOf", "equals", "hashCode", "toString");

    @Test
    void theModelsIsAsListed() throws IOException {
        String module = Files.readString(Path.of("../temple-model/src/main/java/module-info.java"));

        assertListed(
                Path.of("../temple-model/api.txt"),
                types(Temple.class, type -> module.contains("exports " + type.getPackageName() + ";")),
                member -> true);
    }

    @Test
    void theCompilersIsAsListed() throws IOException {
        Set<String> packages = Set.of(TempleCompiler.class.getPackageName(), CheckedTemple.class.getPackageName());
        List<Class<?>> api =
                types(TempleCompiler.class, type -> packages.contains(type.getPackageName()) || VALUES.contains(type));
        Set<String> names = api.stream().map(Class::getName).collect(Collectors.toSet());
        Pattern ours = Pattern.compile("(dev\\.temples\\.compiler(\\.[a-z]\\w*)*\\.[A-Z][\\w$]*)");
        Predicate<Member> usesOnlyTheApi =
                member -> ours.matcher(signature(member)).results().allMatch(type -> names.contains(type.group(1)));

        assertThat(api.stream()
                        .filter(type -> type.getPackage().equals(TempleCompiler.class.getPackage()))
                        .flatMap(PublicApiTest::members))
                .allMatch(usesOnlyTheApi, "names no inner type");
        assertListed(Path.of("api.txt"), api, usesOnlyTheApi);
    }

    private static void assertListed(Path listing, List<Class<?>> types, Predicate<Member> listed) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Class<?> type : types) {
            String parents = Stream.concat(
                            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                    .map(Type::getTypeName)
                    .filter(name -> !name.matches("java\\.lang\\.(Object|Record|Enum<.*|annotation.*)"))
                    .map(name -> " : " + shortened(name))
                    .collect(Collectors.joining());
            lines.add(type.toGenericString()
                            .replaceAll("(non-)?sealed ", "") // Only later JDKs say so.
                            .replaceFirst("public (abstract |static |final )*(?=interface|enum|record)|public ", "")
                    + parents);
            members(type)
                    .filter(listed)
                    .map(member -> "    " + shortened(signature(member).replace(type.getName() + ".", "")))
                    .sorted()
                    .forEach(lines::add);
            lines.add("");
        }
        if (Boolean.parseBoolean(System.getenv("UPDATE_API"))) {
            Files.writeString(listing, String.join("\n", lines));
        }
        assertThat(listing)
                .as("The API has changed. If that is meant, run this test with UPDATE_API=true")
                .hasContent(String.join("\n", lines));
    }

    private static List<Class<?>> types(Class<?> inModule, Predicate<Class<?>> isApi) {
        return new ClassFileImporter()
                .importUrl(inModule.getProtectionDomain().getCodeSource().getLocation()).stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> isApi.test(type) && isPublic(type))
                        .sorted(Comparator.comparing(Class::getName))
                        .toList();
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
    }

    private static Stream<Member> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !OF_THE_LANGUAGE.contains(member.getName()));
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.isEnumConstant() ? field.getName() : field.toGenericString();
        }
        return member instanceof Method method ? method.toGenericString() : ((Constructor<?>) member).toGenericString();
    }

    private static String shortened(String signature) {
        return signature
                .replaceAll("\\b(public |(java|dev)(\\.[a-z]\\w*)*\\.(?=[A-Z]))", "")
                .replace('$', '.');
    }
}
