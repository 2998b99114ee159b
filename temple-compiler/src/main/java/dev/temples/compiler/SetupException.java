package dev.temples.compiler;

import java.io.IOException;

/** A fault in the build's settings or folders, not in a temple. Its message is all that a user needs. */
public final class SetupException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A fault that this message explains. */
    public SetupException(String message) {
        super(message);
    }

    /** The failure of an action such as {@code write target/temples/index.html}. */
    SetupException(String action, IOException cause) {
        super("Cannot " + action + ": " + describe(cause));
    }

    /** Often the message is only a path, and the class says what happened to it. */
    static String describe(IOException failure) {
        return failure.getClass().getSimpleName().replace("Exception", "") + ", " + failure.getMessage();
    }
}
