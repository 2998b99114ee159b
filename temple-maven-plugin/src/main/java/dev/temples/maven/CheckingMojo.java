package dev.temples.maven;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.Setting;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.files.SourceFile;
import dev.temples.solve.Solver;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** What {@code check} and {@code generate} share. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class CheckingMojo extends AbstractMojo {
    private static final String DEFAULT_SOURCES = "src/main/temples";

    /** The folder of temples. Its subfolders are searched too. */
    @Parameter(property = "temples.sourceDirectory", defaultValue = DEFAULT_SOURCES)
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

    /** Rules at another severity for all temples, such as: map=off, pointless-lock=error, lost-loot=warning. */
    @Parameter(property = "temples.severities")
    private List<String> severities = List.of();

    /** The bare names of the keys that are the game's own data in every file, such as: difficulty, chestId. */
    @Parameter(property = "temples.ownKeys")
    private List<String> ownKeys = List.of();

    /** The solver's steps for one temple before its verdict is undecided. */
    @Parameter(property = "temples.searchBudget", defaultValue = "" + Solver.DEFAULT_BUDGET)
    private String searchBudget;

    // The two switches are text because Maven reads any slip in a boolean as false.

    /** Whether a warning counts as an error: true or false. */
    @Parameter(property = "temples.failOnWarning", defaultValue = "false")
    private String failOnWarning;

    /** Whether an error fails the build: true or false. False logs it and goes on, to run a half-built temple. */
    @Parameter(property = "temples.failOnError", defaultValue = "true")
    private String failOnError;

    /** Whether to do nothing. */
    @Parameter(property = "temples.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${basedir}", readonly = true)
    private File basedir;

    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    MojoExecution execution;

    final Ide ide;

    CheckingMojo(Ide ide) {
        this.ide = ide;
    }

    /** Runs first, even when the goal is skipped. */
    void prepare() {}

    /** The package to generate these files in; empty for no Java. */
    abstract Optional<String> javaPackage(List<SourceFile> files) throws SetupException;

    /** Runs last, unless the build fails. */
    void finish(Compilation compilation) throws SetupException {}

    @Override
    public final void execute() throws MojoFailureException {
        prepare();
        if (skip) {
            getLog().info("Temples are not checked: temples.skip is true.");
        } else if (ide.needsRun(sourceDirectory)) {
            try {
                run();
            } catch (SetupException fault) {
                throw new MojoFailureException(fault.getMessage(), fault);
            }
        }
    }

    private void run() throws SetupException, MojoFailureException {
        Settings settings = Settings.parse(typedSettings(), Tool.MAVEN);
        Path reports = outputFolder(reportDirectory, "reportDirectory", "temples");
        List<SourceFile> files = findTemples(reports);
        Request request = new Request(
                basedir.toPath(), List.of(new Request.Group(files, javaPackage(files))), settings, Tool.MAVEN);

        Compilation compilation = TempleCompiler.compile(request);
        BuildLog.print(compilation, getLog());
        ide.mark(compilation, request.baseDirectory());
        if (!files.isEmpty() || Files.exists(reports)) {
            getLog().info("Report: " + request.shown(compilation.writeReports(reports)));
        }
        if (compilation.failed()) {
            throw new MojoFailureException(compilation.faultSummary());
        }
        finish(compilation);
        if (compilation.hasFaults()) {
            BuildLog.shout(compilation.faultSummary(), getLog());
        }
    }

    private Map<Setting, String> typedSettings() {
        Map<Setting, String> typed = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            typed.put(
                    setting,
                    switch (setting) {
                        case SEARCH_BUDGET -> searchBudget;
                        case SEVERITIES -> joined(severities);
                        case OWN_KEYS -> joined(ownKeys);
                        case FAIL_ON_WARNING -> failOnWarning;
                        case FAIL_ON_ERROR -> failOnError;
                    });
        }
        return typed;
    }

    /** Maven gives null for an empty element. */
    private static String joined(List<String> elements) {
        StringJoiner text = new StringJoiner(",");
        for (String element : elements) {
            text.add(Objects.requireNonNullElse(element, ""));
        }
        return text.toString();
    }

    /** A build that was pointed at temples must not pass by finding none. A module that merely has none may. */
    private List<SourceFile> findTemples(Path reports) throws SetupException {
        Path sources = sourceDirectory.toPath();
        boolean pointed = project.getFile() == null
                || !includes.isEmpty()
                || !sourceDirectory.equals(new File(basedir, DEFAULT_SOURCES));
        List<SourceFile> files = pointed || Files.exists(sources)
                ? SourceFolder.scan(sources, Optional.of(reports)).select(includes, excludes)
                : List.of();
        if (files.isEmpty()) {
            String none = "There is no temple (.json) in " + sources
                    + (includes.isEmpty() ? "" : " that matches " + includes)
                    + (excludes.isEmpty() ? "." : ", other than " + excludes + ".");
            if (pointed) {
                throw new SetupException(none);
            }
            if (!project.getPackaging().equals("pom")) {
                getLog().warn(none + " \"mvn temples:init\" writes a first one.");
            }
        }
        return files;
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
