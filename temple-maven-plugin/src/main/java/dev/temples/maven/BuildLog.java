package dev.temples.maven;

import dev.temples.audit.Severity;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.pipeline.FileOutcome;
import java.util.List;
import org.apache.maven.plugin.logging.Log;

/** A compilation as Maven's log shows it. */
final class BuildLog {
    private BuildLog() {}

    static void print(Compilation compilation, Log log) {
        for (FileOutcome outcome : compilation.outcomes()) {
            log.info(outcome.summary());
            print(outcome.diagnostics(), log);
        }
        compilation.ownKeysHint().ifPresent(log::warn);
    }

    static void print(List<Diagnostic> diagnostics, Log log) {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.severity() == Severity.ERROR) {
                log.error(diagnostic.toString());
            } else {
                log.warn(diagnostic.toString());
            }
        }
    }

    static void shout(String text, Log log) {
        String rule = "*".repeat(72);
        log.error(rule);
        log.error(text);
        log.error(rule);
    }
}
