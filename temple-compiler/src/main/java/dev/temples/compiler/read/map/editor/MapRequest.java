package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The files that a temple file names.
 *
 * @param maps one file of any kind, or several Tiled maps
 * @param project a {@code .tiled-project}
 * @param namedLayers the layers that rules name; LDtk's tile layers and auto-layers are read only if they are here
 */
public record MapRequest(List<Link> maps, Optional<Link> project, Set<String> namedLayers) {
    /** A path as a file spells it, and where. It leads from the folder of that file. */
    public record Link(String path, Location at) {}
}
