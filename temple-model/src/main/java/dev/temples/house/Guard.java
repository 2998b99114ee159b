package dev.temples.house;

/** The sealed room behind which the van's key lies. */
enum Guard {
    KITCHEN("kitchen", "Kitchen"),
    GARAGE("garage", "Garage"),
    PILE("packing-pile", "Packing pile");

    final String id;
    final String title;

    Guard(String id, String title) {
        this.id = id;
        this.title = title;
    }
}
