package dev.temples.compiler.report;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** A headless Chromium with one tab, driven through its DevTools socket on loopback. */
final class Chromium {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_SECONDS = 120;

    private final Process process;
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final List<JsonNode> events = new ArrayList<>();
    private WebSocket socket;
    private String tab;
    private int calls;

    private Chromium(Process process) {
        this.process = process;
    }

    static Optional<Path> onPath() {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, "chromium"))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
    }

    static Chromium start(Path executable, Path profile) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                executable.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        Path log = profile.resolve("chromium.log");
        ProcessBuilder launcher =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        launcher.environment().put("TMPDIR", profile.toString());
        Chromium browser = new Chromium(launcher.start());
        try {
            browser.connect(profile.resolve("DevToolsActivePort"), log);
            return browser;
        } catch (Exception | AssertionError e) {
            browser.stop();
            throw e;
        }
    }

    private void connect(Path portFile, Path log) throws Exception {
        List<String> address = List.of();
        for (int tries = 0; address.size() < 2; tries++) {
            if (!process.isAlive() || tries > PATIENCE_SECONDS * 20) {
                throw new IOException("Chromium did not start:\n" + Files.readString(log));
            }
            Thread.sleep(50);
            address = Files.exists(portFile) ? Files.readAllLines(portFile) : address;
        }
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + address.get(0) + address.get(1)), new Listener())
                .get(PATIENCE_SECONDS, SECONDS);
        String target = call("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .asText();
        tab = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asText();
        for (String domain : List.of("Page", "Runtime", "Log")) {
            call(domain + ".enable", Map.of());
        }
    }

    void open(Path page, int width, int height) throws Exception {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        events.clear();
        call("Page.navigate", Map.of("url", page.toUri().toString()));
        while (events("Page.loadEventFired").isEmpty()) {
            events.add(receive());
        }
    }

    /** The value of a JavaScript expression, once the page has drawn what earlier input caused. */
    JsonNode evaluate(String expression) throws Exception {
        String later =
                "new Promise(done => requestAnimationFrame(() => setTimeout(done))).then(() => " + expression + ")";
        JsonNode answer =
                call("Runtime.evaluate", Map.of("expression", later, "returnByValue", true, "awaitPromise", true));
        assertThat(answer.get("exceptionDetails")).as(expression).isNull();
        return answer.at("/result/value");
    }

    /** The text of each visible element that a selector matches. */
    List<String> texts(String selector) throws Exception {
        List<String> texts = new ArrayList<>();
        evaluate(visible(selector, "") + ".map(node => node.innerText ?? node.querySelector('title').textContent)")
                .forEach(text -> texts.add(text.asText()));
        return texts;
    }

    /** Clicks with the mouse on the first visible element that a selector matches and that holds this text. */
    void click(String selector, String text) throws Exception {
        JsonNode box = evaluate("(node => (node.scrollIntoView({block: 'nearest', inline: 'nearest'}), "
                + "node.getBoundingClientRect().toJSON()))(" + visible(selector, text) + "[0])");
        double x = box.get("x").asDouble() + box.get("width").asDouble() / 2;
        double y = box.get("y").asDouble() + box.get("height").asDouble() / 2;
        for (String type : List.of("mousePressed", "mouseReleased")) {
            call("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    void press(String key) throws Exception {
        for (String type : List.of("keyDown", "keyUp")) {
            call("Input.dispatchKeyEvent", Map.of("type", type, "key", key));
        }
    }

    /** Uncaught exceptions, and whatever the browser logged, such as a refused request. */
    List<JsonNode> complaints() {
        List<JsonNode> complaints = new ArrayList<>(events("Runtime.exceptionThrown"));
        complaints.addAll(events("Log.entryAdded"));
        return complaints;
    }

    private static String visible(String selector, String text) throws IOException {
        return "[...document.querySelectorAll(" + JSON.writeValueAsString(selector) + ")].filter(node => "
                + "node.getBoundingClientRect().width > 0 && node.textContent.includes("
                + JSON.writeValueAsString(text) + "))";
    }

    private List<JsonNode> events(String method) {
        return events.stream()
                .filter(event -> event.path("method").asText().equals(method))
                .toList();
    }

    private JsonNode call(String method, Map<String, Object> parameters) throws Exception {
        var request =
                JSON.createObjectNode().put("id", ++calls).put("method", method).putPOJO("params", parameters);
        if (tab != null) {
            request.put("sessionId", tab);
        }
        socket.sendText(JSON.writeValueAsString(request), true).get(PATIENCE_SECONDS, SECONDS);
        JsonNode message = receive();
        while (message.path("id").asInt() != calls) {
            events.add(message);
            message = receive();
        }
        assertThat(message.get("error")).as(method).isNull();
        return message.get("result");
    }

    private JsonNode receive() throws Exception {
        String message = inbox.poll(PATIENCE_SECONDS, SECONDS);
        assertThat(message).as("an answer from Chromium").isNotNull();
        return JSON.readTree(message);
    }

    /** Ends the browser's own children too, which would otherwise go on writing to the profile. */
    void stop() throws InterruptedException {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        if (!process.waitFor(PATIENCE_SECONDS, SECONDS)) {
            process.destroyForcibly();
        }
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                inbox.add(message.toString());
                message.setLength(0);
            }
            from.request(1);
            return null;
        }
    }
}
