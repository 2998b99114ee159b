package dev.temples.compiler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Generated sources, compiled as strictly as javac can against the model alone, in a fresh class loader. */
final class CompiledGame implements AutoCloseable {
    static final String PACKAGE = "game";

    private final URLClassLoader loader;

    CompiledGame(Path classes) throws IOException {
        loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Temple.class.getClassLoader());
    }

    /** Every file of a package with these temples. */
    static List<JavaSource> sources(List<SourcedTemple> temples, Diagnostics diagnostics) {
        List<SourcedTemple> eligible = JavaGenerator.eligible(temples, diagnostics);
        List<JavaSource> sources = new ArrayList<>();
        eligible.forEach(temple -> sources.addAll(JavaGenerator.sources(PACKAGE, temple)));
        sources.add(JavaGenerator.index(PACKAGE, eligible));
        return sources;
    }

    static CompiledGame of(Path folder, List<SourcedTemple> temples, JavaSource... handWritten) throws Exception {
        Diagnostics diagnostics = new Diagnostics();
        List<JavaSource> sources = sources(temples, diagnostics);
        assertThat(diagnostics.all()).isEmpty();
        sources.addAll(List.of(handWritten));
        return compile(Files.createDirectories(folder), sources);
    }

    /** Compiles as US-ASCII, which refuses any other byte and so stands for every encoding. */
    static CompiledGame compile(Path folder, List<JavaSource> sources) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-d", folder.toString(), "-encoding", "US-ASCII"));
        arguments.addAll(List.of("-cp", modelPath(), "-proc:none", "-Xlint:all", "-Werror"));
        arguments.addAll(List.of("-Xdoclint:all/protected", "-Xdoclint:syntax/private"));
        arguments.addAll(write(folder, sources));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(log.toString(StandardCharsets.UTF_8)).isEmpty();
        assertThat(status).isZero();
        return new CompiledGame(folder);
    }

    /** The same temples as Eclipse compiles them. */
    static CompiledGame inEclipse(Path folder, List<SourcedTemple> temples) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-17", "-proc:none", "-d", folder.toString()));
        arguments.addAll(List.of("-cp", modelPath()));
        arguments.addAll(write(folder, sources(temples, new Diagnostics())));
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log);
        boolean compiled = BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null);
        assertThat(log.toString()).isEmpty();
        assertThat(compiled).isTrue();
        return new CompiledGame(folder);
    }

    private static String modelPath() throws URISyntaxException {
        URL model = Temple.class.getProtectionDomain().getCodeSource().getLocation();
        return Path.of(model.toURI()).toString();
    }

    private static List<String> write(Path folder, List<JavaSource> sources) throws IOException {
        List<String> files = new ArrayList<>();
        for (JavaSource source : sources) {
            Path file = folder.resolve(source.path());
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, source.text()).toString());
        }
        return files;
    }

    Class<?> type(String simpleName) throws ClassNotFoundException {
        return Class.forName(PACKAGE + "." + simpleName, true, loader);
    }

    Object field(String simpleName, String field) throws ReflectiveOperationException {
        return type(simpleName).getField(field).get(null);
    }

    Object call(String simpleName, String method) throws ReflectiveOperationException {
        return type(simpleName).getMethod(method).invoke(null);
    }

    /** Asserts that the generated temple is the source's, and that each constant leads to its room and back. */
    void assertHolds(SourcedTemple source) throws ReflectiveOperationException {
        Temple expected = source.temple();
        Temple actual = (Temple) field(ClassNames.templeClass(expected.id()), "TEMPLE");
        assertThat(actual).isEqualTo(expected);
        Class<?> rooms = type(ClassNames.roomEnum(expected.id()));
        RoomConstants names = RoomConstants.of(source);
        assertThat((Object[]) rooms.getMethod("values").invoke(null)).hasSameSizeAs(expected.rooms());
        for (Room room : expected.rooms()) {
            Object constant = rooms.getField(names.name(room.position())).get(null);
            assertThat(rooms.getMethod("position").invoke(constant)).isEqualTo(room.position());
            assertThat(rooms.getMethod("of", Room.class).invoke(null, room)).isSameAs(constant);
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
