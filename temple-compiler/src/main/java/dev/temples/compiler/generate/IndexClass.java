package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes {@code Temples}, the list of all temples of a package. */
final class IndexClass {
    private IndexClass() {}

    static TypeSpec of(List<SourcedTemple> temples) {
        StringJoiner elements = new StringJoiner(",");
        for (SourcedTemple source : temples) {
            elements.add("\n        " + ClassNames.templeClass(source.temple().id()) + ".TEMPLE");
        }
        TypeName list = ParameterizedTypeName.get(List.class, Temple.class);
        return TypeSpec.classBuilder(ClassNames.INDEX)
                .addJavadoc("Every temple of this package.\n")
                .addModifiers(PUBLIC, FINAL)
                .addField(FieldSpec.builder(list, "ALL", PRIVATE, STATIC, FINAL)
                        .initializer("$T.of($L)", List.class, elements.toString())
                        .build())
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
                .addMethod(MethodSpec.methodBuilder("all")
                        .addJavadoc("Lists the temples.\n\n@return all of them, in order of id\n")
                        .addModifiers(PUBLIC, STATIC)
                        .returns(list)
                        .addCode("return ALL;\n")
                        .build())
                .addMethod(MethodSpec.methodBuilder("byId")
                        .addJavadoc("""
                                Finds a temple.

                                @param id the id, exactly as in the temple's file
                                @return the temple, if one has that id
                                """)
                        .addModifiers(PUBLIC, STATIC)
                        .returns(ParameterizedTypeName.get(Optional.class, Temple.class))
                        .addParameter(String.class, "id")
                        .addCode("return ALL.stream().filter(temple -> temple.id().equals(id)).findFirst();\n")
                        .build())
                .build();
    }
}
