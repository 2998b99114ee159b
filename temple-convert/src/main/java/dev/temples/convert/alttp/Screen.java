package dev.temples.convert.alttp;

import dev.temples.compiler.json.Keywords;

/** A quarter of a supertile, on the one grid that holds all 16 columns of supertiles. */
record Screen(int row, int col) implements Comparable<Screen> {
    static final int LAST_SUPERTILE = 0x13f;

    static final Keywords<Integer> QUADRANTS = Keywords.word("north-west", 0)
            .and("north-east", 1)
            .and("south-west", 2)
            .and("south-east", 3);

    static Screen of(int supertile, boolean south, boolean east) {
        return new Screen((supertile >> 4) * 2 + (south ? 1 : 0), (supertile & 0xf) * 2 + (east ? 1 : 0));
    }

    static Screen of(int supertile, int quadrant) {
        return of(supertile, quadrant >= 2, quadrant % 2 == 1);
    }

    int supertile() {
        return (row / 2) << 4 | (col / 2);
    }

    int quadrant() {
        return (row % 2) * 2 + col % 2;
    }

    String quadrantName() {
        return QUADRANTS.words().get(quadrant());
    }

    int distanceTo(Screen other) {
        return Math.abs(row - other.row) + Math.abs(col - other.col);
    }

    @Override
    public int compareTo(Screen other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(col, other.col);
    }
}
