package dev.temples.maven;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.SettingKey;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.json.Spelling;
import dev.temples.solve.Solver;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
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
        Settings settings = Settings.parse(typedSettings(), Tool.MAVEN);
        Path reports = outputFolder(reportDirectory, "reportDirectory", "temples");
        List<SourceFile> files = findTemples(reports);
        if (files.isEmpty()) {
            return;
        }
        Request request =
                new Request(basedir.toPath(), List.of(new Request.Group(files, javaPackage())), settings, Tool.MAVEN);

        Compilation compilation = TempleCompiler.compile(request);
        BuildLog.print(compilation, getLog());
        ide.mark(name(), compilation, request.baseDirectory());
        getLog().info("Report: " + request.shown(compilation.writeReports(reports)));
        if (compilation.failed()) {
            throw new MojoFailureException(compilation.faultSummary());
        }
        finish(compilation);
        if (compilation.hasFaults()) {
            BuildLog.shout(compilation.faultSummary(), getLog());
        }
    }

    private Map<SettingKey, String> typedSettings() {
        Map<SettingKey, String> typed = new EnumMap<>(SettingKey.class);
        for (SettingKey setting : SettingKey.values()) {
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

    /** No build may pass by finding no temple, but for a parent, which declares the plugin for its modules. */
    private List<SourceFile> findTemples(Path reports) throws SetupException {
        Path sources = sourceDirectory.toPath();
        boolean mayHaveNone =
                project.getFile() != null && project.getPackaging().equals("pom");
        if (!Files.exists(sources)) {
            if (mayHaveNone) {
                return noneInThisParent(sources);
            }
            throw new SetupException("There is no temple: temples.sourceDirectory is " + sources
                    + ", which does not exist" + likelyMeant(sourceDirectory) + NO_TEMPLE_CURES);
        }
        SourceFolder folder = SourceFolder.scan(sources, Optional.of(reports));
        List<SourceFile> files = folder.select(includes, excludes);
        if (files.isEmpty()) {
            if (mayHaveNone) {
                return noneInThisParent(sources);
            }
            throw new SetupException("There is no temple (.json or .jsonc) in " + sources
                    + (includes.isEmpty() ? "" : " that matches " + includes)
                    + (excludes.isEmpty() ? "." : ", other than " + excludes + ".") + NO_TEMPLE_CURES);
        }
        for (String include : includes) {
            if (folder.select(Collections.singletonList(include), List.of()).isEmpty()) {
                getLog().warn("The include \"" + include + "\" matches no temple in " + sources + ".");
            }
        }
        return files;
    }

    private List<SourceFile> noneInThisParent(Path sources) {
        if (project.getModules().isEmpty()) {
            getLog().warn("Nothing was checked: there is no temple in " + sources + ".");
        }
        return List.of();
    }

    private static String likelyMeant(File missing) {
        File parent = missing.getParentFile();
        String[] neighbours = parent == null ? null : parent.list();
        Optional<String> near =
                Spelling.nearest(missing.getName(), neighbours == null ? List.of() : List.of(neighbours));
        return near.isPresent() ? ". Is " + new File(parent, near.get()) + " misnamed?" : ".";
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
