package dev.temples.compiler.pipeline;

import dev.temples.compiler.json.Limit;
import dev.temples.compiler.read.map.editor.MapFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Some files from memory and the rest from the disk, so that an edit can be checked before it is written. */
public final class HeldFiles implements MapFiles {
    private final MapFiles disk;
    private final Map<Path, byte[]> held = new HashMap<>();

    /** Holds none yet. */
    public HeldFiles(MapFiles disk) {
        this.disk = disk;
    }

    /** A file's bytes, which stay the same from now on, whatever an editor saves meanwhile. */
    public byte[] hold(Path file) throws IOException {
        byte[] bytes = held.get(file);
        if (bytes == null) {
            try (InputStream in = disk.open(file)) {
                bytes = in.readNBytes(Limit.FILE_BYTES.max() + 1);
            }
            held.put(file, bytes);
        }
        return bytes;
    }

    /** The same files, but for one that has these bytes. */
    public HeldFiles with(Path file, byte[] bytes) {
        HeldFiles changed = new HeldFiles(this);
        changed.held.put(file, bytes);
        return changed;
    }

    @Override
    public InputStream open(Path file) throws IOException {
        byte[] bytes = held.get(file);
        return bytes == null ? disk.open(file) : new ByteArrayInputStream(bytes);
    }

    @Override
    public List<Path> list(Path folder, boolean ofFolders) throws IOException {
        return disk.list(folder, ofFolders);
    }
}
