package dev.temples.compiler.generate;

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

    static List<TypeSpec> of(String packageName, Temple temple) {
        ClassName self = ClassName.get(packageName, ClassNames.switchEnum(temple.id()));
        String templeClass = ClassNames.templeClass(temple.id());
        List<Switch> switches = temple.mechanics().switches();
        List<String> names = new ArrayList<>();
        for (Switch declared : switches) {
            names.add(declared.name());
        }
        List<String> constants = ConstantNames.of(names, "SWITCH");
        List<String> javadocs = new ArrayList<>();
        List<TypeSpec> states = new ArrayList<>();
        for (String stateEnum : ClassNames.stateEnums(names)) {
            int i = javadocs.size();
            javadocs.add(
                    "The switch " + JavaText.javadoc(names.get(i)) + ", whose states are {@link " + stateEnum + "}.\n");
            states.addAll(states(self.nestedClass(stateEnum), switches.get(i), constants.get(i)));
        }
        ConstantType all = new ConstantType(self, "The switches of {@link " + templeClass + "}", constants, javadocs);
        String result = "its name and its states, as the temple's file spells them";
        String model = templeClass + ".TEMPLE.mechanics().switches().get(ordinal())";
        all.addGetter("model", Switch.class, "Gives this switch's model", result, model);
        all.type.addTypes(states);
        return all.build();
    }

    private static List<TypeSpec> states(ClassName self, Switch declared, String constant) {
        String owner = self.topLevelClassName().simpleName();
        List<String> javadocs = new ArrayList<>();
        for (String state : declared.states()) {
            String start = javadocs.isEmpty() ? ", in which the switch starts" : "";
            javadocs.add("The state " + JavaText.javadoc(state) + start + ".\n");
        }
        String summary = "The states of {@link " + owner + "#" + constant + "}";
        ConstantType states = new ConstantType(self, summary, ConstantNames.of(declared.states(), "STATE"), javadocs);
        String model = owner + "." + constant + ".model()";
        String setting = "new Setting(" + model + ".name(), " + model + ".states().get(ordinal()))";
        states.supply(Setting.class, "setting");
        states.addGetter("setting", Setting.class, "Gives this state's model", "the switch and the state", setting);
        states.type.addMethod(PublicMethod.ofType("of", "Finds the state that the switch is in")
                .takes(Hero.class, "hero", "a hero in this temple")
                .returns(self, "the state")
                .running("return values()[$1L.states().indexOf(hero.stateOf($1L.name()))];\n", model));
        return states.build();
    }
}
