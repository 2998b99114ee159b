package dev.temples.compiler.files;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.internal.Wording;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** A file or folder that cannot be used. Its message is a whole sentence for the user, and names no Java class. */
public final class FileFailure extends IOException {
    private static final long serialVersionUID = 1L;

    FileFailure(String message) {
        super(Wording.oneLine(message));
    }

    /** The failure of an action, such as {@code write}, on a path. */
    public static FileFailure of(String action, Path path, IOException cause) {
        if (cause instanceof FileFailure told) {
            return told;
        }
        String culprit = cause instanceof FileSystemException failure ? failure.getFile() : null;
        boolean elsewhere = culprit != null && !culprit.equals(path.toString()) && !AtomicFile.isDraft(culprit);
        FileFailure failure = new FileFailure("Cannot " + action + " " + PathText.of(path) + ": " + reason(cause)
                + (elsewhere ? " (" + culprit + ")." : "."));
        failure.initCause(cause);
        return failure;
    }

    /** What happened, in words. For most failures the JDK's message is only a path, and the class tells the rest. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file stands where a folder must be";
        } else if (failure instanceof DirectoryNotEmptyException) {
            return "a folder stands in its place";
        } else if (failure instanceof FileSystemLoopException) {
            return "a link leads back to a folder that holds it";
        } else if (failure instanceof CharacterCodingException) {
            return "it is not text in UTF-8";
        }
        String text = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return text == null || text.isBlank()
                ? "the system gives no reason"
                : Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }
}
