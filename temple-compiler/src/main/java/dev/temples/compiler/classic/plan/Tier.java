package dev.temples.compiler.classic.plan;

import dev.temples.model.Keyword;

/** A kind of must-clear room, with the band of difficulties that suits it. */
public enum Tier implements Keyword {
    MONSTER(1, 2),
    MINIBOSS(3, 5),
    BOSS(8, 13);

    public final int easiest;
    public final int hardest;

    Tier(int easiest, int hardest) {
        this.easiest = easiest;
        this.hardest = hardest;
    }
}
