package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A type with named constants that carry no data: an enum if they fit in one, else a class with an enum's methods. */
final class ConstantType {
    /** Eclipse's compiler spends 24 of an initialiser's 65,535 bytes on each constant, whatever the enum looks like. */
    private static final int MOST_IN_AN_ENUM = 2_700;

    /** A field takes 10 of those bytes. Further ones are inherited from interfaces. */
    private static final int MOST_IN_A_CLASS = 6_000;

    private final ClassName self;
    private final List<String> names;
    private final List<String> javadocs;

    /** The public type, to which its writer adds what is its own. */
    final TypeSpec.Builder type;

    /** A type with a constant of each name, which has the Javadoc in the same place. */
    ConstantType(ClassName self, String summary, List<String> names, List<String> javadocs) {
        this.self = self;
        this.names = names;
        this.javadocs = javadocs;
        boolean isEnum = names.size() <= MOST_IN_AN_ENUM;
        type = (isEnum ? TypeSpec.enumBuilder(self) : TypeSpec.classBuilder(self)).addModifiers(PUBLIC);
        type.addJavadoc(summary + ".\n");
        if (isEnum) {
            for (int i = 0; i < names.size(); i++) {
                TypeSpec.Builder constant = TypeSpec.anonymousClassBuilder("").addJavadoc(javadocs.get(i));
                type.addEnumConstant(names.get(i), constant.build());
            }
        } else {
            imitateEnum();
        }
    }

    /** Adds a method with no parameters, which returns one expression. */
    void addGetter(String name, Class<?> returned, String purpose, String result, String expression) {
        type.addMethod(new PublicMethod(name, purpose)
                .returns(TypeName.get(returned), result)
                .giving(expression));
    }

    /** Lets a {@code Run} take a constant in place of the model that this method returns. */
    void supply(Class<?> model, String method) {
        type.addSuperinterface(ParameterizedTypeName.get(Supplier.class, model));
        type.addMethod(override("get", model, method + "()").build());
    }

    /** The finished type, then the interfaces that it inherits constants from, each for a file of its own. */
    List<TypeSpec> build() {
        List<TypeSpec> parts = new ArrayList<>(List.of(type.build()));
        for (int first = MOST_IN_A_CLASS; first < names.size(); first += MOST_IN_A_CLASS) {
            TypeSpec.Builder part = TypeSpec.interfaceBuilder(partName(first))
                    .addJavadoc("More constants of {@link $T}. Use them through that class.\n", self)
                    .addModifiers(PUBLIC);
            parts.add(addFields(part, first, self.simpleName() + ".all").build());
        }
        return parts;
    }

    private ClassName partName(int first) {
        return self.peerClass(self.simpleName() + (first / MOST_IN_A_CLASS + 1));
    }

    private TypeSpec.Builder addFields(TypeSpec.Builder owner, int first, String array) {
        for (int i = first; i < Math.min(names.size(), first + MOST_IN_A_CLASS); i++) {
            owner.addField(FieldSpec.builder(self, names.get(i), PUBLIC, STATIC, FINAL)
                    .addJavadoc(javadocs.get(i))
                    .initializer(array + "[" + i + "]")
                    .build());
        }
        return owner;
    }

    private void imitateEnum() {
        TypeName array = ArrayTypeName.of(self);
        type.addModifiers(FINAL).addSuperinterface(ParameterizedTypeName.get(ClassName.get(Comparable.class), self));
        for (int first = MOST_IN_A_CLASS; first < names.size(); first += MOST_IN_A_CLASS) {
            type.addSuperinterface(partName(first));
        }
        // In lower case, the fields cannot clash with a constant.
        type.addField(FieldSpec.builder(array, "all", STATIC, FINAL)
                .initializer("create()")
                .build());
        type.addField(String.class, "name", PRIVATE, FINAL).addField(int.class, "ordinal", PRIVATE, FINAL);
        addFields(type, 0, "all");
        type.addMethod(MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addParameter(String.class, "name")
                .addParameter(int.class, "ordinal")
                .addCode("this.name = name;\nthis.ordinal = ordinal;\n")
                .build());
        type.addMethod(create(array));
        type.addMethod(PublicMethod.ofType("values", "Lists the constants")
                .returns(array, "all of them, in order")
                .giving("all.clone()"));
        type.addMethod(valueOf());
        addGetter("name", String.class, "Gives this constant's name", "the name", "name");
        addGetter("ordinal", int.class, "Gives its place in the order", "0 for the first", "ordinal");
        type.addMethod(override("compareTo", int.class, "Integer.compare(ordinal, other.ordinal)")
                .addParameter(self, "other")
                .build());
        type.addMethod(override("toString", String.class, "name").build());
    }

    private MethodSpec create(TypeName array) {
        return MethodSpec.methodBuilder("create")
                .addModifiers(PRIVATE, STATIC)
                .returns(array)
                .addCode("String[] names = " + JavaText.longLiteral(String.join(" ", names)) + ".split(\" \");\n")
                .addCode("""
                        $1L[] constants = new $1L[names.length];
                        for (int i = 0; i < names.length; i++) {
                            constants[i] = new $1L(names[i], i);
                        }
                        return constants;
                        """, self.simpleName())
                .build();
    }

    private MethodSpec valueOf() {
        return PublicMethod.ofType("valueOf", "Finds a constant")
                .takes(String.class, "name", "its exact name")
                .returns(self, "the constant")
                .throwsIf("there is none")
                .running("""
                        for ($1L constant : all) {
                            if (constant.name.equals(name)) {
                                return constant;
                            }
                        }
                        throw new IllegalArgumentException("$1L has no constant " + name);
                        """, self.simpleName());
    }

    /** The method {@code of}, with no body yet, that leads from a part of the model, such as a room, to its constant. */
    PublicMethod finder(Class<?> model, String noun) {
        String one = Wording.withArticle(noun);
        return PublicMethod.ofType("of", "Finds " + one + "'s constant")
                .takes(model, noun, one + " of this temple")
                .returns(self, "its constant")
                .throwsIf("the " + noun + " is another temple's");
    }

    /** Adds the whole method {@code of}, for constants in the order of a list, which this expression gives. */
    void addFinderIn(String list, Class<?> model, String noun) {
        type.addMethod(finder(model, noun).running("""
                int index = $1L.indexOf($2L);
                if (index < 0) {
                    throw new IllegalArgumentException("$3L has no constant for " + $2L);
                }
                return values()[index];
                """, list, noun, self.simpleName()));
    }

    /** Adds the class {@code Index}, with an empty map to constants for each name and type of key, which the code fills from each {@code constant}. */
    void addIndex(List<Map.Entry<String, TypeName>> maps, String filling) {
        TypeSpec.Builder index = TypeSpec.classBuilder("Index")
                .addJavadoc("Built on first use, so that the enum initialises without the temple.\n")
                .addModifiers(PRIVATE, STATIC, FINAL);
        for (Map.Entry<String, TypeName> map : maps) {
            TypeName mapType = ParameterizedTypeName.get(ClassName.get(Map.class), map.getValue(), self);
            index.addField(FieldSpec.builder(mapType, map.getKey(), STATIC, FINAL)
                    .initializer("new $T<>()", HashMap.class)
                    .build());
        }
        CodeBlock loop = CodeBlock.of("for ($L constant : values()) {\n$>" + filling + "$<}\n", self.simpleName());
        type.addType(index.addStaticBlock(loop).build());
    }

    /** An overriding method that returns one expression. */
    private static MethodSpec.Builder override(String name, Class<?> type, String expression) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .returns(type)
                .addCode("return " + expression + ";\n");
    }
}
