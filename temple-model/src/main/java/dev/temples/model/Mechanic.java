package dev.temples.model;

import java.util.EnumSet;
import java.util.Set;

/** Something that a temple can use beyond small keys, Bombs and single kept items. */
public enum Mechanic {
    MAP("map"),
    GOAL("goal"),
    SWITCHES("switches"),
    SPENT("spent"),
    BRINGS("brings"),
    MAY_BRING("mayBring"),
    RESTART("restart"),
    PASSAGES("passages"),
    CONDITIONS("conditions"),
    ONE_WAY("one-way"),
    SHORTCUT("shortcut"),
    ITEM_LOCKS("item locks"),
    SETS("sets"),
    ON_ENTER("onEnter"),
    ON_TAKE("onTake"),
    AUTOMATIC("automatic"),
    CONTENT_NEEDS("content.needs"),
    CONTENT_LOCKED("content.locked"),
    PRICES("prices"),
    MAX("max"),
    WASTABLE("wastable"),
    REFILLS("refills"),
    ON_PASS("onPass"),
    DUNGEONS("dungeons"),
    CHECKPOINT("checkpoint"),
    IN_PLACE("inPlace"),
    ENDLESS("endless"),
    UNMISSABLE("missable"),
    FINALE("finale");

    private final String title;

    Mechanic(String title) {
        this.title = title;
    }

    /** What a message calls it: the word in the file, where there is one. */
    public String title() {
        return title;
    }

    static Set<Mechanic> usedBy(Temple temple) {
        Set<Mechanic> used = EnumSet.noneOf(Mechanic.class);
        Mechanics top = temple.mechanics();
        MAP.addIf(temple.map().isPresent(), used);
        GOAL.addIf(temple.hasGoal() && !top.endless(), used);
        SWITCHES.addIf(!top.switches().isEmpty(), used);
        SPENT.addIf(!top.spent().isEmpty(), used);
        BRINGS.addIf(!top.brings().isEmpty(), used);
        MAY_BRING.addIf(!top.mayBring().isEmpty(), used);
        RESTART.addIf(top.restart(), used);
        PASSAGES.addIf(!top.connections().isEmpty(), used);
        DUNGEONS.addIf(!top.dungeons().isEmpty(), used);
        IN_PLACE.addIf(top.restartsInPlace(), used);
        ENDLESS.addIf(top.endless(), used);
        for (Holding holding : top.holdings()) {
            MAX.addIf(holding.max().isPresent(), used);
            WASTABLE.addIf(holding.wastable(), used);
        }
        for (Connection connection : top.connections()) {
            PRICES.addIf(connection.price() > 1, used);
            ON_PASS.addIf(!connection.onPass().isEmpty(), used);
        }
        for (Thing thing : temple.things()) {
            addOffer(thing.price() > 1, thing.availability(), used);
            GOAL.addIf(thing.kind() == Thing.Kind.GOAL, used);
            CHECKPOINT.addIf(thing.kind() == Thing.Kind.CHECKPOINT, used);
            FINALE.addIf(thing.kind() == Thing.Kind.FINALE, used);
        }
        for (Room room : temple.rooms()) {
            GOAL.addIf(room.type() == RoomType.GOAL, used);
            ONE_WAY.addIf(room.sides().containsValue(Side.ONE_WAY), used);
            SHORTCUT.addIf(room.sides().containsValue(Side.SHORTCUT), used);
            RoomMechanics own = room.mechanics();
            if (!own.isEmpty()) {
                CONDITIONS.addIf(!own.conditions().isEmpty(), used);
                ITEM_LOCKS.addIf(!own.locks().isEmpty(), used);
                SETS.addIf(!own.levers().isEmpty(), used);
                ON_ENTER.addIf(!own.onEnter().isEmpty(), used);
                ON_TAKE.addIf(!own.onTake().isEmpty(), used);
                AUTOMATIC.addIf(own.automatic(), used);
                CONTENT_NEEDS.addIf(!own.needs().isAlways(), used);
                CONTENT_LOCKED.addIf(own.lock().isPresent(), used);
                addOffer(own.price() > 1 || !own.prices().isEmpty(), own.availability(), used);
                CHECKPOINT.addIf(own.checkpoint(), used);
                FINALE.addIf(own.finale(), used);
            }
        }
        return used;
    }

    private static void addOffer(boolean hasPrice, Availability availability, Set<Mechanic> used) {
        PRICES.addIf(hasPrice, used);
        REFILLS.addIf(availability == Availability.REFILLS, used);
        UNMISSABLE.addIf(availability == Availability.UNMISSABLE, used);
    }

    private void addIf(boolean isUsed, Set<Mechanic> used) {
        if (isUsed) {
            used.add(this);
        }
    }
}
