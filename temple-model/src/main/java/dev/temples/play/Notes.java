package dev.temples.play;

import dev.temples.play.RunDetails.Place;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What format 3 adds to a run: entries of {@link RunDetails#places} that are no landmarks. They are not new fields, since
 * Jackson would fail on those before an older game could say that the save is too new.
 */
final class Notes {
    /** The run has been won. */
    static final String WON = "run:won";
    /** It holds the {@link LogicHash} of the temple and the hero. */
    static final String LOGIC = "run:logic";
    /** Loot that the hero took, and that a patch has since removed, as its landmark was. */
    static final String GONE = "run:gone";
    /** A switch by its name. It holds which of its states it is in, as {@code 1/2}. */
    static final String STATE = "run:state";

    private Notes() {}

    static boolean isNote(Place place) {
        return place.type().startsWith("run:");
    }

    static List<Place> of(RunDetails details, String type) {
        return details.places().stream()
                .filter(place -> place.type().equals(type))
                .collect(Collectors.toList());
    }

    /** The loot that is gone, of which format 2 has only the ids. */
    static List<Place> gone(RunDetails details) {
        List<Place> gone = of(details, GONE);
        details.removedLoot().forEach(id -> gone.add(new Place(":0,0", id, GONE, "")));
        return gone;
    }

    /** One of the numbers in a text. */
    static int number(String text, String separator, int index) {
        try {
            return Integer.parseInt(text.split(separator, -1)[index]);
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException damaged) {
            throw SaveException.damaged("\"" + text + "\" lacks a number");
        }
    }
}
