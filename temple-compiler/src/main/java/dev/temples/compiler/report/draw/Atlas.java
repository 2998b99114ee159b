package dev.temples.compiler.report.draw;

import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.moves.Move;
import dev.temples.world.Place;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the report needs of a temple's geometry, which is rooms in a grid or an editor's map. */
public interface Atlas {
    /**
     * A temple's floors, drawn.
     *
     * @param style their classes in the page
     * @param stacked whether they lie one above another, and so are listed from the last
     * @param courses one for each play
     */
    record Maps(List<FloorMap> floors, String style, boolean stacked, List<Course> courses) {}

    /**
     * How the page moves the hero through a play. See {@code player.js}.
     *
     * @param start such as {@code in Porch, 1F (1,0)}
     * @param steps where the hero is at the start, and then during each step
     * @param stride the length of the hero's step in a drawing; 0 if the hero goes from room to room
     * @param body the width, height and corner radius of the hero's body in a drawing; empty if the hero has none
     */
    record Course(String start, List<JsonTree> steps, int stride, List<Double> body) {}

    /**
     * What some places are called together.
     *
     * @param aside a few more words
     * @param whole the title to use where there is no room for those
     */
    record Name(String title, String aside, String whole) {}

    /** The floors from the bottom up, or a map's levels in their order. */
    List<String> floorNames();

    /** Draws every floor, with the fatal move of each losing play. */
    Maps draw(List<Play> plays, Badges badges, Spots spots);

    /** The floor's number, x and y of a position that is more exact than a place; else empty. */
    List<Integer> pin(Position position);

    /** The floor of a losing play's last move in ASCII, if it can be read. What its marks mean is added to the legend. */
    List<String> sketch(Play play, Set<String> legend);

    /** The place that holds a position; -1 for none. */
    int placeAt(Position position);

    /** Whether the hero only passes over a place, as over stairs or a ledge. */
    boolean isPassedOver(Place place);

    /** The start of each place's card. */
    List<Card> cards();

    /** The name of these places, which are entered by a way or else hold the start. */
    Name nameOf(List<Place> places, @Nullable Passage entry);

    /** Adds to a move's entry in {@code report.json} where it is made. */
    void locate(Move move, JsonTree entry);
}
