package dev.temples.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;
import org.codehaus.plexus.util.ReflectionUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;
import org.sonatype.plexus.build.incremental.ThreadBuildContext;

/** Runs a goal as m2e does, against a build context that keeps its values and markers between builds. */
class IdeTest {
    private static final String SOUND = """
            {"maze": [["e", "k", "b", "m"]], "rooms": {"e": {"type": "entrance"}, "b": {"type": "boss"},
              "k": {"type": "loot", "content": {"items": ["boss-key"]}}, "m": {"type": "master"}}}""";

    private final Map<Object, Object> values = new HashMap<>();
    private final Set<File> changed = new HashSet<>();
    private final Map<File, List<String>> markers = new HashMap<>();
    private final Map<String, Object> parameters = new HashMap<>();
    private final BuildContext context = (BuildContext) Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {BuildContext.class},
            (proxy, method, given) -> switch (method.getName()) {
                case "isIncremental" -> true;
                case "hasDelta" -> changed.contains((File) given[0]);
                case "getValue" -> values.get(given[0]);
                case "setValue" -> values.put(given[0], given[1]);
                case "removeMessages" -> markers.remove((File) given[0]);
                case "addMessage" ->
                    markers.computeIfAbsent((File) given[0], file -> new ArrayList<>())
                            .add(given[1] + " " + given[4] + " " + given[3]);
                default -> null;
            });
    private org.sonatype.plexus.build.incremental.BuildContext wrapped = new ThreadBuildContext();
    private Path root;
    private Path temple;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        root = folder;
        temple =
                Files.writeString(Files.createDirectory(root.resolve("temples")).resolve("a.json"), SOUND);
    }

    @Test
    void replacesTheMarkersOnTheJson() throws Exception {
        Files.writeString(temple, SOUND.replace("\"loot\"", "\"lot\""));
        for (int build = 0; build < 2; build++) {
            assertThatThrownBy(this::checks).isInstanceOf(MojoFailureException.class);
            assertThat(markers.get(temple.toFile()))
                    .singleElement()
                    .asString()
                    .startsWith("2 " + BuildContext.SEVERITY_ERROR)
                    .contains("\"lot\"");
        }
    }

    @Test
    void addsNoSecondLineToACommandLineBuild() throws Exception {
        wrapped = new DefaultBuildContext();
        assertThat(checks()).isTrue();
        assertThat(markers).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pom.xml", "temples"})
    void checksAgainOnlyAfterAChange(String file) throws Exception {
        assertThat(checks()).isTrue();
        assertThat(checks()).isFalse();
        changed.add(root.resolve(file).toFile());
        assertThat(checks()).isTrue();
    }

    @Test
    void checksAgainWhenAParentChangesASetting() throws Exception {
        assertThat(checks()).isTrue();
        parameters.put("failOnWarning", "true");
        assertThatThrownBy(this::checks).hasMessageContaining("temples.failOnWarning is true");
    }

    /** Builds once, and says whether the temples were checked. */
    private boolean checks() throws Exception {
        MavenProject project = new MavenProject();
        project.setFile(root.resolve("pom.xml").toFile());
        project.getBuild().setDirectory(root.resolve("target").toString());
        CheckMojo mojo = new CheckMojo(context, wrapped);
        mojo.project = project;
        mojo.execution = new MojoExecution(new Plugin(), "check", "default");
        Map<String, Object> all = new HashMap<>(Map.of(
                "basedir", root.toFile(),
                "sourceDirectory", root.resolve("temples").toFile(),
                "searchBudget", "1000000",
                "failOnWarning", "false",
                "failOnError", "true"));
        all.putAll(parameters);
        for (Map.Entry<String, Object> parameter : all.entrySet()) {
            ReflectionUtils.setVariableValueInObject(mojo, parameter.getKey(), parameter.getValue());
        }
        List<String> log = new ArrayList<>();
        mojo.setLog((Log) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Log.class},
                (proxy, method, given) -> log.add("" + given[0])));
        mojo.execute();
        changed.clear();
        return !log.isEmpty();
    }
}
