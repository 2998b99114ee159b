package dev.temples.maven;

import dev.temples.compiler.SettingKey;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import dev.temples.solve.Solver;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Dependency;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters that fill in the {@link Settings}, for every goal that checks a temple. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class SettingsMojo extends AbstractMojo {
    /** Rules at another severity for all temples, such as: map=off, pointless-lock=error, lost-loot=warning. */
    @Parameter(property = "temples.severities")
    private List<String> severities = List.of();

    /** The bare names of the keys that are the game's own data in every file, such as: difficulty, chestId. */
    @Parameter(property = "temples.ownKeys")
    private List<String> ownKeys = List.of();

    /** The solver's steps for one temple before its verdict is undecided. */
    @Parameter(property = "temples.searchBudget", defaultValue = "" + Solver.DEFAULT_BUDGET)
    private String searchBudget;

    /** What loads the maps, unless a legend says: libgdx or tiled. Default: libgdx if the project depends on it. */
    @Parameter(property = "temples.engine")
    private @Nullable String engine;

    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    // The two switches are text because Maven reads any slip in a boolean as false.

    /** Whether a warning counts as an error: true or false. */
    @Parameter(property = "temples.failOnWarning", defaultValue = "false")
    private String failOnWarning;

    /** Whether an error fails the build: true or false. False logs it and goes on, to run a half-built temple. */
    @Parameter(property = "temples.failOnError", defaultValue = "true")
    private String failOnError;

    final Settings settings() throws SetupException {
        return Settings.parse(typedSettings(), Tool.MAVEN);
    }

    final Map<SettingKey, String> typedSettings() {
        Map<SettingKey, String> typed = new EnumMap<>(SettingKey.class);
        for (SettingKey setting : SettingKey.values()) {
            typed.put(
                    setting,
                    switch (setting) {
                        case SEARCH_BUDGET -> searchBudget;
                        case SEVERITIES -> joined(severities);
                        case OWN_KEYS -> joined(ownKeys);
                        case ENGINE -> engine != null ? engine : dependsOnLibgdx() ? "libgdx" : "tiled";
                        case FAIL_ON_WARNING -> failOnWarning;
                        case FAIL_ON_ERROR -> failOnError;
                    });
        }
        return typed;
    }

    /** The artifacts include those that come through other modules, in a goal that has Maven collect them. */
    private boolean dependsOnLibgdx() {
        return Stream.concat(
                        project.getDependencies().stream().map(Dependency::getGroupId),
                        project.getArtifacts().stream().map(Artifact::getGroupId))
                .anyMatch("com.badlogicgames.gdx"::equals);
    }

    /** Maven gives null for an empty element. */
    private static String joined(List<String> elements) {
        StringJoiner text = new StringJoiner(",");
        for (String element : elements) {
            text.add(Objects.requireNonNullElse(element, ""));
        }
        return text.toString();
    }
}
