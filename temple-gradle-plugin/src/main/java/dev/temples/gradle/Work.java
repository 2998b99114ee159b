package dev.temples.gradle;

import java.nio.file.Path;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.provider.MapProperty;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;

/** What a task does with the compiler, whose classes only its worker has. */
abstract class Work<P extends Work.Parameters> implements WorkAction<P> {
    /** Between the entries of a list in a setting's text. A pattern may hold a comma. */
    static final String SEPARATOR = "\n";

    static final Logger LOG = Logging.getLogger(Work.class);

    interface Parameters extends WorkParameters {
        MapProperty<String, String> getSettings();

        DirectoryProperty getRootDirectory();

        DirectoryProperty getSourceDirectory();
    }

    /** Its signature names no class of the compiler, since Gradle looks at it outside the worker. */
    abstract void run(Build build) throws Exception;

    @Override
    public final void execute() {
        new Build(getParameters()).run(this);
    }

    static Path path(DirectoryProperty folder) {
        return folder.get().getAsFile().toPath();
    }
}
