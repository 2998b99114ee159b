package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Optional;

/** A public method of a generated type, whose Javadoc is written along with its signature. */
final class PublicMethod {
    private final MethodSpec.Builder method;

    /** A method of each instance. */
    PublicMethod(String name, String purpose) {
        method = MethodSpec.methodBuilder(name).addModifiers(PUBLIC).addJavadoc(purpose + ".\n\n");
    }

    static PublicMethod ofType(String name, String purpose) {
        PublicMethod made = new PublicMethod(name, purpose);
        made.method.addModifiers(STATIC);
        return made;
    }

    static TypeName optional(TypeName content) {
        return ParameterizedTypeName.get(ClassName.get(Optional.class), content);
    }

    PublicMethod takes(Class<?> type, String name, String meaning) {
        return takes(TypeName.get(type), name, meaning);
    }

    PublicMethod takes(TypeName type, String name, String meaning) {
        method.addParameter(type, name).addJavadoc("@param " + name + " " + meaning + "\n");
        return this;
    }

    PublicMethod returns(TypeName type, String meaning) {
        method.returns(type).addJavadoc("@return " + meaning + "\n");
        return this;
    }

    PublicMethod throwsIf(String reason) {
        method.addJavadoc("@throws IllegalArgumentException if " + reason + "\n");
        return this;
    }

    /** The method, with a body that returns one expression. */
    MethodSpec giving(String expression) {
        return running("return " + expression + ";\n");
    }

    /** The method, with a body in JavaPoet's format. */
    MethodSpec running(String format, Object... arguments) {
        return method.addCode(format, arguments).build();
    }
}
