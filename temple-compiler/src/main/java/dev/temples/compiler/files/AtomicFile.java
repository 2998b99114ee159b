package dev.temples.compiler.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a hidden draft and moves it into place, so that a file is never seen half written, whatever interrupts the
 * build. A file whose bytes would not change is left alone.
 */
public final class AtomicFile {
    private static final String DRAFT = ".temples-draft-";
    private static final AtomicLong DRAFTS = new AtomicLong(System.nanoTime() & Long.MAX_VALUE >> 1);

    /** Streams a file's bytes. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Writes a file that a user keeps, and says whether it changed. The bytes reach the disk before the old ones go,
     * the file keeps its owner and permissions, and a link to it stays a link.
     */
    public static boolean replace(Path path, byte[] bytes) throws FileFailure {
        try {
            boolean exists = Files.exists(path);
            Path file = exists ? path.toRealPath() : path;
            if (holds(file, bytes)) {
                return false;
            }
            if (exists && !Files.isWritable(file)) {
                throw new AccessDeniedException(path.toString());
            }
            Path draft = draftFor(file);
            try {
                Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    copyAccess(
                            Files.readAttributes(file, PosixFileAttributes.class),
                            Files.getFileAttributeView(draft, PosixFileAttributeView.class));
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            return true;
        } catch (IOException failure) {
            throw FileFailure.of("write", path, failure);
        }
    }

    private static void copyAccess(PosixFileAttributes old, PosixFileAttributeView draft) throws IOException {
        draft.setPermissions(old.permissions());
        try {
            draft.setGroup(old.group());
            draft.setOwner(old.owner());
        } catch (FileSystemException notRoot) {
            // Only root may give a file away. Anyone else who may write another's file becomes its owner.
        }
    }

    /** Writes a file that a user keeps unless something has its name, and says whether it did. */
    public static boolean create(Path path, byte[] bytes) throws FileFailure {
        return !Files.exists(path, LinkOption.NOFOLLOW_LINKS) && replace(path, bytes);
    }

    /** Whether this is a file with exactly these bytes. */
    public static boolean holds(Path file, byte[] bytes) throws FileFailure {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException failure) {
            throw FileFailure.of("read", file, failure);
        }
    }

    /** Writes a file that any build can make again. */
    static void generate(Path file, Content content) throws FileFailure {
        try {
            Path draft = draftFor(file);
            try {
                try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                    content.writeTo(out);
                }
                if (!Files.isRegularFile(file) || Files.mismatch(draft, file) >= 0) {
                    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw FileFailure.of("write", file, failure);
        }
    }

    static boolean isDraft(String path) {
        return path.contains(DRAFT);
    }

    /** Whether this is a draft whose process has ended. An IDE may be building the same project at this moment. */
    static boolean isAbandonedDraft(Path file) {
        String name = file.getFileName().toString();
        if (!name.startsWith(DRAFT)) {
            return false;
        }
        Matcher process = Pattern.compile("(\\d{1,18})-\\d+").matcher(name.substring(DRAFT.length()));
        return process.matches()
                && ProcessHandle.of(Long.parseLong(process.group(1))).isEmpty();
    }

    /** Not {@code Files.createTempFile}, whose files only their owner may read. */
    private static Path draftFor(Path file) throws IOException {
        Path folder = file.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.resolve(DRAFT + ProcessHandle.current().pid() + "-" + DRAFTS.incrementAndGet());
    }
}
