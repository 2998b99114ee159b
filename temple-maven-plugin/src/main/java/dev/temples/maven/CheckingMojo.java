package dev.temples.maven;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What {@code check} and {@code generate} share. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class CheckingMojo extends SettingsMojo {
    private static final String NO_TEMPLE_CURES =
            " \"mvn temples:init\" writes a first temple. In a module that is to have none, set temples.skip.";

    /** The folder of temples. Its subfolders are searched too. */
    @Parameter(property = "temples.sourceDirectory", defaultValue = "src/main/temples")
    private File sourceDirectory;

    /** The files or subfolders to take, as patterns beneath the source directory. Default: all. */
    @Parameter(property = "temples.includes")
    private List<String> includes = List.of();

    /** The files or subfolders to leave out. A plan follows its temple. */
    @Parameter(property = "temples.excludes")
    private List<String> excludes = List.of();

    /** Where the reports go, on failure too. Default: target/temples. */
    @Parameter(property = "temples.reportDirectory")
    private @Nullable File reportDirectory;

    /** Whether to do nothing. */
    @Parameter(property = "temples.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${basedir}", readonly = true)
    private File basedir;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    MojoExecution execution;

    final Ide ide;

    CheckingMojo(Ide ide) {
        this.ide = ide;
    }

    /** Runs first, even when the goal is skipped. */
    void prepare() {}

    /** Runs in place of all else if the goal is skipped. */
    void skipped() {
        getLog().info("Temples are not checked: temples.skip is true.");
    }

    /** The values of the goal's own parameters. */
    String ownConfiguration() {
        return "";
    }

    /** The package to generate the temples in; empty for no Java. */
    abstract Optional<String> javaPackage() throws SetupException;

    /** Runs last, unless the build fails. */
    void finish(Compilation compilation) throws SetupException {}

    @Override
    public final void execute() throws MojoFailureException {
        prepare();
        if (skip) {
            skipped();
            return;
        }
        List<File> watched = project.getFile() == null ? List.of() : List.of(sourceDirectory, project.getFile());
        // The values, and not only the POM's file: they may come from a parent or a profile.
        String configuration = Arrays.<Object>asList(
                        execution.getVersion(), sourceDirectory, includes, excludes, reportDirectory, typedSettings())
                + ownConfiguration();
        if (ide.needsRun(name(), configuration, watched)) {
            ide.started(name());
            try {
                run();
            } catch (SetupException fault) {
                throw new MojoFailureException(fault.getMessage(), fault);
            }
            ide.passed(name(), configuration);
        }
    }

    private String name() {
        return execution.getGoal() + "@" + execution.getExecutionId();
    }

    private void run() throws SetupException, MojoFailureException {
        Settings settings = settings();
        Path reports = outputFolder(reportDirectory, "reportDirectory", "temples");
        Optional<SourceFolder> folder = findTemples(reports);
        if (folder.isEmpty()) {
            return;
        }
        Request.Group temples = new Request.Group(folder.get().select(includes, excludes), javaPackage());
        Request request = new Request(basedir.toPath(), List.of(temples), settings, Tool.MAVEN);

        Compilation compilation = TempleCompiler.compile(request);
        BuildLog.print(compilation, getLog());
        ide.mark(name(), compilation, request.baseDirectory());
        getLog().info("Report: " + request.name(compilation.writeReports(reports)));
        if (compilation.failed()) {
            throw new MojoFailureException(compilation.faultSummary());
        }
        finish(compilation);
        if (compilation.hasFaults()) {
            BuildLog.shout(compilation.faultSummary(), getLog());
        }
    }

    /** No build may pass by finding no temple, but for a parent, which declares the plugin for its modules. */
    private Optional<SourceFolder> findTemples(Path reports) throws SetupException {
        Path sources = sourceDirectory.toPath();
        boolean mayHaveNone =
                project.getFile() != null && project.getPackaging().equals("pom");
        String fault;
        try {
            SourceFolder folder = SourceFolder.scan(sources, Optional.of(reports));
            if (!folder.select(includes, excludes).isEmpty()) {
                SourceFolder.idleIncludes(List.of(sources), includes).forEach(getLog()::warn);
                return Optional.of(folder);
            }
            fault = " (.json or .jsonc) in " + sources + (includes.isEmpty() ? "" : " that matches " + includes)
                    + (excludes.isEmpty() ? "." : ", other than " + excludes + ".");
        } catch (SetupException unlisted) {
            if (Files.exists(sources)) {
                throw unlisted;
            }
            fault = ": " + unlisted.getMessage();
        }
        if (!mayHaveNone) {
            throw new SetupException("There is no temple" + fault + NO_TEMPLE_CURES);
        } else if (project.getModules().isEmpty()) {
            getLog().warn("Nothing was checked: there is no temple in " + sources + ".");
        }
        return Optional.empty();
    }

    /** The folder that a parameter names, else this one beneath {@code target}; each execution gets its own. */
    final Path outputFolder(@Nullable File given, String parameter, String beneathTarget) {
        Path target = project.getFile() == null
                ? basedir.toPath().resolve("target")
                : Path.of(project.getBuild().getDirectory());
        Path folder = given == null ? target.resolve(beneathTarget) : given.toPath();
        return Executions.sharesWithAnEarlierOne(execution, parameter)
                ? folder.resolveSibling(folder.getFileName() + "-" + execution.getExecutionId())
                : folder;
    }
}
