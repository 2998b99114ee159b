package dev.temples.maven;

import dev.temples.compiler.SetupException;
import dev.temples.compiler.TempleInit;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes a starter temple or a map's legend, and the JSON Schemas with which an editor completes it. It overwrites nothing. */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class InitMojo extends AbstractMojo {
    /** The folder of temples, where the files go. */
    @Parameter(property = "temples.sourceDirectory", defaultValue = "src/main/temples")
    private File sourceDirectory;

    /** A Tiled or LDtk map, or a folder or a pattern of maps. With one, a legend is drafted for it in place of the starter. */
    @Parameter(property = "temples.map")
    private @Nullable File map;

    @Override
    public void execute() throws MojoFailureException {
        try {
            Path folder = sourceDirectory.toPath();
            (map == null ? TempleInit.starter(folder) : TempleInit.legend(folder, map.getPath()))
                    .forEach(entry -> getLog().info(entry.summary()));
        } catch (SetupException fault) {
            throw new MojoFailureException(fault.getMessage(), fault);
        }
    }
}
