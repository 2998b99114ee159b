package dev.temples.compiler.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes {@code <Id>Thing}: all in a map that plays a part, in the order of {@link Temple#things}. */
final class ThingEnum {
    private ThingEnum() {}

    /** The enum and its parts. */
    static List<TypeSpec> of(String packageName, Temple temple, boolean hasItems) {
        ClassName self = ClassName.get(packageName, ClassNames.thingEnum(temple.id()));
        String templeClass = ClassNames.templeClass(temple.id());
        List<String> javadocs = new ArrayList<>();
        for (Thing thing : temple.things()) {
            javadocs.add(javadoc(temple, thing));
        }
        String summary = "The doors, loot, switches, warps and other things of {@link " + templeClass + "}";
        ConstantType things = new ConstantType(self, summary, ConstantNames.ofThings(temple), javadocs);
        String model = templeClass + ".TEMPLE.things().get(ordinal())";
        String price = "thing().lock().map(item -> new Amount(item, thing().price()))";
        String editorId = "LDtk's iid or Tiled's object id; empty text for a tile";
        String tile = "its level, row and column";
        things.supply(Thing.class, "thing");
        things.addGetter("thing", Thing.class, "Gives this thing's model", "the thing", model);
        things.addGetter("editorId", String.class, "Gives its id in the editor", editorId, "thing().editorId()");
        things.addGetter("level", String.class, "Gives its level", "the level's name", "tile().floor()");
        things.addGetter("tile", Position.class, "Gives the tile under its middle", tile, "thing().tile()");
        things.type.addMethod(things.finder(Thing.class, "thing").running("""
                $1L constant = Index.BY_ID.get(thing.id());
                if (constant == null) {
                    throw new IllegalArgumentException(thing.name() + " is not a thing of $2L");
                }
                return constant;
                """, self.simpleName(), templeClass));
        things.type.addMethod(fromEditorId(self));
        things.type.addMethods(hasItems ? ItemEnum.offers(packageName, temple, "thing()", price) : List.of());
        addIndex(things);
        return things.build();
    }

    private static String javadoc(Temple temple, Thing thing) {
        Position tile = thing.tile();
        return JavaText.javadoc(thing.name()) + ": " + thing.kind().keyword() + " at "
                + temple.map().orElseThrow().gait().unit() + " " + tile.col() + "," + tile.row()
                + " of " + JavaText.javadoc(tile.floor()) + ".\n"
                + (thing.editorId().isEmpty() ? "" : "\n<p>Editor id: " + JavaText.javadoc(thing.editorId()) + ".\n")
                + (thing.loot().isEmpty()
                        ? ""
                        : "\n<p>Loot: " + JavaText.javadoc(thing.loot().summary()) + RoomJavadoc.offer(thing) + ".\n");
    }

    private static MethodSpec fromEditorId(ClassName self) {
        return PublicMethod.ofType(
                        "byEditorId", "Finds the constant of an object that the game has loaded from the map")
                .takes(String.class, "level", "its level's name")
                .takes(String.class, "editorId", "LDtk's iid, or Tiled's object id")
                .returns(PublicMethod.optional(self), "its constant, if the object plays a part")
                .giving("Optional.ofNullable(Index.BY_EDITOR_ID.get(List.of(level, editorId)))");
    }

    private static void addIndex(ConstantType things) {
        TypeName id = ClassName.get(String.class);
        TypeName levelAndId = ParameterizedTypeName.get(List.class, String.class);
        things.addIndex(List.of(Map.entry("BY_ID", id), Map.entry("BY_EDITOR_ID", levelAndId)), """
                BY_ID.put(constant.thing().id(), constant);
                if (!constant.editorId().isEmpty()) {
                    BY_EDITOR_ID.put(List.of(constant.level(), constant.editorId()), constant);
                }
                """);
    }
}
