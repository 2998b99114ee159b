package dev.temples.solve;

import dev.temples.model.Position;
import java.util.List;

/**
 * Why a search ended {@linkplain Verdict#UNDECIDED undecided}.
 *
 * @param lack what it ran short of
 * @param places where most of its steps went, the costliest first
 * @param switches the names of the switches on which most went, the costliest first
 */
public record Bottleneck(Lack lack, List<Position> places, List<String> switches) {
    /** What a search can run short of. */
    public enum Lack {
        /** It used up its budget. */
        STEPS,
        /** It stopped early at the memory that its budget allows. A larger budget allows more. */
        MEMORY,
        /** The temple is too large for every method, whatever the budget. */
        METHOD
    }

    /** Copies the lists. */
    public Bottleneck {
        places = List.copyOf(places);
        switches = List.copyOf(switches);
    }
}
