package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.temples.compiler.source.CheckedTemple;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** The page in the {@code chromium} on the path. All tests share one browser, and each fails on a script error. */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    static final int DESKTOP = 1400;
    static final int PHONE = 360;

    /** Selenium warns that it has no typed DevTools client for this browser, which nothing here uses. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static final String VISIBLE = """
            [...document.querySelectorAll(arguments[0])]
              .filter(node => node.checkVisibility() && node.textContent.includes(arguments[1]))""";

    private @Nullable Session session;

    private record Session(ChromeDriver driver, Path page) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            driver.quit();
            Files.delete(page);
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        boolean installed =
                onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
        assumeTrue(installed || "true".equals(System.getenv("CI")), "chromium or chromedriver is not on the path");
        assertThat(installed)
                .as("chromium and chromedriver on the path, which CI=true requires")
                .isTrue();
        session = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Session.class, key -> start(), Session.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (session != null) {
            assertThat(driver().manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        }
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    /** With both programs named, Selenium neither downloads a driver nor reports its use. */
    private static Session start() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium").orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--no-first-run", "--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-sync", "--disable-smooth-scrolling");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                .withTimeout(Duration.ofMinutes(2))
                .build();
        try {
            return new Session(new ChromeDriver(service, options), Files.createTempFile("temples", ".html"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ChromeDriver driver() {
        return Objects.requireNonNull(session).driver();
    }

    void open(CheckedTemple... temples) throws IOException {
        open(Samples.files(temples), DESKTOP);
    }

    void open(Map<String, String> files, int width) throws IOException {
        Files.writeString(Objects.requireNonNull(session).page(), files.get(Reports.INDEX));
        driver().executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of(
                                "width",
                                width,
                                "height",
                                width == PHONE ? 740 : 900,
                                "deviceScaleFactor",
                                1,
                                "mobile",
                                false));
        arriveAt("");
    }

    /** Loads the page anew, as someone does who was sent an address with this ending. */
    void arriveAt(String fragment) {
        driver().get("about:blank");
        driver().get(Objects.requireNonNull(session).page().toUri() + fragment);
    }

    String fragment() {
        return (String) evaluate("location.hash");
    }

    /** The value of a JavaScript expression, once the page has drawn what earlier input caused. */
    Object evaluate(String expression, Object... arguments) {
        String script = "return new Promise(done => requestAnimationFrame(() => setTimeout(done))).then(() => "
                + expression + ")";
        return Objects.requireNonNull(driver().executeScript(script, arguments), expression);
    }

    int number(String expression) {
        return ((Number) evaluate(expression)).intValue();
    }

    /** The text of each visible element that a selector matches; in a drawing, its tooltip. */
    List<String> texts(String selector) {
        String text = ".map(node => node.innerText ?? (node.querySelector('title') ?? node).textContent)";
        return ((List<?>) evaluate(VISIBLE + text, selector, ""))
                .stream().map(String.class::cast).toList();
    }

    /** The first visible element that a selector matches and that holds this text. */
    WebElement find(String selector, String text) {
        List<?> found = (List<?>) evaluate(VISIBLE + ".slice(0, 1)", selector, text);
        assertThat(found).as("%s with \"%s\"", selector, text).isNotEmpty();
        return (WebElement) found.get(0);
    }

    /** Waits for what the page does in the background. */
    void await(String selector, String text) {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (evaluate(VISIBLE + ".length > 0", selector, text).equals(false)) {
            assertThat(System.nanoTime())
                    .as("waiting for %s with \"%s\"", selector, text)
                    .isLessThan(deadline);
        }
    }

    void click(String selector, String text) {
        WebElement target = find(selector, text);
        driver().executeScript("arguments[0].scrollIntoView({block: 'nearest', inline: 'nearest'})", target);
        actions().click(target).perform();
    }

    void click(String selector) {
        click(selector, "");
    }

    void press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    Actions actions() {
        return new Actions(driver(), Duration.ZERO);
    }

    /** Whether the element lies in the window, with nothing over its middle. */
    boolean shows(String selector, String text) {
        return (Boolean) evaluate("""
                (box => box.top >= -1 && box.bottom <= innerHeight + 1 && box.left >= -1 && box.right <= innerWidth + 1
                  && arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
                )(arguments[0].getBoundingClientRect())""", find(selector, text));
    }
}
