package dev.temples.compiler.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic.Kind;

/**
 * Holds messages back until the last round. After an earlier error javac stops before it has seen the generated
 * classes, and reports every use of them as "cannot find symbol".
 */
final class Messages {
    private final List<Consumer<ProcessingEnvironment>> waiting = new ArrayList<>();

    void add(Kind kind, String text, AnnotationUse use) {
        waiting.add(environment -> use.print(environment, kind, text));
    }

    void note(String text) {
        waiting.add(environment -> environment.getMessager().printMessage(Kind.NOTE, text));
    }

    void print(ProcessingEnvironment environment) {
        waiting.forEach(message -> message.accept(environment));
    }
}
