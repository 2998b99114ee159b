package dev.temples.logic;

import java.util.BitSet;

/** The rules of one spent item. */
public final class Stock {
    /** The {@link #max} of an item that has none. */
    public static final int NO_MAX = State.UNLIMITED - 1;
    /** An item with no max that cannot be wasted. */
    public static final Stock PLAIN = new Stock(NO_MAX, new BitSet());

    /** The most that the hero can hold. What is handed out beyond it is lost. */
    public final int max;
    /** The places in which the hero may use one up for nothing. */
    public final BitSet wastedIn;

    public Stock(int max, BitSet wastedIn) {
        this.max = max;
        this.wastedIn = wastedIn;
    }
}
