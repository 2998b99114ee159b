package dev.temples.compiler.report.draw;

import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.moves.Move;
import dev.temples.world.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All that the report needs of a temple's geometry, which is rooms in a grid or an editor's map. */
public interface Atlas {
    /** The floors from the bottom up, or a map's levels in their order. */
    List<String> floorNames();

    /** Whether its floors are those of a layout, which lie one above another. */
    boolean isLayout();

    /** Draws every floor, with the fatal move of each losing play. */
    List<FloorMap> draw(List<Play> plays, Badges badges, Spots spots);

    /** Once drawn: where the hero is at the start, and then during each of a play's steps. See {@code player.js}. */
    List<JsonTree> course(Play play);

    /** Once drawn: the floor's number, x and y of a position that is more exact than a place; else empty. */
    List<Integer> pin(Position position);

    /** The length of the hero's step in a drawing; 0 if the hero goes from room to room. */
    int stride();

    /** The width, height and corner radius of the hero's body in a drawing; empty if the hero has none. */
    List<Double> body();

    /** The floor of a losing play's last move in ASCII, if it can be read. What its marks mean is added to the legend. */
    List<String> sketch(Play play, Set<String> legend);

    /** Where a play begins, such as {@code in Porch, 1F (1,0)}. */
    String start();

    /** The place that holds a position; -1 for none. */
    int placeAt(Position position);

    /** Whether the hero only passes over a place, as over stairs or a ledge. */
    boolean isPassedOver(Place place);

    /** The start of a place's card: its {@code title} and {@code type}. What else is known of it goes among the facts. */
    JsonTree card(Place place, Map<String, String> facts);

    /** A title and a few more words for these places, which are entered by a way or else hold the start. */
    List<String> nameOf(List<Place> places, Optional<Passage> entry);

    /** Adds to a move's entry in {@code report.json} where it is made. */
    void locate(Move move, JsonTree entry);
}
