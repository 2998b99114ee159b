package dev.temples.gradle;

import javax.inject.Inject;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Writes a starter temple or a map's legend, and the JSON Schemas. It overwrites nothing. */
@UntrackedTask(because = "it writes files that are then the user's")
public abstract class InitTemples extends TemplesTask {
    /** For Gradle. */
    @Inject
    public InitTemples() {}

    /** The map's path from the root project. */
    @Internal
    @Option(option = "map", description = "Drafts a legend for this Tiled or LDtk map, in place of the starter.")
    public abstract Property<String> getMap();

    @TaskAction
    final void write() {
        submit(InitWork.class, parameters -> parameters.getMap().set(getMap()));
    }
}
