package dev.temples.compiler.processor;

import dev.temples.GenerateTemples;
import dev.temples.compiler.ModelVersion;
import dev.temples.compiler.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.lang.model.element.ModuleElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Compares the model that came with the processor to the one that the game is compiled against. */
final class ModelRelease {
    // It lies in a package because javac does not see a jar's META-INF.
    private static final String VERSION = "version.txt";
    private static final String PACKAGE = GenerateTemples.class.getPackageName();

    private ModelRelease() {}

    static void check(Filer filer, Optional<ModuleElement> model) throws SetupException {
        try (InputStream theirs = versionFile(filer, model).openInputStream()) {
            ModelVersion.requireSame(
                    "temple-compiler",
                    ModelVersion.current(),
                    new String(theirs.readAllBytes(), StandardCharsets.UTF_8).strip());
        } catch (IOException noResources) {
            // Some build tools compile against a jar that they have stripped to its classes.
        }
    }

    private static FileObject versionFile(Filer filer, Optional<ModuleElement> model) throws IOException {
        return model.isEmpty() || model.get().isUnnamed()
                ? filer.getResource(StandardLocation.CLASS_PATH, PACKAGE, VERSION)
                : filer.getResource(
                        StandardLocation.MODULE_PATH, model.get().getQualifiedName() + "/" + PACKAGE, VERSION);
    }
}
