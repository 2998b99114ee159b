package dev.temples.compiler.read.map.editor;

import static dev.temples.compiler.read.map.editor.Disk.number;
import static dev.temples.compiler.read.map.editor.Disk.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledProjectTest {
    private final Disk disk = new Disk().project("p.tiled-project").json("p.tiled-project", """
            {'propertyTypes': [
              {'type': 'class', 'name': 'Chest', 'useAs': ['object'], 'members': [
                {'name': 'gives', 'type': 'string', 'value': 'air'}, {'name': 'heavy', 'type': 'bool', 'value': false},
                {'name': 'locked', 'type': 'bool', 'value': true}]},
              {'type': 'class', 'name': 'rock', 'useAs': ['tile'], 'members': [{'name': 'hard', 'type': 'int', 'value': 2}]},
              {'type': 'class', 'name': 'Lever', 'useAs': ['layer'], 'members': [{'name': 'other', 'type': 'int', 'value': 1}]},
              {'type': 'class', 'name': 'Lock', 'useAs': ['property'], 'members': [
                {'name': 'by', 'type': 'object', 'value': 0}, {'name': 'count', 'type': 'int', 'value': 1},
                {'name': 'item', 'type': 'int', 'propertyType': 'Item', 'value': 0}]},
              {'type': 'enum', 'name': 'Item', 'storageType': 'int', 'values': ['Key', 'Bomb']},
              {'type': 'enum', 'name': 'Kit', 'valuesAsFlags': true, 'values': ['Bow', 'Rope', 'Lamp']}]}""");

    private Map<String, Object> xml(String properties) {
        disk.put(
                "a.tmx",
                tmx("<objectgroup><object id='1'><properties>" + properties + "</properties></object></objectgroup>"));
        return disk.level("a.tmx").objects().get(0).fields();
    }

    private Map<String, Object> json(String properties) {
        disk.json(
                "a.tmj",
                "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8,"
                        + " 'layers': [{'type': 'objectgroup', 'objects': [{'id': 1, 'properties': [" + properties
                        + "]}]}]}");
        return disk.level("a.tmj").objects().get(0).fields();
    }

    @Test
    void aClassGivesTheDefaultsThatNothingElseSetsWhereItMayBeUsed() {
        EditorMap map = disk.read("cellar.tmx");
        EditorLevel level = map.levels().get(0);
        Object on = true;
        assertThat(level.objects().get(0).fields()).isEqualTo(Map.of("gives", "key", "heavy", on, "locked", on));
        assertThat(level.objects().get(1).fields()).doesNotContainKey("other");
        assertThat(level.tileLayers().get(0).palette().get(0).fields()).isEqualTo(Map.of("hard", number("2")));
        assertThat(map.knownFields()).contains("other", "count");
    }

    @Test
    void aClassPropertyTakesTypesAndDefaultsFromItsClassInBothFormats() {
        Map<String, Object> fields = xml("""
                <property name='lock' type='class' propertytype='Lock'><properties><property name='by' type='object' value='1'/>
                <property name='item' type='int' propertytype='Item' value='1'/></properties></property>""");
        assertThat(fields).containsEntry("lock.item", "Bomb").containsEntry("lock.count", number("1"));
        assertThat(fields.get("lock.by")).isInstanceOf(FieldValues.Reference.class);
        assertThat(fields.get("lock")).asInstanceOf(MAP).containsOnlyKeys("by", "count", "item");
        assertThat(json("{'name': 'lock', 'type': 'class', 'propertytype': 'Lock', 'value': {'by': 1, 'item': 1}}"))
                .isEqualTo(fields);
    }

    @Test
    void flagsAndListsAreLists() {
        Map<String, Object> both = Map.of("kit", List.of("Bow", "Lamp"));
        assertThat(xml("<property name='kit' propertytype='Kit' value='Bow,Lamp'/>"))
                .isEqualTo(both);
        assertThat(xml("<property name='kit' propertytype='Kit' type='int' value='5'/>"))
                .isEqualTo(both);
        assertThat(xml("<property name='kit' propertytype='Kit' type='int' value='0'/>"))
                .isEmpty();
        assertThat(xml("<property name='kit' type='list'><item value='Bow'/><item>Lamp</item></property>"))
                .isEqualTo(both);
        assertThat(json("{'name': 'kit', 'type': 'list', 'value': [{'type': 'string', 'value': 'Bow'},"
                        + " {'type': 'object', 'value': 0}, {'type': 'string', 'value': 'Lamp'}]}"))
                .isEqualTo(both);
    }

    @ParameterizedTest
    @ValueSource(strings = {"types.xml", "types.json"})
    void anOldProjectKeepsItsDefaultsInAFileOfTheirOwn(String file) {
        disk.json("p.tiled-project", "{'objectTypesFile': '" + file + "'}");
        disk.put(
                "types.xml",
                "<objecttypes><objecttype name='Door'><property name='keys' type='int' default='2'/></objecttype></objecttypes>");
        disk.json("types.json", "[{'name': 'Door', 'properties': [{'name': 'keys', 'type': 'int', 'value': 2}]}]");
        assertThat(disk.level("cellar.tmx").objects().get(2).fields()).isEqualTo(Map.of("keys", number("2")));
    }

    @Test
    void aClassThatHoldsItselfIsRefused() {
        disk.edit(
                "p.tiled-project",
                "\"type\": \"object\", \"value\": 0",
                "\"type\": \"class\", \"propertyType\": \"Lock\", \"value\": {}");
        assertThat(disk.fault("cellar.tmx")).isEqualTo("p.tiled-project:8 the class \"Lock\" holds itself");
    }
}
