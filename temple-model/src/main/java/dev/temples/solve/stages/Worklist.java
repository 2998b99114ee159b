package dev.temples.solve.stages;

/** A queue of zones that holds each at most once. */
final class Worklist {
    private final int[] ring;
    private final boolean[] holds;
    private int head;
    private int size;

    Worklist(int zones) {
        ring = new int[zones];
        holds = new boolean[zones];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int zone) {
        if (!holds[zone]) {
            holds[zone] = true;
            ring[(head + size++) % ring.length] = zone;
        }
    }

    int remove() {
        int zone = ring[head];
        head = (head + 1) % ring.length;
        size--;
        holds[zone] = false;
        return zone;
    }
}
