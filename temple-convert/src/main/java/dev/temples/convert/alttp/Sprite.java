package dev.temples.convert.alttp;

import dev.temples.compiler.diagnostic.Location;
import java.util.Optional;

/** Anything that moves or can be struck. A boss's screen is not to be trusted: it is counted from its arena's corner. */
record Sprite(String kind, Role role, Screen screen, Optional<String> area, Location location) {
    enum Role {
        ENEMY,
        BOSS,
        SWITCH,
        /** Traps, fairies, statues and all else that is not there to be beaten. */
        SCENERY
    }
}
