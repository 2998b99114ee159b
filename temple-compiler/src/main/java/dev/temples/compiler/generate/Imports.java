package dev.temples.compiler.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Spells types in the bulk code of one file. JavaPoet pays for every placeholder, so only a type's first mention is one,
 * which is enough to import it. No generated class has the name of a type that is spelled here.
 */
final class Imports {
    private final Map<Class<?>, String> simpleNames = new HashMap<>();
    private final Map<String, ClassName> placeholders = new HashMap<>();
    private final Set<Enum<?>> constants = new LinkedHashSet<>();

    /** The type as part of a format for {@link #code}. */
    String type(Class<?> type) {
        String known = simpleNames.get(type);
        if (known != null) {
            return known;
        }
        simpleNames.put(type, type.getSimpleName());
        String placeholder = "type" + placeholders.size();
        placeholders.put(placeholder, ClassName.get(type));
        return "$" + placeholder + ":T";
    }

    /** The constants' bare names as arguments. The file will import them. */
    String bare(Collection<? extends Enum<?>> arguments) {
        StringJoiner names = new StringJoiner(", ");
        for (Enum<?> constant : arguments) {
            constants.add(constant);
            names.add(constant.name());
        }
        return names.toString();
    }

    CodeBlock code(String format) {
        return CodeBlock.builder()
                .addNamed(format, format.indexOf('$') < 0 ? Map.of() : placeholders)
                .build();
    }

    void addStaticImports(JavaFile.Builder file) {
        for (Enum<?> constant : constants) {
            file.addStaticImport(constant);
        }
    }
}
