package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Temple;
import java.util.List;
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
                .addMethod(PublicMethod.ofType("all", "Lists the temples")
                        .returns(list, "all of them, in order of id")
                        .giving("ALL"))
                .addMethod(PublicMethod.ofType("byId", "Finds a temple")
                        .takes(String.class, "id", "the id, exactly as in the temple's file")
                        .returns(PublicMethod.optional(ClassName.get(Temple.class)), "the temple, if one has that id")
                        .giving("ALL.stream().filter(temple -> temple.id().equals(id)).findFirst()"))
                .build();
    }
}
