package dev.temples.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.example.temples.MillThing;
import dev.temples.example.temples.WatchtowerThing;
import dev.temples.model.Item;
import dev.temples.model.Position;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Loads each map from the class path, as a game's own loader would, and finds the constant of each of its objects. */
class MapBindingTest {
    private static final int TILE = 16;

    @Test
    void eachTiledObjectButTheStartHasItsConstant() throws Exception {
        NodeList objects;
        try (InputStream map = open("mill.tmx")) {
            objects = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(map)
                    .getElementsByTagName("object");
        }
        Map<MillThing, String> names = new EnumMap<>(MillThing.class);
        List<String> unbound = new ArrayList<>();
        for (int i = 0; i < objects.getLength(); i++) {
            Element object = (Element) objects.item(i);
            Optional<MillThing> thing = MillThing.byEditorId("mill", object.getAttribute("id"));
            if (thing.isPresent()) {
                names.put(thing.get(), object.getAttribute("name"));
                int row = Integer.parseInt(object.getAttribute("y")) / TILE;
                int col = Integer.parseInt(object.getAttribute("x")) / TILE;
                assertThat(thing.get().tile()).isEqualTo(new Position("mill", row, col));
            } else {
                unbound.add(object.getAttribute("name"));
            }
        }
        assertThat(unbound).containsExactly("porch");
        assertThat(names)
                .containsOnlyKeys(MillThing.values())
                .containsEntry(MillThing.SLUICE_LEVER_2, "sluice")
                .containsEntry(MillThing.LOFT_DOOR_4, "loft");
        assertThat(MillThing.ROPE_LADDER_6.thing().target()).contains(new Position("mill", 2, 2));
    }

    @Test
    void eachLdtkEntityButTheStartHasItsConstant() throws IOException {
        JsonNode project;
        try (InputStream map = open("watchtower.ldtk")) {
            project = new ObjectMapper().readTree(map);
        }
        Map<WatchtowerThing, String> classes = new EnumMap<>(WatchtowerThing.class);
        List<String> unbound = new ArrayList<>();
        for (JsonNode level : project.get("levels")) {
            String name = level.get("identifier").asText();
            for (JsonNode entity : level.at("/layerInstances/0/entityInstances")) {
                Optional<WatchtowerThing> thing =
                        WatchtowerThing.byEditorId(name, entity.get("iid").asText());
                if (thing.isPresent()) {
                    classes.put(thing.get(), entity.get("__identifier").asText());
                    JsonNode cell = entity.get("__grid");
                    assertThat(thing.get().tile())
                            .isEqualTo(new Position(
                                    name, cell.get(1).asInt(), cell.get(0).asInt()));
                } else {
                    unbound.add(entity.get("__identifier").asText());
                }
            }
        }
        assertThat(unbound).containsExactly("Player");
        assertThat(classes)
                .containsOnlyKeys(WatchtowerThing.values())
                .containsEntry(WatchtowerThing.BELL_0FD630F1, "Bell");
        assertThat(WatchtowerThing.CHEST_90C192CF.thing().loot().items()).containsExactly(Item.SMALL_KEY);
    }

    private static InputStream open(String map) {
        return MapBindingTest.class.getResourceAsStream("/maps/" + map);
    }
}
