package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** A level in which everything has taken a rule. It also gets the objects that only the legend gives. */
final class MatchedLevel {
    final EditorLevel level;

    /** The level's name, made unique. */
    final String name;

    final List<MatchedLayer> layers = new ArrayList<>();
    final List<Match> objects = new ArrayList<>();

    /** The entries of {@code things} that lie in it. */
    final List<LegendRule> things = new ArrayList<>();

    MatchedLevel(EditorLevel level, String name) {
        this.level = level;
        this.name = name;
    }

    /** The layer whose tiles are the grid's: the first of tiles that plays a part, or else the first such of objects. */
    static Layer modelLayer(List<MatchedLevel> levels) {
        for (MatchedLevel level : levels) {
            for (MatchedLayer layer : level.layers) {
                if (layer.playsAPart()) {
                    return layer.about;
                }
            }
        }
        for (MatchedLevel level : levels) {
            List<Layer> layers = level.layersThatPlayAPart();
            if (!layers.isEmpty()) {
                return layers.get(0);
            }
        }
        EditorLevel first = levels.get(0).level;
        return Layer.plain(first.location(), first.tileWidth(), first.tileHeight());
    }

    Match add(MapObject object, Meaning meaning) {
        Match match = new Match(this, object, meaning);
        objects.add(match);
        return match;
    }

    Location location() {
        return level.location();
    }

    /** Those of its kinds of tile, and then of its objects, that have this role. */
    List<Match> withRole(Role role) {
        List<Match> all = new ArrayList<>();
        for (MatchedLayer layer : layers) {
            all.addAll(layer.palette);
        }
        all.addAll(objects);
        List<Match> found = new ArrayList<>();
        for (Match match : all) {
            if (match.meaning.role == role) {
                found.add(match);
            }
        }
        return found;
    }

    /** Whether tiles of the layer play a part on the grid. */
    boolean hasTiles(Layer layer) {
        return layers.stream().anyMatch(tiles -> tiles.about.location().equals(layer.location()) && tiles.playsAPart());
    }

    /** The layers of tiles, and then of objects, on which something is not ignored. */
    List<Layer> layersThatPlayAPart() {
        List<Layer> playing = new ArrayList<>();
        for (MatchedLayer layer : layers) {
            if (layer.playsAPart()) {
                playing.add(layer.about);
            }
        }
        Set<Layer> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Match match : objects) {
            if (match.meaning.role != Role.IGNORE && seen.add(match.object.layer())) {
                playing.add(match.object.layer());
            }
        }
        return playing;
    }
}
