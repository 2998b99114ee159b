package dev.temples.play;

/** A save is damaged, or comes from a newer version of this library. Nothing has been changed. */
public final class SaveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    SaveException(String message) {
        super(message);
    }

    static SaveException damaged(String how) {
        return new SaveException("The save is damaged: " + how + ".");
    }
}
