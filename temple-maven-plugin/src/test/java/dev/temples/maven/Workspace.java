package dev.temples.maven;

import java.io.File;
import java.lang.reflect.Proxy;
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
import org.sonatype.plexus.build.incremental.ThreadBuildContext;

/** Runs {@code temples:check} as m2e does: incrementally, against a context that keeps values and markers. */
public final class Workspace {
    private final Map<Object, Object> values = new HashMap<>();
    private final Set<File> changed = new HashSet<>();
    private final Map<File, List<String>> markers = new HashMap<>();
    final Map<String, Object> parameters = new HashMap<>();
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
    org.sonatype.plexus.build.incremental.BuildContext wrapped = new ThreadBuildContext();
    private final Path root;

    public Workspace(Path root) {
        this.root = root;
    }

    /** The next build is told that this file or folder has changed. */
    public void saved(String path) {
        changed.add(root.resolve(path).toFile());
    }

    /** Each as its file's name, its line, its severity and its text. */
    public List<String> markers() {
        List<String> all = new ArrayList<>();
        markers.forEach((file, texts) -> texts.forEach(text -> all.add(file.getName() + " " + text)));
        return all;
    }

    /** Builds once, and returns the log, with the failure if there is one. It is empty if nothing was checked. */
    public String build() throws IllegalAccessException {
        MavenProject project = new MavenProject();
        project.setFile(root.resolve("pom.xml").toFile());
        project.getBuild().setDirectory(root.resolve("target").toString());
        CheckMojo mojo = new CheckMojo(context, wrapped);
        mojo.project = project;
        mojo.execution = new MojoExecution(new Plugin(), "check", "default");
        Map<String, Object> all = new HashMap<>(Map.of(
                "basedir", root.toFile(),
                "sourceDirectory", root.resolve("src/main/temples").toFile(),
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
        try {
            mojo.execute();
        } catch (MojoFailureException failure) {
            log.add(failure.getMessage());
        }
        changed.clear();
        return String.join("\n", log);
    }
}
