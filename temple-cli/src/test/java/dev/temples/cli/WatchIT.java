package dev.temples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves files in every way that editors do, while the built jar watches them. */
class WatchIT {
    private final BlockingQueue<String> output = new LinkedBlockingQueue<>();
    private Desk desk;
    private Process watch;

    @BeforeEach
    void layTheDesk(@TempDir Path root) throws IOException {
        desk = new Desk(root);
    }

    @AfterEach
    void stop() throws InterruptedException {
        watch.destroyForcibly().waitFor();
    }

    @Test
    void followsATempleThroughHalfSavesRenamesAndALostFolder() throws Exception {
        String trap = Files.readString(Desk.CASES.resolve("layouts/wasted-key.json"));
        Path file = desk.copy("layouts/clean.json", "my temples/a.json");
        desk.copy("dungeons/ring.json", "my temples/ring.json");
        start("watch", "my temples", "--report", "my temples/report");
        await("2 temples pass.");

        Files.writeString(file, trap.substring(0, 200));
        await("a: invalid");
        Files.writeString(file, trap.substring(200), StandardOpenOption.APPEND);
        assertThat(await("wasted-key: softlock")).doesNotContain("ring: ");
        assertThat(desk.folder.resolve("my temples/report/report.json"))
                .content()
                .contains("\"softlock\"");

        Files.move(desk.copy("layouts/clean.json", "my temples/a.json.tmp"), file, REPLACE_EXISTING);
        await("clean: finishable");
        desk.write("my temples/ring.plan.json", "{\"edits\": 3}");
        await("ring.plan.json:[1,");

        Path away = Files.move(file.getParent(), desk.folder.resolve("away"));
        await("does not exist");
        Files.delete(away.resolve("ring.plan.json"));
        Files.move(away, file.getParent());
        await("2 temples pass.");
        desk.copy("layouts/wasted-key.json", "my temples/new/deep/b.json");
        await("1 of 3 temples has errors.");
    }

    @Test
    void followsAMapInAnotherFolderThatIsNotThereYet() throws Exception {
        String legend = Files.readString(Desk.CASES.resolve("maps/crystal-pen.json"));
        desk.write("temples/keep.json", legend.replace("crystal-pen.tmx", "../my maps/keep.tmx"));
        start("watch", "temples/keep.json");
        await("no such file");
        desk.copy("maps/crystal-pen.tmx", "my maps/keep.tmx");
        await(": softlock");
        desk.write("my maps/keep.tmx", "<map");
        await(": invalid");
    }

    @Test
    void slowRepairsStillReachTheLogAndTheReport() throws Exception {
        desk.copy("layouts/clean.json", "a.json");
        start("watch", "--report", "report");
        await("1 temple passes.");
        desk.copy("mechanics-scale/real-1-softlock.json", "a.json");
        String log = await(": softlock");
        desk.copy("layouts/clean.json", "b.json");
        log += await("clean: finishable");
        assertThat(log).containsAnyOf(": repair 1: ", "makes it finishable");
        assertThat(desk.folder.resolve("report/index.html")).content().contains("any one makes it finishable");
    }

    private void start(String... arguments) throws IOException {
        watch = desk.command(arguments).redirectErrorStream(true).start();
        Thread reader = new Thread(() -> watch.inputReader(UTF_8).lines().forEach(output::add));
        reader.setUncaughtExceptionHandler((thread, closed) -> output.add(closed.toString()));
        reader.start();
    }

    /** The whole of the next check's output that has this text. */
    private String await(String text) throws InterruptedException {
        List<String> all = new ArrayList<>();
        StringBuilder check = new StringBuilder();
        while (true) {
            String line = output.poll(Desk.PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(line).as("%s after %s", text, all).isNotNull();
            all.add(line);
            check.append(line).append('\n');
            if (line.endsWith("Watching.")) {
                if (check.indexOf(text) >= 0) {
                    return check.toString();
                }
                check.setLength(0);
            }
        }
    }
}
