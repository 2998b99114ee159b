package dev.temples.gradle;

import java.util.function.Consumer;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkerExecutor;

/** A task that runs the compiler in an isolated worker. */
@DisableCachingByDefault(because = "each kind says for itself")
public abstract class TemplesTask extends DefaultTask {
    TemplesTask() {}

    /** The compiler and its libraries. */
    @Classpath
    public abstract ConfigurableFileCollection getCompiler();

    /** The text of each setting, by its name in {@link TemplesExtension}. */
    @Input
    public abstract MapProperty<String, String> getSettings();

    /** Messages give paths from here, and options take them so. */
    @Internal
    public abstract DirectoryProperty getRootDirectory();

    /** The folder of temples. */
    @Internal
    public abstract DirectoryProperty getSourceDirectory();

    /** For Gradle. */
    @Inject
    protected abstract WorkerExecutor getWorkers();

    final <P extends Work.Parameters> void submit(Class<? extends Work<P>> work, Consumer<P> own) {
        getWorkers()
                .classLoaderIsolation(worker -> worker.getClasspath().from(getCompiler()))
                .submit(work, parameters -> {
                    parameters.getSettings().set(getSettings());
                    parameters.getRootDirectory().set(getRootDirectory());
                    parameters.getSourceDirectory().set(getSourceDirectory());
                    own.accept(parameters);
                });
    }
}
