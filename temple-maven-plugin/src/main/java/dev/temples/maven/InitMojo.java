package dev.temples.maven;

import dev.temples.compiler.starter.Starter;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Writes a small starter temple, and the JSON Schemas with which an editor completes it. It overwrites nothing. */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class InitMojo extends AbstractMojo {
    /** The folder of temples, where the files go. */
    @Parameter(property = "temples.sourceDirectory", defaultValue = "src/main/temples")
    private File sourceDirectory;

    @Override
    public void execute() throws MojoFailureException {
        try {
            for (Starter.Entry entry : Starter.writeInto(sourceDirectory.toPath())) {
                getLog().info(
                                switch (entry.result()) {
                                    case WRITTEN -> "Wrote " + entry.file();
                                    case SAME -> "Already there: " + entry.file();
                                    case KEPT ->
                                        "Kept your " + entry.file()
                                                + "; for a fresh copy, delete it and run this again";
                                });
            }
        } catch (IOException e) {
            throw new MojoFailureException("Cannot write into " + sourceDirectory
                    + ", which must be a folder that you can change: " + e.getMessage());
        }
    }
}
