package dev.temples.benchmarks;

/** The shapes of generated temples. Each figure is a share of the locks, in percent. */
enum Family {
    /** A hall with a locked room on each side. */
    WINGS(0, 0, 0, Integer.MAX_VALUE),
    /** Locks on a tree. */
    TREE(0, 0, 0, Integer.MAX_VALUE),
    /** A tree whose branches are joined by more locks. */
    LOOPS(28, 0, 0, Integer.MAX_VALUE),
    /** Floors of ten locks, with warps to each floor's start and a pit to the next. */
    TOWER(15, 0, 0, 10),
    /** Loops with cracked walls among the locks, three item gates and one-way locks. */
    MIXED(15, 20, 3, Integer.MAX_VALUE);

    final int loops;
    final int cracks;
    final int gates;
    final int locksAFloor;

    Family(int loops, int cracks, int gates, int locksAFloor) {
        this.loops = loops;
        this.cracks = cracks;
        this.gates = gates;
        this.locksAFloor = locksAFloor;
    }
}
