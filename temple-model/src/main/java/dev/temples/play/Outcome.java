package dev.temples.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What came of an action: {@link Done} with its events, or {@link Refused}, which changes nothing. */
public sealed interface Outcome {
    /** What happened, in order; nothing if the action was refused. */
    List<Event> events();

    /** Why the action was refused; empty if it was done. */
    Optional<Reason> refusal();

    /** English for the player: a line for each event, or the refusal's sentence. */
    String text();

    /** Whether the action was done. */
    default boolean isDone() {
        return refusal().isEmpty();
    }

    /** An action that was done. */
    record Done(List<Event> events) implements Outcome {
        /** Copies the list. */
        public Done {
            events = List.copyOf(events);
        }

        @Override
        public Optional<Reason> refusal() {
            return Optional.empty();
        }

        @Override
        public String text() {
            return events.stream().map(Event::text).collect(Collectors.joining("\n"));
        }
    }

    /** An action that was refused. */
    record Refused(Reason reason, String text) implements Outcome {
        @Override
        public List<Event> events() {
            return List.of();
        }

        @Override
        public Optional<Reason> refusal() {
            return Optional.of(reason);
        }
    }
}
