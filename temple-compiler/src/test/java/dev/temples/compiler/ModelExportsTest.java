package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The compiler is built on the class path, where nothing tells it of a package that the model does not export. */
class ModelExportsTest {
    @Test
    void theModelExportsAllThatTheCompilerUses() throws IOException {
        URL compiler = Tool.class.getProtectionDomain().getCodeSource().getLocation();
        Set<String> used = new TreeSet<>();
        for (JavaClass type : new ClassFileImporter().importUrl(compiler)) {
            for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
                used.add(dependency.getTargetClass().getPackageName());
            }
        }
        used.removeIf(name -> !name.startsWith("dev.temples") || name.startsWith("dev.temples.compiler"));

        String module = Files.readString(Path.of("../temple-model/src/main/java/module-info.java"));
        assertThat(used).contains("dev.temples.internal");
        for (String name : used) {
            assertThat(module).containsPattern("exports " + name + "( to\\s+temple.compiler)?;");
        }
    }
}
