package dev.temples.compiler.generate;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import dev.temples.model.Passage;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.Shops;
import dev.temples.world.Totals;
import dev.temples.world.World;
import java.util.ArrayList;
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
        String templeClass = ClassNames.templeClass(temple.id());
        List<String> titles = new ArrayList<>();
        List<String> javadocs = new ArrayList<>();
        for (Item item : items) {
            titles.add(item.title());
            javadocs.add(javadoc(temple, item));
        }
        List<String> names = ConstantNames.of(titles, "ITEM");
        ConstantType constants = new ConstantType(self, "The items of {@link " + templeClass + "}", names, javadocs);
        Imports imports = new Imports();
        Members members = new Members(imports);
        TypeName list = ParameterizedTypeName.get(List.class, Item.class);
        constants.type.addField(FieldSpec.builder(list, "items", PRIVATE, STATIC, FINAL)
                .initializer(imports.code(new ValueExpressions(imports, members).of(items)))
                .build());
        constants.supply(Item.class, "item");
        constants.addGetter("item", Item.class, "Gives this item's model", "the item", "items.get(ordinal())");
        constants.type.addMethod(new PublicMethod("amount", "Makes an amount of this item")
                .takes(int.class, "count", "how many")
                .returns(ClassName.get(Amount.class), "the amount")
                .giving("new Amount(item(), count)"));
        constants.type.addMethod(new PublicMethod("max", "Gives the most that the hero can hold")
                .returns(PublicMethod.optional(TypeName.INT.box()), "its max, if it has one")
                .giving(templeClass + ".TEMPLE.mechanics().holding(item()).max()"));
        constants.addFinderIn("items", Item.class, "item");
        members.addTo(constants.type);
        return constants.build();
    }

    private static String javadoc(Temple temple, Item item) {
        Optional<Integer> max = temple.mechanics().holding(item).max();
        return "The item " + JavaText.javadoc(item.title()) + ", which is " + (temple.spends(item) ? "used up" : "kept")
                + (max.isPresent() ? ". The hero holds at most " + max.get() : "") + ".\n";
    }

    /** The methods by which the constant of a room or a thing, whose model and price these expressions give, tells what it costs and gives. */
    static List<MethodSpec> offers(String packageName, Temple temple, String model, String price) {
        ClassName self = ClassName.get(packageName, ClassNames.itemEnum(temple.id()));
        String gold = " + (item == " + self.simpleName() + ".of(dev.temples.model.Item.GOLD) ? " + model
                + ".loot().gold() : 0)";
        TypeName amount = PublicMethod.optional(ClassName.get(Amount.class));
        return List.of(
                new PublicMethod("price", "Gives what its lock takes")
                        .returns(amount, "the item and how many, if it is locked")
                        .giving(price),
                new PublicMethod("gives", "Counts an item in its loot")
                        .takes(self, "item", "the item")
                        .returns(TypeName.INT, "how many it hands out")
                        .giving(model + ".loot().count(item.item())" + (temple.spends(Item.GOLD) ? gold : "")));
    }

    /** The items that get constants: none in a temple with no mechanics. */
    static List<Item> itemsOf(Temple temple) {
        if (temple.mechanicsInUse().isEmpty()) {
            return List.of();
        }
        Mechanics mechanics = temple.mechanics();
        Set<Item> items = new LinkedHashSet<>(mechanics.spent());
        for (Holding holding : mechanics.holdings()) {
            items.add(holding.item());
        }
        items.addAll(Totals.of(mechanics.brings()).keySet());
        items.addAll(Totals.of(mechanics.mayBring()).keySet());
        World world = World.of(temple);
        for (Thing thing : world.things()) {
            boolean sells = Shops.sells(world, thing) && thing.isLoot();
            items.addAll(
                    sells ? Set.of(Item.BOMB) : Totals.of(thing.loot().items()).keySet());
            addAsked(thing.lock(), thing.needs(), items);
        }
        for (Place place : world.places()) {
            addAsked(place.room().lock(), place.room().mechanics().needs(), items);
            for (Passage way : place.ways()) {
                addAsked(Optional.empty(), way.condition(), items);
            }
        }
        List<Item> sorted = new ArrayList<>(items);
        sorted.sort((one, other) -> one.title().compareToIgnoreCase(other.title()));
        return sorted;
    }

    private static void addAsked(Optional<Item> lock, Condition condition, Set<Item> items) {
        lock.ifPresent(items::add);
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.Has has) {
                items.add(has.item());
            }
        }
    }
}
