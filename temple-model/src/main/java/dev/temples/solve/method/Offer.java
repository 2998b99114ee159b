package dev.temples.solve.method;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import java.util.ArrayList;
import java.util.List;

/** An action that a zone offers, other than walking about in it. */
public final class Offer {
    public static final int ANYWHERE = -1;

    public final Action action;
    /** Where in the zone it is made, or {@link #ANYWHERE}. */
    public final int place;
    /** The zone in which it leaves the hero. */
    public final int to;

    public final Requirement needs;
    /** What it sets off. For taking, that is the pickup. */
    public final Effect[] effects;

    private Offer(Action action, int place, int to, Requirement needs, Effect[] effects) {
        this.action = action;
        this.place = place;
        this.to = to;
        this.needs = needs;
        this.effects = effects;
    }

    /** Taking a pickup in a place of a zone. */
    public static Offer taking(LogicGraph graph, int pickup, int place, int zone) {
        return new Offer(
                Action.take(pickup), place, zone, graph.pickups[pickup].needs, new Effect[] {Effect.take(pickup)});
    }

    /** For each zone, what it offers. */
    public static List<List<Offer>> byZone(LogicGraph graph, Zones zones) {
        List<List<Offer>> offers = new ArrayList<>();
        for (int zone = 0; zone < zones.count; zone++) {
            offers.add(new ArrayList<>());
        }
        for (int place = 0; place < graph.places; place++) {
            int zone = zones.of(place);
            List<Offer> here = offers.get(zone);
            for (int i : graph.pickupsAt(place)) {
                here.add(taking(graph, i, place, zone));
            }
            for (int i : graph.triggersAt(place)) {
                here.add(new Offer(Action.trigger(i), place, zone, graph.triggers[i].needs, graph.triggers[i].effects));
            }
            for (int i : graph.locksAt(place)) {
                here.add(new Offer(Action.open(i), place, zone, Requirement.ALWAYS, Effect.NONE));
            }
            for (int i : graph.waysFrom(place)) {
                Way way = graph.ways[i];
                if (!zones.isInside(way)) {
                    here.add(new Offer(Action.go(i), place, zones.of(way.to), way.needs, way.effects));
                }
            }
        }
        if (graph.start.restart != null) {
            Offer restart = new Offer(
                    Action.RESTART, ANYWHERE, zones.of(graph.start.place), Requirement.ALWAYS, graph.start.restart);
            for (List<Offer> here : offers) {
                here.add(restart);
            }
        }
        return offers;
    }
}
