package dev.temples.compiler.generate;

import static dev.temples.compiler.generate.PublicMethod.getter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code <Id>Switch}, with an enum of states inside it for each switch. Both are in the temple's order. */
final class SwitchEnum {
    private SwitchEnum() {}

    static TypeSpec of(String packageName, Temple temple) {
        ClassName self = ClassName.get(packageName, ClassNames.switchEnum(temple.id()));
        String templeClass = ClassNames.templeClass(temple.id());
        List<Switch> switches = temple.mechanics().switches();
        List<String> names = new ArrayList<>();
        for (Switch declared : switches) {
            names.add(declared.name());
        }
        List<String> constants = ConstantNames.of(names, "SWITCH");
        List<String> stateEnums = ClassNames.stateEnums(names);
        ConstantType all = new ConstantType(self);
        List<TypeSpec> states = new ArrayList<>();
        for (int i = 0; i < switches.size(); i++) {
            String javadoc = "The switch " + JavaText.javadoc(names.get(i)) + ", whose states are {@link "
                    + stateEnums.get(i) + "}.\n";
            all.add(constants.get(i), javadoc);
            states.add(states(self.nestedClass(stateEnums.get(i)), switches.get(i), constants.get(i)));
        }
        return all.declare()
                .addJavadoc("The switches of {@link " + templeClass + "}.\n")
                .addMethod(getter(
                        "model",
                        Switch.class,
                        "Gives this switch's model",
                        "its name and its states, as the temple's file spells them",
                        templeClass + ".TEMPLE.mechanics().switches().get(ordinal())"))
                .addTypes(states)
                .build();
    }

    private static TypeSpec states(ClassName self, Switch declared, String constant) {
        String owner = self.topLevelClassName().simpleName();
        String model = owner + "." + constant + ".model()";
        List<String> names = ConstantNames.of(declared.states(), "STATE");
        ConstantType states = new ConstantType(self);
        for (int i = 0; i < names.size(); i++) {
            String start = i == 0 ? ", in which the switch starts" : "";
            states.add(
                    names.get(i),
                    "The state " + JavaText.javadoc(declared.states().get(i)) + start + ".\n");
        }
        String setting = "new Setting(" + model + ".name(), " + model + ".states().get(ordinal()))";
        return states.declareSupplying(Setting.class, "setting")
                .addJavadoc("The states of {@link " + owner + "#" + constant + "}.\n")
                .addMethod(getter(
                        "setting", Setting.class, "Gives this state's model", "the switch and the state", setting))
                .addMethod(PublicMethod.ofType("of", "Finds the state that the switch is in")
                        .takes(Hero.class, "hero", "a hero in this temple")
                        .returns(self, "the state")
                        .running("return values()[$1L.states().indexOf(hero.stateOf($1L.name()))];\n", model))
                .build();
    }
}
