package dev.temples.gradle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ModuleComponentSelector;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Checks a project's temples in every build, and adds their classes and {@code temple-model} to its main code. */
public final class TemplesPlugin implements Plugin<Project> {
    /** For Gradle. */
    public TemplesPlugin() {}

    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(LifecycleBasePlugin.class);
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        TemplesExtension temples = project.getExtensions().create("temples", TemplesExtension.class);
        temples.getSourceDirectory()
                .convention(project.getLayout().getProjectDirectory().dir("src/main/temples"));
        temples.getOutputDirectory().convention(build.dir("generated/sources/temples"));
        temples.getReportDirectory().convention(build.dir("reports/temples"));

        Properties versions = versions();
        FileCollection compiler = compiler(project, versions);
        Provider<Map<String, String>> settings = settings(project, temples);
        project.getTasks().withType(TemplesTask.class).configureEach(task -> {
            task.getCompiler().from(compiler);
            task.getSettings().set(settings);
            task.getRootDirectory().set(project.getRootDir());
            task.getSourceDirectory().set(temples.getSourceDirectory());
        });

        TaskProvider<GenerateTemples> generate = registerProof(project, temples, settings);
        TaskProvider<Task> check = project.getTasks().register("checkTemples", task -> {
            describe(task, "Proves that no play of a temple can get stuck.");
            task.dependsOn(generate);
        });
        project.getTasks().named(LifecycleBasePlugin.CHECK_TASK_NAME, task -> task.dependsOn(check));
        project.getTasks()
                .register(
                        "initTemples",
                        InitTemples.class,
                        task -> describe(task, "Writes a starter temple, or drafts the legend of a map."));
        project.getTasks()
                .register(
                        "fixTemples",
                        FixTemples.class,
                        task -> describe(task, "Lists a temple's proved repairs, or applies one."));

        // Strictly, since generated code needs the model of its own release.
        String model = "dev.temples:temple-model:" + versions.getProperty("temples") + "!!";
        project.getPluginManager()
                .withPlugin(
                        "java-library",
                        library -> project.getDependencies().add(JavaPlugin.API_CONFIGURATION_NAME, model));
        project.getPluginManager().withPlugin("java", java -> {
            project.getDependencies().add(JavaPlugin.IMPLEMENTATION_CONFIGURATION_NAME, model);
            temples.getEngine()
                    .convention(project.getConfigurations()
                            .named(JavaPlugin.COMPILE_CLASSPATH_CONFIGURATION_NAME)
                            .map(path -> hasLibgdx(path) ? "libgdx" : "tiled"));
            generate.configure(task -> task.getOutputDirectory().set(temples.getOutputDirectory()));
            project.getExtensions()
                    .getByType(SourceSetContainer.class)
                    .named(
                            SourceSet.MAIN_SOURCE_SET_NAME,
                            main -> main.getJava().srcDir(generate.flatMap(GenerateTemples::getOutputDirectory)));
        });
    }

    /** Directly or through another module. It takes no jar and builds none. */
    private static boolean hasLibgdx(Configuration classPath) {
        return classPath.getIncoming().getResolutionResult().getAllDependencies().stream()
                .anyMatch(dependency -> dependency.getRequested() instanceof ModuleComponentSelector module
                        && module.getGroup().equals("com.badlogicgames.gdx"));
    }

    private static TaskProvider<GenerateTemples> registerProof(
            Project project, TemplesExtension temples, Provider<Map<String, String>> settings) {
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        Provider<Boolean> skip = settings.map(typed -> "true".equalsIgnoreCase(typed.get("skip")));
        TaskProvider<FindTempleInputs> find = project.getTasks()
                .register("findTempleInputs", FindTempleInputs.class, task -> {
                    task.setDescription("Finds the maps, tilesets and legends that the temples read.");
                    task.getTemples()
                            .from(temples.getSourceDirectory()
                                    .getAsFileTree()
                                    .matching(files ->
                                            files.include("**/*.json", "**/*.jsonc", "**/*.JSON", "**/*.JSONC")));
                    task.getFound().set(build.file("temples/inputs.txt"));
                    task.getConsulted().set(build.file("temples/consulted.txt"));
                    task.mustRunAfter("initTemples", "fixTemples");
                    task.onlyIf(unused -> !skip.get());
                });
        return project.getTasks().register("generateTemples", GenerateTemples.class, task -> {
            describe(task, "Checks the temples, and writes their reports and their Java.");
            task.getFound().set(find.flatMap(FindTempleInputs::getFound));
            task.getReportDirectory().set(temples.getReportDirectory());
            task.getBuildDirectory().set(build);
            // Only if it counts: a root project is named after its folder, which would spoil the build cache.
            task.getDefaultPackage()
                    .set(project.provider(() -> settings.get().containsKey("packageName")
                            ? ""
                            : project.getGroup() + "." + project.getName()));
            task.onlyIf(self -> {
                if (skip.get()) {
                    self.getLogger()
                            .warn(
                                    "Temples are not checked: temples.skip is true. Classes from an earlier build are compiled unchecked.");
                }
                return !skip.get();
            });
        });
    }

    /** The text of each setting that has a value. {@code -Ptemples.name} wins over the build file. */
    private static Provider<Map<String, String>> settings(Project project, TemplesExtension temples) {
        Map<String, Provider<?>> values = Map.of(
                "includes", temples.getIncludes(),
                "excludes", temples.getExcludes(),
                "packageName", temples.getPackageName(),
                "severities", temples.getSeverities(),
                "ownKeys", temples.getOwnKeys(),
                "engine", temples.getEngine(),
                "failOnWarning", temples.getFailOnWarning(),
                "failOnError", temples.getFailOnError(),
                "searchBudget", temples.getSearchBudget(),
                "skip", temples.getSkip());
        ProviderFactory providers = project.getProviders();
        return project.provider(() -> {
            Map<String, String> typed = new TreeMap<>();
            values.forEach((key, value) -> Optional.ofNullable(providers
                            .gradleProperty("temples." + key)
                            .map(text -> value instanceof ListProperty
                                    ? text.replace(",", Work.SEPARATOR)
                                    : text.isEmpty() ? "true" : text)
                            .orElse(value.map(TemplesPlugin::text))
                            .getOrNull())
                    .ifPresent(text -> typed.put(key, text)));
            return typed;
        });
    }

    private static String text(Object value) {
        return value instanceof List<?> entries
                ? entries.stream().map(Object::toString).collect(Collectors.joining(Work.SEPARATOR))
                : value.toString();
    }

    private static FileCollection compiler(Project project, Properties versions) {
        Configuration compiler = project.getConfigurations().create("templesCompiler");
        compiler.setDescription("The compiler that checks the temples.");
        compiler.setCanBeConsumed(false);
        project.getDependencies()
                .add(compiler.getName(), "dev.temples:temple-compiler:" + versions.getProperty("temples"));
        project.getDependencies()
                .add(
                        compiler.getName(),
                        "io.github.java-diff-utils:java-diff-utils:" + versions.getProperty("diffUtils"));
        return compiler;
    }

    private static void describe(Task task, String description) {
        task.setGroup("temples");
        task.setDescription(description);
    }

    private static Properties versions() {
        try (InputStream in = Objects.requireNonNull(TemplesPlugin.class.getResourceAsStream("versions.properties"))) {
            Properties versions = new Properties();
            versions.load(in);
            return versions;
        } catch (IOException brokenJar) {
            throw new UncheckedIOException(brokenJar);
        }
    }
}
