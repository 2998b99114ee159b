package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A layer of tiles, with the meaning of each kind in its palette. */
final class MatchedLayer {
    final TileLayer tiles;
    final Layer about;
    final List<TileMatch> palette = new ArrayList<>();
    private TileLayer.Occurrences[] census = {};

    /** Each kind has this meaning until it is given its own. */
    MatchedLayer(MatchedLevel level, TileLayer tiles, Meaning meaning) {
        this.tiles = tiles;
        about = tiles.layer();
        Box cell = about.cell();
        for (TileKind tile : tiles.palette()) {
            palette.add(new TileMatch(level, this, palette.size(), MapObject.ofTile(about, tile, cell), meaning));
        }
    }

    Set<Role> roles() {
        Set<Role> roles = new HashSet<>();
        for (TileMatch tile : palette) {
            roles.add(tile.meaning.role);
        }
        return roles;
    }

    boolean playsAPart() {
        return !Set.of(Role.IGNORE).containsAll(roles());
    }

    /** The tiles are counted only if a message asks. */
    TileLayer.Occurrences occurrences(int kind) {
        census = census.length == 0 ? tiles.census() : census;
        return census[kind];
    }
}
