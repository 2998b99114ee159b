package dev.temples.solve.zones;

import org.jspecify.annotations.Nullable;

/** A move on a {@link ZoneGraph}. */
public sealed interface ZoneStep {
    /** The place in which the hero stands to take it. */
    int fromPlace();

    /** The stash that it takes, unless that is gone. */
    default @Nullable Stash stash(ZoneGraph graph) {
        if (this instanceof Go go) {
            return graph.automatic[go.edge().to];
        }
        return this instanceof Open open ? open.edge().purchase : ((Take) this).stash();
    }

    record Go(Edge edge) implements ZoneStep {
        @Override
        public int fromPlace() {
            return edge.fromPlace;
        }
    }

    record Open(Edge edge) implements ZoneStep {
        @Override
        public int fromPlace() {
            return edge.fromPlace;
        }
    }

    record Take(Stash stash) implements ZoneStep {
        @Override
        public int fromPlace() {
            return stash.place;
        }
    }
}
