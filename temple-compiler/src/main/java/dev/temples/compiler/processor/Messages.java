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
    private final List<Consumer<ProcessingEnvironment>> early = new ArrayList<>();

    /**
     * An error that leaves classes ungenerated. The compiler lists every use of them before any error of ours, so it is
     * also a warning at the head of the log.
     */
    void addLeading(String text, AnnotationUse use) {
        early.add(environment -> use.print(environment, Kind.MANDATORY_WARNING, text));
        add(Kind.ERROR, text, use);
    }

    void add(Kind kind, String text, AnnotationUse use) {
        waiting.add(environment -> use.print(environment, kind, text));
    }

    void note(String text) {
        waiting.add(environment -> environment.getMessager().printMessage(Kind.NOTE, text));
    }

    /** Prints what is due at the end of this round. */
    void print(ProcessingEnvironment environment, boolean lastRound) {
        (lastRound ? waiting : early).forEach(message -> message.accept(environment));
        early.clear();
    }
}
