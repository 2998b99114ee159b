package dev.temples.compiler;

import dev.temples.GenerateTemples;
import dev.temples.compiler.report.draw.Resources;

/** Generated code calls the model's builder, so the two must come from one release. */
public final class ModelVersion {
    private ModelVersion() {}

    /** The version of the model that the compiler runs with. */
    public static String current() {
        return Resources.text(GenerateTemples.class, "version.txt").strip();
    }

    /** Refuses a {@code temple-model} whose version is not that of the tool, an artifact such as the plugin. */
    public static void requireSame(String tool, String toolVersion, String modelVersion) throws SetupException {
        if (!toolVersion.equals(modelVersion)) {
            throw new SetupException(tool + " is " + toolVersion + " but temple-model is " + modelVersion
                    + ". Generated code needs the model of its own release: give both the same version.");
        }
    }
}
