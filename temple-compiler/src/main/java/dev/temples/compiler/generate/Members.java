package dev.temples.compiler.generate;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * The private members of a temple's class, spread so that no method outgrows 64 KB and no class its 65,535 constants.
 * Sizes are counted in characters of source: one gives at most four bytes of code and less than half a constant.
 */
final class Members {
    private static final int METHOD_SIZE = 14_000;
    private static final int CLASS_SIZE = 100_000;

    private final Imports imports;
    private final List<MethodSpec> ownMethods = new ArrayList<>();
    private final List<TypeSpec.Builder> parts = new ArrayList<>();
    private final Map<String, Integer> timesNamed = new HashMap<>();
    private int ownSize;
    private int lastPartSize;

    Members(Imports imports) {
        this.imports = imports;
    }

    /** Puts statements about one variable into as many methods as they need, and returns the calls of those. */
    List<String> methods(String name, ParameterSpec variable, List<String> statements, boolean forConstant) {
        List<String> calls = new ArrayList<>();
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < statements.size(); i++) {
            body.append(statements.get(i)).append(";\n");
            if (i + 1 == statements.size()
                    || body.length() + statements.get(i + 1).length() > METHOD_SIZE) {
                MethodSpec method =
                        method(name, body.toString()).addParameter(variable).build();
                calls.add(place(method, body.length(), forConstant) + method.name() + "(" + variable.name() + ")");
                body.setLength(0);
            }
        }
        return calls;
    }

    /** The body of one method that runs these statements, itself or through further methods. */
    String body(String name, ParameterSpec variable, List<String> statements, boolean forConstant) {
        String body = statements.isEmpty() ? "" : String.join(";\n", statements) + ";\n";
        return body.length() <= METHOD_SIZE
                ? body
                : body(name, variable, methods(name, variable, statements, forConstant), forConstant);
    }

    /**
     * Adds a constant whose value this body returns, and returns the reference to it. Constants live in nested classes,
     * each after all that it reads, so they are ready whenever the temple is built.
     */
    String constant(TypeName type, String body) {
        MethodSpec maker = method("makeValue", body).returns(type).build();
        String owner = place(maker, body.length(), true);
        String name = unused("VALUE", "_");
        lastPart()
                .addField(FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$N()", maker)
                        .build());
        return owner + name;
    }

    void addTo(TypeSpec.Builder type) {
        type.addMethods(ownMethods);
        for (TypeSpec.Builder part : parts) {
            type.addType(part.build());
        }
    }

    private MethodSpec.Builder method(String name, String body) {
        return MethodSpec.methodBuilder(unused(name, "Part"))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addCode(imports.code(body));
    }

    private String unused(String name, String separator) {
        int times = timesNamed.getOrDefault(name, 0) + 1;
        timesNamed.put(name, times);
        return times == 1 ? name : unused(name + separator + times, separator);
    }

    /** Returns what goes before the method's name in a call. */
    private String place(MethodSpec method, int size, boolean forConstant) {
        int sizeWithName = size + method.name().length();
        if (!forConstant && ownSize + sizeWithName <= CLASS_SIZE) {
            ownSize += sizeWithName;
            ownMethods.add(method);
            return "";
        }
        if (parts.isEmpty() || lastPartSize + sizeWithName > CLASS_SIZE) {
            parts.add(TypeSpec.classBuilder("Part" + (parts.size() + 1))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL));
            lastPartSize = 0;
        }
        lastPartSize += sizeWithName;
        lastPart().addMethod(method);
        return "Part" + parts.size() + ".";
    }

    private TypeSpec.Builder lastPart() {
        return parts.get(parts.size() - 1);
    }
}
