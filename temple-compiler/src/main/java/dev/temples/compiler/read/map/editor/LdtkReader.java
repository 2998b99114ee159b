package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.Scenery;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads an LDtk project: its worlds, their levels, and the levels' layers. */
final class LdtkReader {

    private final Documents documents;
    private final Set<String> namedLayers;
    private final MapBuilder map = new MapBuilder();
    private final LdtkDefinitions definitions;
    private final LdtkEntities entities;
    private final int defaultGrid;

    private LdtkReader(Node project, Documents documents, Set<String> namedLayers) {
        this.documents = documents;
        this.namedLayers = namedLayers;
        definitions = new LdtkDefinitions(project, map);
        entities = new LdtkEntities(definitions, map);
        defaultGrid = project.positive("defaultGridSize");
    }

    static EditorMap read(Link link, Set<String> namedLayers, Documents documents) {

        Node project = documents.parse(link, "map", JsonFormat.LDTK);
        if (!project.has("jsonVersion")) {
            throw project.fault("this is no LDtk project: it has no \"jsonVersion\"");
        }
        String version = project.text("jsonVersion");
        if (version.matches("0\\.[0-5](\\..*)?")) {
            throw project.fault("the project is from LDtk " + version + ", before 0.6; save it from a newer LDtk");
        }
        LdtkReader reader = new LdtkReader(project, documents, namedLayers);
        // A project has either levels of its own or worlds that have them.
        List<Node> worlds = project.all("worlds");
        if (worlds.isEmpty() || !project.all("levels").isEmpty()) {
            worlds.add(0, project);
        }
        for (int world = 0; world < worlds.size(); world++) {
            reader.addWorld(worlds.get(world), world);
        }
        EditorMap map = reader.map.build(EditorMap.Editor.LDTK);
        if (map.levels().isEmpty()) {
            throw project.fault("the project has no levels");
        }
        return map;
    }

    private void addWorld(Node world, int index) {
        boolean placed = switch (world.require("worldLayout").text("worldLayout")) {
            case "Free", "GridVania" -> true;
            case "LinearHorizontal", "LinearVertical" -> false;
            default -> throw world.mustBe("worldLayout", "Free, GridVania, LinearHorizontal or LinearVertical");
        };
        for (Node entry : world.all("levels")) {
            Node level = !entry.all("layerInstances").isEmpty() || !entry.has("externalRelPath")
                    ? entry
                    : documents.parse(Documents.link(entry, "externalRelPath"), "level file", JsonFormat.LDTK);
            level.require("identifier", "layerInstances");
            if (!level.text("iid").equals(entry.text("iid"))) {
                throw level.fault("the project expects the level " + Spelling.quote(entry.text("identifier"))
                        + " here, and this one has another iid");
            }
            addLevel(level, placed ? Optional.of(placement(level, index)) : Optional.empty());
        }
    }

    private static EditorLevel.Placement placement(Node level, int world) {
        level.require("worldX", "worldY");
        return new EditorLevel.Placement(
                world, level.whole("worldDepth", 0), (int) level.pixels("worldX", level.whole("worldX", 0)), (int)
                        level.pixels("worldY", level.whole("worldY", 0)));
    }

    private void addLevel(Node level, Optional<EditorLevel.Placement> placement) {
        double width = level.pixels("pxWid", level.positive("pxWid"));
        double height = level.pixels("pxHei", level.positive("pxHei"));
        map.countLevel((long) (Math.ceil(width / defaultGrid) * Math.ceil(height / defaultGrid)), level);
        List<TileLayer> tileLayers = new ArrayList<>();
        List<MapObject> objects = new ArrayList<>();
        List<Scenery> scenery = new ArrayList<>();
        for (Node node : level.all("layerInstances")) {
            Node definition = definitions.find("layers", node, "layerDefUid");
            Layer layer = layer(node, definition);
            // LDtk lists its layers from the top down.
            scenery.addAll(0, LdtkScenery.of(node, layer, definitions));
            String type = node.text("__type");
            switch (type) {
                case "IntGrid" -> tileLayers.add(new LdtkTiles(node, layer, map).intGrid(definition));
                case "Entities" -> {
                    for (Node entity : node.require("entityInstances").all("entityInstances")) {
                        objects.add(entities.read(entity, layer));
                    }
                }
                case "Tiles", "AutoLayer" -> {
                    if (namedLayers.contains(layer.name())) {
                        String key = type.equals("Tiles") ? "gridTiles" : "autoLayerTiles";
                        tileLayers.add(new LdtkTiles(node, layer, map).pictures(key, definitions));
                    } else if (type.equals("Tiles") && isPainted(node)) {
                        map.passOver(layer.name(), node, false);
                    }
                }
                default -> throw node.mustBe("__type", "IntGrid, Entities, Tiles or AutoLayer");
            }
        }
        map.levels.add(new EditorLevel(
                level.text("identifier"),
                level.text("iid"),
                level.location(),
                placement,
                defaultGrid,
                defaultGrid,
                List.of(new Box(0, 0, width, height)),
                tileLayers,
                objects,
                scenery,
                entities.fields(level, EditorLevel.FIELDS)));
    }

    private static boolean isPainted(Node layer) {
        return layer.get("gridTiles") instanceof int[] pictures ? pictures.length > 0 : layer.has("gridTiles");
    }

    private static Layer layer(Node node, Node definition) {
        int grid = node.positive("__gridSize");
        boolean scrolls = definition.number("parallaxFactorX", 0) != 0 || definition.number("parallaxFactorY", 0) != 0;
        String name = node.require("__identifier").text("__identifier");
        double x = node.number("__pxTotalOffsetX", node.number("pxOffsetX", 0) + definition.number("pxOffsetX", 0));
        double y = node.number("__pxTotalOffsetY", node.number("pxOffsetY", 0) + definition.number("pxOffsetY", 0));
        Optional<String> misfit = scrolls ? Layer.PARALLAX : Optional.empty();
        return new Layer(name, List.of(), node.location(), grid, grid, x, y, misfit, Map.of());
    }
}
