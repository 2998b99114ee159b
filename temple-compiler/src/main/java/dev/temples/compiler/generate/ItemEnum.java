package dev.temples.compiler.generate;

import static dev.temples.compiler.generate.ConstantType.getter;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.Shops;
import dev.temples.world.Totals;
import dev.temples.world.World;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes {@code <Id>Item}: each item that a temple hands out, asks for or lets the hero bring. */
final class ItemEnum {
    private ItemEnum() {}

    /** The enum and its parts. */
    static List<TypeSpec> of(String packageName, Temple temple, List<Item> items) {
        ClassName self = ClassName.get(packageName, ClassNames.itemEnum(temple.id()));
        List<String> titles = items.stream().map(Item::title).toList();
        List<String> names = ConstantNames.of(titles, "ITEM");
        ConstantType constants = new ConstantType(self);
        for (int i = 0; i < items.size(); i++) {
            String use = (temple.spends(items.get(i)) ? "used up" : "kept")
                    + temple.mechanics()
                            .holding(items.get(i))
                            .max()
                            .map(max -> ". The hero holds at most " + max)
                            .orElse("");
            constants.add(names.get(i), "The item " + JavaText.javadoc(titles.get(i)) + ", which is " + use + ".\n");
        }
        Imports imports = new Imports();
        Members members = new Members(imports);
        String list = new ValueExpressions(imports, members).list(items, Item.class);
        TypeSpec.Builder type = constants
                .declareSupplying(Item.class, "item")
                .addJavadoc("The items of {@link " + ClassNames.templeClass(temple.id()) + "}.\n")
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(List.class, Item.class), "items", PRIVATE, STATIC, FINAL)
                        .initializer(imports.code(list))
                        .build())
                .addMethod(getter("item", Item.class, "Gives this item's model", "the item", "items.get(ordinal())"))
                .addMethod(MethodSpec.methodBuilder("amount")
                        .addJavadoc("Makes an amount of this item.\n\n@param count how many\n@return the amount\n")
                        .addModifiers(PUBLIC)
                        .returns(Amount.class)
                        .addParameter(int.class, "count")
                        .addCode("return new Amount(item(), count);\n")
                        .build())
                .addMethod(getter(
                        "max",
                        ParameterizedTypeName.get(Optional.class, Integer.class),
                        "Gives the most that the hero can hold",
                        "its max, if it has one",
                        ClassNames.templeClass(temple.id()) + ".TEMPLE.mechanics().holding(item()).max()"))
                .addMethod(ConstantType.finderIn("items", self, Item.class, "item"));
        members.addTo(type);
        return constants.withParts(type.build());
    }

    /** The methods by which the constant of a room or a thing, whose model and price these expressions give, tells what it costs and gives. */
    static List<MethodSpec> offers(String packageName, Temple temple, String model, String price) {
        String gold = temple.spends(Item.GOLD)
                ? " + (item == " + ClassNames.itemEnum(temple.id()) + ".of(dev.temples.model.Item.GOLD) ? " + model
                        + ".loot().gold() : 0)"
                : "";
        return List.of(
                getter(
                        "price",
                        ParameterizedTypeName.get(Optional.class, Amount.class),
                        "Gives what its lock takes",
                        "the item and how many, if it is locked",
                        price),
                MethodSpec.methodBuilder("gives")
                        .addJavadoc(
                                "Counts an item in its loot.\n\n@param item the item\n@return how many it hands out\n")
                        .addModifiers(PUBLIC)
                        .returns(int.class)
                        .addParameter(ClassName.get(packageName, ClassNames.itemEnum(temple.id())), "item")
                        .addCode("return " + model + ".loot().count(item.item())" + gold + ";\n")
                        .build());
    }

    /** The items that get constants: none in a temple with no mechanics. */
    static List<Item> itemsOf(Temple temple) {
        if (temple.mechanicsInUse().isEmpty()) {
            return List.of();
        }
        Mechanics mechanics = temple.mechanics();
        Set<Item> items = new LinkedHashSet<>(mechanics.spent());
        mechanics.holdings().forEach(holding -> items.add(holding.item()));
        items.addAll(Totals.of(mechanics.brings()).keySet());
        items.addAll(Totals.of(mechanics.mayBring()).keySet());
        World world = World.of(temple);
        for (Thing thing : world.things()) {
            boolean sells = Shops.sells(world, thing) && thing.isLoot();
            items.addAll(
                    sells ? Set.of(Item.BOMB) : Totals.of(thing.loot().items()).keySet());
            thing.lock().ifPresent(items::add);
            addItems(thing.needs(), items);
        }
        for (Place place : world.places()) {
            place.room().lock().ifPresent(items::add);
            addItems(place.room().mechanics().needs(), items);
            place.ways().forEach(way -> addItems(way.condition(), items));
        }
        return items.stream()
                .sorted(Comparator.comparing(Item::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static void addItems(Condition condition, Set<Item> items) {
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.Has has) {
                items.add(has.item());
            }
        }
    }
}
