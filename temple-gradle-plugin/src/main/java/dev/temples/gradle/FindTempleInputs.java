package dev.temples.gradle;

import javax.inject.Inject;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/**
 * Only reading a temple tells which files it depends on, and Gradle must know before it decides to prove it. So this
 * task reads without proving, and writes down what it found. It runs again when anything that it looked at has changed.
 */
@DisableCachingByDefault(because = "it must look at this checkout")
public abstract class FindTempleInputs extends TemplesTask {
    /** For Gradle. */
    @Inject
    public FindTempleInputs() {
        getOutputs().upToDateWhen(task -> ((FindTempleInputs) task).nothingChanged());
    }

    /** The files that may be temples. */
    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.ABSOLUTE)
    public abstract ConfigurableFileCollection getTemples();

    /** All that the proof depends on, which is the same in every checkout. */
    @OutputFile
    public abstract RegularFileProperty getFound();

    /** The state of every path that was looked at, also of missing files and of listed folders. */
    @OutputFile
    public abstract RegularFileProperty getConsulted();

    @TaskAction
    final void find() {
        submit(FindWork.class, parameters -> {
            parameters.getFound().set(getFound());
            parameters.getConsulted().set(getConsulted());
        });
    }

    private boolean nothingChanged() {
        return Stamps.hold(
                getConsulted().get().getAsFile().toPath(),
                getRootDirectory().get().getAsFile().toPath());
    }
}
