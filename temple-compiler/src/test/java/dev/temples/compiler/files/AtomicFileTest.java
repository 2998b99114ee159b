package dev.temples.compiler.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.compiler.diagnostic.PathText;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsLeavesTheOldFileWholeAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("index.html"), "old");
        assertThatThrownBy(() -> AtomicFile.generate(file, out -> {
                    out.write('n');
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .hasMessage("Cannot write " + PathText.of(file) + ": no space left on device.");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("index.html");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aUsersFileKeepsItsPermissionsAndItsLinks() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("b.json"), file);

        assertThat(AtomicFile.replace(link, "new".getBytes(UTF_8))).isTrue();
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void rootLeavesAFileToItsOwner() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);

        AtomicFile.replace(file, "new".getBytes(UTF_8));

        assertThat(Files.readAttributes(file, "unix:uid,gid"))
                .containsEntry("uid", 1234)
                .containsEntry("gid", 5678);
    }

    @Test
    void noFailureIsToldByItsClass() {
        for (IOException failure : List.of(
                new NoSuchFileException("a"),
                new AccessDeniedException("a"),
                new NotDirectoryException("a"),
                new DirectoryNotEmptyException("a"),
                new FileSystemLoopException("a"),
                new FileSystemException("a"),
                new CharacterCodingException(),
                new IOException())) {
            assertThat(FileFailure.of("read", Path.of("a"), failure).getMessage())
                    .matches("Cannot read a: [a-z]+ ([a-z ]|UTF-8)+\\.");
        }
    }
}
