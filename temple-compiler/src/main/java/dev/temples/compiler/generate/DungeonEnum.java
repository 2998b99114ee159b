package dev.temples.compiler.generate;

import static dev.temples.compiler.generate.PublicMethod.getter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.internal.Wording;
import dev.temples.model.Dungeon;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.List;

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
            String name = JavaText.javadoc(dungeons.get(i).name());
            String floors = JavaText.javadoc(Wording.and(dungeons.get(i).floors()));
            constants.add(names.get(i), "The dungeon " + name + ", on " + floors + ".\n");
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
                .addMethod(constants.finderIn(all, Dungeon.class, "dungeon"))
                .addMethod(PublicMethod.ofType("of", "Finds the dungeon that a hero is in")
                        .takes(Hero.class, "hero", "a hero in this temple")
                        .returns(PublicMethod.optional(self), "its constant; empty outside")
                        .giving("hero.dungeon().map(dungeon -> of(dungeon))"))
                .build();
    }
}
