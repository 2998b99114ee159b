package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.geometry.Places;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A level in which everything has taken a rule.
 *
 * @param name the level's name, made unique
 * @param objects the meaning of each of the level's objects, which are as their rules have sized and moved them
 */
record MatchedLevel(Level level, String name, List<Tiles> layers, List<Meaning> objects) {
    /** A layer, and the meaning of each kind in its palette. */
    record Tiles(TileLayer tiles, List<Meaning> palette, boolean playsAPart) {
        Tiles(TileLayer tiles, List<Meaning> palette) {
            this(tiles, palette, !areIgnored(palette));
        }

        /** Whether a kind keeps its place from being empty. LDtk's scenery often lies over the void, and does not. */
        boolean fills(int kind, Editor editor) {
            return editor == Editor.TILED
                    || palette.get(kind).role != Role.IGNORE
                    || tiles.palette().get(kind).isCell();
        }

        private static boolean areIgnored(List<Meaning> palette) {
            for (Meaning meaning : palette) {
                if (meaning.role != Role.IGNORE) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Such as {@code Door 41 at tile 12,7 of Cellar}. An LDtk entity's own layer may have a finer grid. */
    static String describe(MapObject object, Level level, String name) {
        Layer grid = level.tileLayers().isEmpty()
                ? object.layer()
                : level.tileLayers().get(0).layer();
        int x = Places.clamped(Math.floor(object.box().middleX() / grid.tileWidth()));
        int y = Places.clamped(Math.floor(object.box().middleY() / grid.tileHeight()));
        return Piece.Identity.of(object).label("object") + " at " + Places.tile(x, y, name);
    }

    /** The same level with these objects after its own. */
    MatchedLevel plus(List<MapObject> more, List<Meaning> meanings) {
        List<MapObject> all = new ArrayList<>(level.objects());
        all.addAll(more);
        List<Meaning> meant = new ArrayList<>(objects);
        meant.addAll(meanings);
        return new MatchedLevel(level.with(all), name, layers, meant);
    }

    /** The layer whose tiles are the grid's: the first of tiles that plays a part, or else the first such of objects. */
    static Layer modelLayer(List<MatchedLevel> levels) {
        for (MatchedLevel level : levels) {
            for (Tiles layer : level.layers) {
                if (layer.playsAPart()) {
                    return layer.tiles().layer();
                }
            }
        }
        for (MatchedLevel level : levels) {
            List<Layer> layers = level.layersThatPlayAPart();
            if (!layers.isEmpty()) {
                return layers.get(0);
            }
        }
        Level first = levels.get(0).level;
        return Layer.plain(first.location(), first.tileWidth(), first.tileHeight());
    }

    boolean has(Role role) {
        List<Meaning> all = new ArrayList<>(objects);
        for (Tiles layer : layers) {
            all.addAll(layer.palette);
        }
        for (Meaning meaning : all) {
            if (meaning.role == role) {
                return true;
            }
        }
        return false;
    }

    /** Whether tiles of the layer play a part on the grid. */
    boolean hasTiles(Layer layer) {
        for (Tiles tiles : layers) {
            if (tiles.tiles().layer().location().equals(layer.location()) && tiles.playsAPart()) {
                return true;
            }
        }
        return false;
    }

    /** The layers of tiles, and then of objects, on which something is not ignored. */
    List<Layer> layersThatPlayAPart() {
        List<Layer> playing = new ArrayList<>();
        for (Tiles layer : layers) {
            if (layer.playsAPart()) {
                playing.add(layer.tiles().layer());
            }
        }
        Layer last = null;
        for (int i = 0; i < objects.size(); i++) {
            Layer layer = level.objects().get(i).layer();
            // The objects of one layer follow each other.
            if (objects.get(i).role != Role.IGNORE && (last == null || !Objects.equals(layer, last))) {
                playing.add(layer);
                last = layer;
            }
        }
        return playing;
    }
}
