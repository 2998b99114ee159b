package dev.temples.compiler;

import dev.temples.compiler.files.FileFailure;

/** A fault in the build's settings or folders, not in a temple. Its message is all that a user needs. */
public final class SetupException extends Exception {
    private static final long serialVersionUID = 1L;

    /** A fault that this message explains. Control characters, which a name in it may hold, become spaces. */
    public SetupException(String message) {
        super(message.replaceAll("[\\p{Cc}&&[^\\n]]", " "));
    }

    SetupException(FileFailure failure) {
        super(failure.getMessage(), failure);
    }
}
