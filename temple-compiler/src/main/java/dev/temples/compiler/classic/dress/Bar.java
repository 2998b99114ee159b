package dev.temples.compiler.classic.dress;

import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import java.util.EnumSet;
import java.util.Set;

/** What shuts a way. */
enum Bar {
    NONE(Side.DOOR, StairsLock.NONE),
    SMALL_KEY(Side.LOCKED, StairsLock.SMALL),
    BOSS_KEY(Side.MASTERLOCKED, StairsLock.MASTER),
    BOMB(Side.BOMBABLE, StairsLock.NONE);

    /** What a hero with empty hands passes. */
    static final Set<Bar> FREE = EnumSet.of(NONE);
    /** What a hero with the Boss Key passes without spending anything. */
    static final Set<Bar> UNSPENT = EnumSet.of(NONE, BOSS_KEY);

    static final Set<Bar> NO_BOMBS = EnumSet.of(NONE, SMALL_KEY, BOSS_KEY);
    static final Set<Bar> ANY = EnumSet.allOf(Bar.class);

    final Side side;
    final StairsLock stairsLock;

    Bar(Side side, StairsLock stairsLock) {
        this.side = side;
        this.stairsLock = stairsLock;
    }
}
