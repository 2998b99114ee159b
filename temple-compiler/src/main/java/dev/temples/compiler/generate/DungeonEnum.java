package dev.temples.compiler.generate;

import static dev.temples.compiler.generate.ConstantType.getter;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.internal.Wording;
import dev.temples.model.Dungeon;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.List;
import java.util.Optional;

/** Writes {@code <Id>Dungeon}, in the order in which the temple declares its dungeons. */
final class DungeonEnum {
    private DungeonEnum() {}

    static TypeSpec of(String packageName, Temple temple) {
        ClassName self = ClassName.get(packageName, ClassNames.dungeonEnum(temple.id()));
        String templeClass = ClassNames.templeClass(temple.id());
        List<Dungeon> dungeons = temple.mechanics().dungeons();
        List<String> names =
                ConstantNames.of(dungeons.stream().map(Dungeon::name).toList(), "DUNGEON");
        ConstantType constants = new ConstantType(self);
        for (int i = 0; i < names.size(); i++) {
            Dungeon dungeon = dungeons.get(i);
            constants.add(
                    names.get(i),
                    "The dungeon " + JavaText.javadoc(dungeon.name()) + ", on "
                            + JavaText.javadoc(Wording.and(dungeon.floors())) + ".\n");
        }
        String all = templeClass + ".TEMPLE.mechanics().dungeons()";
        return constants
                .declareSupplying(Dungeon.class, "dungeon")
                .addJavadoc("The dungeons of {@link " + templeClass + "}.\n")
                .addMethod(getter(
                        "dungeon",
                        Dungeon.class,
                        "Gives this dungeon's model",
                        "its name, its floors and what it owns",
                        all + ".get(ordinal())"))
                .addMethod(ConstantType.finderIn(all, self, Dungeon.class, "dungeon"))
                .addMethod(MethodSpec.methodBuilder("of")
                        .addJavadoc("""
                                Finds the dungeon that a hero is in.

                                @param hero a hero in this temple
                                @return its constant; empty outside
                                """)
                        .addModifiers(PUBLIC, STATIC)
                        .returns(ParameterizedTypeName.get(ClassName.get(Optional.class), self))
                        .addParameter(Hero.class, "hero")
                        .addCode("return hero.dungeon().map(dungeon -> of(dungeon));\n")
                        .build())
                .build();
    }
}
