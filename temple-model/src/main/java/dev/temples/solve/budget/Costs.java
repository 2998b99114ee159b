package dev.temples.solve.budget;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The steps that went into each place and each switch. Reductions keep their numbers, so these are the temple's. */
public final class Costs {
    /** What a search is working on: a place, or a negative number, and any switches. */
    record Subject(int place, BitSet switches) {}

    /** What costs this many times less than the costliest is not worth naming. */
    private static final int TOO_CHEAP = 4;

    private final Map<Integer, Long> ofPlace = new TreeMap<>();
    private final Map<Integer, Long> ofSwitch = new TreeMap<>();

    /** The costliest of the places with numbers below a limit, most first. */
    public List<Integer> places(int below, int most) {
        return costliest(ofPlace, below, most);
    }

    /** The same of the switches. */
    public List<Integer> switches(int below, int most) {
        return costliest(ofSwitch, below, most);
    }

    void add(Subject subject, long steps) {
        if (subject.place >= 0) {
            ofPlace.put(subject.place, ofPlace.getOrDefault(subject.place, 0L) + steps);
        }
        for (int i = subject.switches.nextSetBit(0); i >= 0; i = subject.switches.nextSetBit(i + 1)) {
            ofSwitch.put(i, ofSwitch.getOrDefault(i, 0L) + steps);
        }
    }

    private static List<Integer> costliest(Map<Integer, Long> steps, int below, int most) {
        List<Map.Entry<Integer, Long>> entries = new ArrayList<>(steps.entrySet());
        entries.removeIf(entry -> entry.getKey() >= below);
        entries.sort((one, other) -> Long.compare(other.getValue(), one.getValue()));
        List<Integer> costliest = new ArrayList<>();
        for (Map.Entry<Integer, Long> entry : entries.subList(0, Math.min(most, entries.size()))) {
            if (entry.getValue() * TOO_CHEAP > entries.get(0).getValue()) {
                costliest.add(entry.getKey());
            }
        }
        return costliest;
    }
}
