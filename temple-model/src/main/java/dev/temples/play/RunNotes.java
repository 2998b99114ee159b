package dev.temples.play;

import dev.temples.logic.State;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * What format 3 adds to a run: entries of {@link RunDetails#places} that are no landmarks. They are not new fields, since
 * Jackson would fail on those before an older game could say that the save is too new.
 */
final class RunNotes {
    /** The run has been won. */
    static final String WON = "run:won";
    /** It holds the {@link LogicHash} of the temple and the hero. */
    static final String LOGIC = "run:logic";
    /** Loot that the hero took, and that a patch has since removed, as its landmark was. */
    static final String GONE = "run:gone";
    /** A switch by its name. It holds which of its states it is in, as {@code 1/2}. */
    static final String STATE = "run:state";
    /** An item that the temple names as spent or brought. It holds what {@link Counts} can tell it by. */
    static final String ITEM = "run:item";

    /** It holds how many of a counted item are in hand, and then any dungeon that owns them, whose floor is its cell. */
    static final String COUNT = "run:count";

    /** As a {@link #COUNT}, for what a lock took. The lock's place among the open ones ends the type. */
    static final String PAID = "run:paid-";

    /** The hero's checkpoint, by its thing's id. */
    static final String CHECKPOINT = "run:checkpoint";
    /** It holds the {@link Route} of the hints that the hero is following. */
    static final String ROUTE = "run:route";

    /** In the order written. */
    final List<Place> all = new ArrayList<>();

    RunNotes(RunDetails details) {
        for (Place place : details.places()) {
            if (isNote(place)) {
                all.add(place);
            }
        }
    }

    static boolean isNote(Place place) {
        return place.type().startsWith("run:");
    }

    List<Place> of(String type) {
        List<Place> notes = new ArrayList<>(all);
        notes.removeIf(note -> !note.type().equals(type));
        return notes;
    }

    boolean has(String type) {
        return !of(type).isEmpty();
    }

    /** The notes on a run. */
    static List<Place> on(Progress progress) {
        Hero hero = progress.hero;
        Temple temple = hero.temple();
        State state = GraphMoves.state(hero);
        TempleGraph logic = World.of(temple).logic();
        List<Place> notes = new ArrayList<>(progress.gone);
        if (progress.won) {
            notes.add(new Place("", "", WON, ""));
        }
        List<Switch> switches = temple.mechanics().switches();
        for (int i = 0; i < switches.size(); i++) {
            notes.add(new Place("", switches.get(i).name(), STATE, state.stateOf(i) + "/" + state.graph.switches[i]));
        }
        notes.addAll(Counts.notes(hero));
        logic.checkpoints().of(state).ifPresent(it -> notes.add(new Place("", it.id(), CHECKPOINT, "")));
        progress.route.text(state).ifPresent(text -> notes.add(new Place("", "", ROUTE, text)));
        return notes;
    }

    /** The loot that is gone, of which format 2 has only the ids. */
    List<Place> gone(RunDetails details) {
        List<Place> gone = of(GONE);
        details.removedLoot().forEach(id -> gone.add(new Place(":0,0", id, GONE, "")));
        return gone;
    }

    /** One of the numbers in a text. */
    static int number(String text, String separator, int index) {
        try {
            return Math.max(0, Integer.parseInt(text.split(separator, -1)[index]));
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException damaged) {
            throw SaveException.damaged("\"" + text + "\" lacks a number");
        }
    }
}
