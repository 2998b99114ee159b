package dev.temples.model;

import java.util.List;

/** What the model itself asks of conditions. */
final class Conditions {
    static final Condition ALWAYS = new Condition.AtLeast(0, List.of());

    private Conditions() {}

    /** Adds the items without which the condition cannot hold, where that is plain from its form. */
    static void addNeededItems(Condition condition, List<Item> items) {
        if (condition instanceof Condition.Has has && !items.contains(has.item())) {
            items.add(has.item());
        } else if (condition instanceof Condition.AtLeast group
                && group.count() == group.parts().size()) {
            for (Condition part : group.parts()) {
                addNeededItems(part, items);
            }
        }
    }
}
