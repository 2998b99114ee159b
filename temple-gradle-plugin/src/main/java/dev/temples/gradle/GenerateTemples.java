package dev.temples.gradle;

import java.io.File;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;

/** Proves the temples, and writes their reports and, in a Java project, their classes. */
@CacheableTask
public abstract class GenerateTemples extends TemplesTask {
    /** For Gradle. */
    @Inject
    public GenerateTemples() {
        // A build that goes on despite errors must say so each time.
        getOutputs()
                .upToDateWhen(task -> !((GenerateTemples) task)
                        .getSettings()
                        .get()
                        .getOrDefault("failOnError", "")
                        .strip()
                        .equalsIgnoreCase("false"));
    }

    /** The path and hash of each file that the temples read. */
    @InputFile
    @PathSensitive(PathSensitivity.NONE)
    public abstract RegularFileProperty getFound();

    /** Those files themselves, which a continuous build watches. */
    @InputFiles
    @PathSensitive(PathSensitivity.NONE)
    public Provider<List<File>> getFilesRead() {
        DirectoryProperty root = getRootDirectory();
        return getFound()
                .map(found -> Stamps.files(
                        found.getAsFile().toPath(), root.get().getAsFile().toPath()));
    }

    /** The project's group and name, if the package is to be made of them. */
    @Input
    public abstract Property<String> getDefaultPackage();

    /** The source root of the classes. Without one, the temples are only checked. */
    @OutputDirectory
    @org.gradle.api.tasks.Optional
    public abstract DirectoryProperty getOutputDirectory();

    /** Where the reports go. */
    @OutputDirectory
    public abstract DirectoryProperty getReportDirectory();

    /** A source root in here is this task's alone. */
    @Internal
    public abstract DirectoryProperty getBuildDirectory();

    @TaskAction
    final void generate() {
        submit(GenerateWork.class, parameters -> {
            parameters.getDefaultPackage().set(getDefaultPackage());
            parameters.getOutputDirectory().set(getOutputDirectory());
            parameters.getReportDirectory().set(getReportDirectory());
            parameters.getBuildDirectory().set(getBuildDirectory());
        });
    }
}
