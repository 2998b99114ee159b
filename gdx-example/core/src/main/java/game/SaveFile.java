package game;

import com.badlogic.gdx.files.FileHandle;
import dev.temples.play.Save;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;

/** The player's save on disk. */
record SaveFile(FileHandle file) {
    /** A file that is no save throws, so that the game does not start and write over it. */
    Save read() {
        return file.exists() ? Save.fromText(file.readString("UTF-8")) : Save.NEW;
    }

    /** Whole or not at all. */
    void write(Save save) {
        FileHandle draft = file.sibling(file.name() + ".tmp");
        draft.writeString(save.toText(), false, "UTF-8");
        try {
            Files.move(draft.file().toPath(), file.file().toPath(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
