package dev.temples.compiler.processor;

import dev.temples.compiler.ModelVersion;
import dev.temples.compiler.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Properties;
import javax.annotation.processing.Filer;
import javax.lang.model.element.ModuleElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Compares the versions that Maven wrote into the processor's jar and into the model's jar of the game. */
final class ModelRelease {
    private static final String MODEL = "META-INF/maven/dev.temples/temple-model/pom.properties";
    private static final String COMPILER = "/META-INF/maven/dev.temples/temple-compiler/pom.properties";

    private ModelRelease() {}

    static void check(Filer filer, Optional<ModuleElement> model) throws SetupException {
        try (InputStream ours = ModelRelease.class.getResourceAsStream(COMPILER);
                InputStream theirs = modelProperties(filer, model).openInputStream()) {
            if (ours != null) {
                ModelVersion.requireSame("temple-compiler", version(ours), version(theirs));
            }
        } catch (IOException notFromAJar) {
            // A folder of classes, as in an IDE's workspace, states no version.
        }
    }

    private static FileObject modelProperties(Filer filer, Optional<ModuleElement> model) throws IOException {
        return model.isEmpty() || model.get().isUnnamed()
                ? filer.getResource(StandardLocation.CLASS_PATH, "", MODEL)
                : filer.getResource(StandardLocation.MODULE_PATH, model.get().getQualifiedName() + "/", MODEL);
    }

    private static String version(InputStream pomProperties) throws IOException {
        Properties properties = new Properties();
        properties.load(pomProperties);
        return properties.getProperty("version", "");
    }
}
