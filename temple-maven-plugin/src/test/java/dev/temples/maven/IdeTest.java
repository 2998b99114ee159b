package dev.temples.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.Settings;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.files.SourceFile;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.codehaus.plexus.build.BuildContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;
import org.sonatype.plexus.build.incremental.ThreadBuildContext;

class IdeTest {
    private final List<String> calls = new ArrayList<>();
    private final BuildContext context = (BuildContext) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {BuildContext.class}, (proxy, method, arguments) -> {
                calls.add(method.getName() + Arrays.toString(arguments));
                return null;
            });

    @TempDir
    Path root;

    @Test
    void replacesTheMarkersOnTheJson() throws Exception {
        new Ide(context, new ThreadBuildContext()).mark(badTemple(), root);

        Path file = root.resolve("a.json");
        assertThat(calls).hasSize(2).startsWith("removeMessages[" + file + "]");
        assertThat(calls.get(1))
                .startsWith("addMessage[" + file + ", 2, ")
                .contains("entrnce")
                .endsWith(BuildContext.SEVERITY_ERROR + ", null]");
    }

    @Test
    void addsNoSecondLineToACommandLineBuild() throws Exception {
        new Ide(context, new DefaultBuildContext()).mark(badTemple(), root);
        assertThat(calls).isEmpty();
    }

    private Compilation badTemple() throws Exception {
        Path file = Files.writeString(
                root.resolve("a.json"), "{\"maze\": [[\"a\"]],\n\"rooms\": {\"a\": {\"type\": \"entrnce\"}}}");
        Request.Group group = new Request.Group(List.of(new SourceFile(file, List.of())), Optional.empty());
        return TempleCompiler.compile(new Request(root, List.of(group), Settings.DEFAULT, Tool.MAVEN));
    }
}
