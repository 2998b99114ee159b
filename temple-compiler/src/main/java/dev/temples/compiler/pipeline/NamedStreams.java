package dev.temples.compiler.pipeline;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.read.map.editor.MapFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files that can be opened by name and not listed, such as a game's resources. */
public final class NamedStreams implements MapFiles {
    /** Opens a path that has forward slashes, or gives null. */
    public interface Opener {
        /** The file's bytes, if there is such a file. */
        @Nullable
        InputStream open(String path) throws IOException;
    }

    private final Opener opener;

    /** Reads through this opener alone. */
    public NamedStreams(Opener opener) {
        this.opener = opener;
    }

    /** The plans that lie beside this temple. One that fails to open counts, so that reading it reports why. */
    public List<Path> plansOf(Path temple) {
        String stem = JsonNames.stem(PathText.name(temple));
        List<Path> plans = new ArrayList<>();
        for (String ending : List.of(".plan.json", ".plan.jsonc")) {
            Path plan = PathText.sibling(temple, stem + ending);
            try {
                open(plan).close();
            } catch (IOException failure) {
                if (failure instanceof FileNotFoundException || failure instanceof NoSuchFileException) {
                    continue;
                }
            }
            plans.add(plan);
        }
        return plans;
    }

    @Override
    public InputStream open(Path file) throws IOException {
        InputStream in = opener.open(PathText.of(file));
        if (in == null) {
            throw new FileNotFoundException("there is no such file");
        }
        return in;
    }

    @Override
    public List<Path> list(Path folder, boolean ofFolders) throws IOException {
        throw new IOException("only a folder on a disk can be listed. Name each map, or load the temple by its Path");
    }
}
