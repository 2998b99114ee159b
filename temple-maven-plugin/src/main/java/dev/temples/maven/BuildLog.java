package dev.temples.maven;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Message;
import java.util.List;
import org.apache.maven.plugin.logging.Log;

/** A compilation as Maven's log shows it. */
final class BuildLog {
    private BuildLog() {}

    static void print(Compilation compilation, Log log) {
        print(compilation.messages(), log);
        compilation.ownKeysHint().ifPresent(log::warn);
    }

    static void print(List<Message> messages, Log log) {
        for (Message message : messages) {
            switch (message.kind()) {
                case PASSED, FAILED -> log.info(message.toString());
                case WARNING -> log.warn(message.toString());
                case ERROR -> log.error(message.toString());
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
