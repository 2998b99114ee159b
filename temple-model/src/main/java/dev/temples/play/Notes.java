package dev.temples.play;

import dev.temples.internal.Spaces;
import dev.temples.logic.State;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.moves.Snapshot;
import dev.temples.play.RunDetails.Place;
import dev.temples.world.ScopedItem;
import dev.temples.world.TempleGraph;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
    /** It holds how many of a counted item are in hand. Its cell is a floor of the dungeon that owns them, if one does. */
    static final String COUNT = "run:count";
    /** The hero's checkpoint, by its thing's id. */
    static final String CHECKPOINT = "run:checkpoint";
    /** It holds the {@link Route} of the hints that the hero is following. */
    static final String ROUTE = "run:route";

    private Notes() {}

    static boolean isNote(Place place) {
        return place.type().startsWith("run:");
    }

    static List<Place> of(RunDetails details, String type) {
        return details.places().stream()
                .filter(place -> place.type().equals(type))
                .collect(Collectors.toList());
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
        for (int i = 0; i < state.graph.spentItems; i++) {
            ScopedItem item = logic.spentItems().get(i);
            Optional<String> floor = item.dungeon().isEmpty()
                    ? Optional.of("")
                    : temple.mechanics().dungeons().stream()
                            .filter(it -> it.name().equals(item.dungeon().get()))
                            .flatMap(it -> it.floors().stream())
                            .findFirst();
            if (state.graph.isCounted(i) && floor.isPresent()) {
                notes.add(new Place(floor.get(), item.item().name(), COUNT, Integer.toString(state.spent(i))));
            }
        }
        logic.checkpoints().of(state).ifPresent(it -> notes.add(new Place("", it.id(), CHECKPOINT, "")));
        progress.route.text(state).ifPresent(text -> notes.add(new Place("", "", ROUTE, text)));
        return notes;
    }

    /** The saved counts that a temple has a use for, given the name that each floor has there. */
    static List<Snapshot.Count> counts(RunDetails details, Temple temple, Function<String, Optional<String>> floors) {
        Map<ScopedItem, Integer> counts = new LinkedHashMap<>();
        for (Place note : of(details, COUNT)) {
            Optional<String> floor = note.cell().isEmpty() ? Optional.of("") : floors.apply(note.cell());
            if (floor.isPresent() && !Spaces.isBlank(note.identity()) && temple.spends(Item.of(note.identity()))) {
                ScopedItem item = ScopedItem.at(temple, new Position(floor.get(), 0, 0), Item.of(note.identity()));
                counts.merge(item, number(note.holds(), " ", 0), Integer::sum);
            }
        }
        List<Snapshot.Count> held = new ArrayList<>();
        counts.forEach((item, count) -> held.add(new Snapshot.Count(item.item(), item.dungeon(), count)));
        return held;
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
            return Math.max(0, Integer.parseInt(text.split(separator, -1)[index]));
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException damaged) {
            throw SaveException.damaged("\"" + text + "\" lacks a number");
        }
    }
}
