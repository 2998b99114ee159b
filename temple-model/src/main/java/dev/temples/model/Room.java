package dev.temples.model;

import dev.temples.internal.Spaces;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a temple, as its author described it. {@link TempleBuilder#room} makes one. {@link #loot} says what it
 * really hands out, and {@link Temple#exits} where it really leads.
 *
 * @param position its cell
 * @param type what it is for
 * @param id the author's identifier, from which its constant is named
 * @param token what stands for it in its file's grid. Rooms that differ only in this are equal.
 * @param name the name that a player sees
 * @param sides all four sides
 * @param needs the one item that leaving through a side needs, where that is all of its {@link #condition}
 * @param contents what its chest holds; only a loot room hands that out
 * @param drops what its beast drops; only a fight room hands that out
 * @param keyId which key lies here; only a key room hands that out, and {@code master} is the Boss Key
 * @param sealed whether it shuts the hero in until its fight is won
 * @param questId its one quest
 * @param questIds its several quests, in the Game Master's order
 * @param chore the template for its quest
 * @param target where its stairs, pit or teleport lead, defaults applied; there may be no room there
 * @param stairsLock what bars its stairs
 * @param properties the game's own data
 * @param mechanics its levers, conditions and other locks
 */
public record Room(
        Position position,
        RoomType type,
        Optional<String> id,
        Optional<String> token,
        Optional<String> name,
        Map<Direction, Side> sides,
        Map<Direction, Item> needs,
        Loot contents,
        Loot drops,
        Optional<String> keyId,
        boolean sealed,
        Optional<String> questId,
        List<String> questIds,
        Optional<Chore> chore,
        Optional<Position> target,
        StairsLock stairsLock,
        GameData properties,
        RoomMechanics mechanics) {

    private static final Loot SMALL_KEY = Loot.of(Item.SMALL_KEY);
    private static final Loot BOSS_KEY = Loot.of(Item.BOSS_KEY);
    private static final Loot PEGASUS = Loot.of(Item.PEGASUS);

    /** Copies the collections, keeping directions in compass order. */
    public Room {
        sides = Direction.inCompassOrder(sides);
        needs = Direction.inCompassOrder(needs);
        questIds = List.copyOf(questIds);
    }

    /** What this room says of one side. */
    public Side side(Direction direction) {
        return Objects.requireNonNull(sides.get(direction));
    }

    /** What this room says that leaving by a side needs. */
    public Condition condition(Direction direction) {
        Item item = needs.get(direction);
        return item != null ? Condition.has(item) : mechanics.conditions().getOrDefault(direction, Condition.always());
    }

    /** The item that this room locks a side with: a spent one, or the Boss Key. A cracked wall is no lock. */
    public Optional<Item> lock(Direction direction) {
        Item item = mechanics.locks().get(direction);
        if (item != null) {
            return Optional.of(item);
        }
        Side side = side(direction);
        return side == Side.LOCKED
                ? Optional.of(Item.SMALL_KEY)
                : side == Side.MASTERLOCKED ? Optional.of(Item.BOSS_KEY) : Optional.empty();
    }

    /** The item that locks its chest, stairs or teleport: a spent one, or the Boss Key. */
    public Optional<Item> lock() {
        return stairsLock == StairsLock.NONE
                ? mechanics.lock()
                : Optional.of(stairsLock == StairsLock.SMALL ? Item.SMALL_KEY : Item.BOSS_KEY);
    }

    /** The {@linkplain #lock(Direction) lock on a side}, with how many of its item it takes. */
    public Optional<Amount> price(Direction direction) {
        return price(lock(direction), mechanics.prices().getOrDefault(direction, 1));
    }

    /** The {@linkplain #lock() lock on its chest, stairs or teleport}, with how many of its item it takes. */
    public Optional<Amount> price() {
        return price(lock(), mechanics.price());
    }

    private static Optional<Amount> price(Optional<Item> lock, int count) {
        return lock.isPresent() ? Optional.of(new Amount(lock.get(), count)) : Optional.empty();
    }

    /** What taking gives here. A shop's Bombs have no number and are not listed. */
    public Loot loot() {
        return switch (type) {
            case LOOT -> contents;
            case MONSTER, MINIBOSS, BOSS -> drops;
            case KEY -> Spaces.strip(keyId.orElse("")).equalsIgnoreCase("master") ? BOSS_KEY : SMALL_KEY;
            case MASTER -> PEGASUS;
            default -> Loot.NONE;
        };
    }

    /** Whether there is anything to take: loot, a shop's Bombs, or a locked chest, even an empty one. */
    public boolean hasSomethingToTake() {
        return type == RoomType.SHOP
                || !loot().isEmpty()
                || (type == RoomType.LOOT && mechanics.lock().isPresent());
    }

    /** The quests that the room holds: {@link #questIds}, else {@link #questId}. */
    public List<String> quests() {
        return questIds.isEmpty() && questId.isPresent() ? List.of(questId.get()) : questIds;
    }

    /** The room as a message names it, such as {@code Pantry, 1F (0,0)} or {@code the key room "k1", 1F (0,0)}. */
    public String label() {
        return title() + ", " + position.label();
    }

    /** Its name, else its id, else what it is, with the token that its author can search for. */
    public String title() {
        return name.isEmpty() && id.isEmpty() && token.isPresent()
                ? plainTitle() + " \"" + token.get() + '"'
                : plainTitle();
    }

    /** Its name, else its id, else what it is: what a player would call it. */
    public String plainTitle() {
        if (name.isPresent() || id.isPresent()) {
            return name.isPresent() ? name.get() : id.get();
        }
        return switch (type) {
            case MASTER -> "the Master Room";
            case STAIRS_UP -> "the stairs up";
            case STAIRS_DOWN -> "the stairs down";
            case ENTRANCE, GATE, SHOP, CAMP, PIT, TELEPORT, GOAL -> "the " + type.keyword();
            default -> "the " + type.keyword() + " room";
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Room that
                        && position.equals(that.position)
                        && type == that.type
                        && id.equals(that.id)
                        && name.equals(that.name)
                        && sides.equals(that.sides)
                        && needs.equals(that.needs)
                        && contents.equals(that.contents)
                        && drops.equals(that.drops)
                        && keyId.equals(that.keyId)
                        && sealed == that.sealed
                        && questId.equals(that.questId)
                        && questIds.equals(that.questIds)
                        && chore.equals(that.chore)
                        && target.equals(that.target)
                        && stairsLock == that.stairsLock
                        && properties.equals(that.properties)
                        && mechanics.equals(that.mechanics));
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }
}
