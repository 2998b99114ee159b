package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A level in which everything has taken a rule.
 *
 * @param name the level's name, made unique
 * @param objects the meaning of each of the level's objects
 */
record MatchedLevel(Level level, String name, List<Tiles> layers, List<Meaning> objects) {
    /** A layer, and the meaning of each kind in its palette. */
    record Tiles(TileLayer tiles, List<Meaning> palette) {
        /** Whether a kind keeps its place from being empty. LDtk's scenery often lies over the void, and does not. */
        boolean fills(int kind, Editor editor) {
            return editor == Editor.TILED
                    || palette.get(kind).role != Role.IGNORE
                    || tiles.palette().get(kind).isCell();
        }

        /** Whether some of its tiles are not ignored. */
        boolean playsAPart() {
            for (Meaning meaning : palette) {
                if (meaning.role != Role.IGNORE) {
                    return true;
                }
            }
            return false;
        }
    }

    boolean hasTiles(Layer layer) {
        for (Tiles tiles : layers) {
            if (tiles.tiles().layer().location().equals(layer.location())) {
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
