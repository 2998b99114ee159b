package dev.temples.compiler.generate;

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

    static List<TypeSpec> of(String packageName, Temple temple) {
        ClassName self = ClassName.get(packageName, ClassNames.dungeonEnum(temple.id()));
        String templeClass = ClassNames.templeClass(temple.id());
        List<Dungeon> dungeons = temple.mechanics().dungeons();
        List<String> names =
                ConstantNames.of(dungeons.stream().map(Dungeon::name).toList(), "DUNGEON");
        List<String> javadocs = dungeons.stream().map(DungeonEnum::javadoc).toList();
        ConstantType constants = new ConstantType(self, "The dungeons of {@link " + templeClass + "}", names, javadocs);
        String all = templeClass + ".TEMPLE.mechanics().dungeons()";
        String result = "its name, its floors and what it owns";
        constants.supply(Dungeon.class, "dungeon");
        constants.addGetter("dungeon", Dungeon.class, "Gives this dungeon's model", result, all + ".get(ordinal())");
        constants.addFinderIn(all, Dungeon.class, "dungeon");
        constants.type.addMethod(PublicMethod.ofType("of", "Finds the dungeon that a hero is in")
                .takes(Hero.class, "hero", "a hero in this temple")
                .returns(PublicMethod.optional(self), "its constant; empty outside")
                .giving("hero.dungeon().map(dungeon -> of(dungeon))"));
        return constants.build();
    }

    private static String javadoc(Dungeon dungeon) {
        String floors = JavaText.javadoc(Wording.and(dungeon.floors()));
        return "The dungeon " + JavaText.javadoc(dungeon.name()) + ", on " + floors + ".\n";
    }
}
