package dev.temples.audit;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Availability;
import dev.temples.model.Chore;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Room;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.RandomTemples;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.solve.mechanics.RandomMechanics;
import dev.temples.world.Shops;
import dev.temples.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test names all the rules that a temple breaks, so that a rule that fires too readily fails too. */
class AuditTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            E-kLm-K-B-M                 |
            E-b*m-K-B-M-G               |
            .-m-K-B-M                   | entrance
            E-E-m-K-B-M                 | entrance
            E-m-K-B-M#.                 | unreachable-room
            kLE-m-K-B-M                 | locked-away
            E-m-K-B-M-G-.               | locked-away
            .LE-kLm-K-B-M               | softlock
            E-kL.Lm-K-B-M               | unwinnable locked-away too-few-keys
            E-$*m-K-B-M                 | needs-shop
            E-$-b*m-K-B-M               |
            .*E-$-b*m-K-B-M             | needs-shop
            E-m-K-K-B-M                 | boss-key
            E-m-B-K-M                   | unwinnable locked-away boss-key
            m-E-K-B-M                   | unguarded-boss-key
            E-m-K-B-B-M                 | boss-room
            E-m-K-M                     | unwinnable boss-room master-room
            E-m-K-B                     | unwinnable master-room
            M-E-m-K-B                   | master-room
            E-m-K-B-k-M                 | key-behind-boss
            E-.-.-.-.-m-K-B-M           |
            E-.-.-.-.-.-m-K-B-M         | floor-size
            E-S-S-m-K-B-M               | save-rooms
            E-m-KLB-M                   | ignored-lock ignored-lock
            E-m-K-B-ML                  | ignored-lock
            E-m-B-M                     | unwinnable locked-away boss-key map compass
            """)
    void aRowOfRooms(String row, String rules) {
        assertThat(rules(Sketch.of(row))).isEqualTo(rules == null ? "" : rules);
    }

    /** The rule asks the graph without its shops, which must be the graph of the temple with its shops shut. */
    @Test
    void aShopIsNeededJustWhereShuttingItLosesTheTemple() {
        int needed = 0;
        int spare = 0;
        for (int seed = 0; seed < 12_000; seed++) {
            Temple drawn = seed % 4 > 0
                    ? RandomTemples.of(seed, RandomTemples.Style.BOMBS, 7 + seed % 5)
                    : new RandomMechanics(seed, 8, 1).build();
            Temple temple = seed < 6_000 ? drawn : asAWholeGame(drawn, new Random(seed));
            Assessment assessment = Audit.of(temple);
            if (assessment.verdict() == Verdict.FINISHABLE
                    && !temple.rooms(RoomType.SHOP).isEmpty()) {
                boolean spendsBombs = World.of(temple).things().stream()
                        .anyMatch(thing -> thing.cost().equals(Optional.of(Item.BOMB)));
                boolean isLost = spendsBombs && Solver.solve(Shops.shut(temple)).verdict() != Verdict.FINISHABLE;
                assertThat(assessment.findings().stream().anyMatch(finding -> finding.rule() == Rule.NEEDS_SHOP))
                        .as("seed %d", seed)
                        .isEqualTo(isLost);
                needed += isLost ? 1 : 0;
                spare += spendsBombs && !isLost ? 1 : 0;
            }
        }
        assertThat(needed).isGreaterThan(20);
        assertThat(spare).isGreaterThan(20);
    }

    /** With some of the mechanics that take a temple to other engines. */
    private static Temple asAWholeGame(Temple temple, Random random) {
        TempleBuilder game = temple.toBuilder().endless(random.nextBoolean());
        if (random.nextBoolean()) {
            game.spent(Holding.of(Item.SMALL_KEY).upTo(2));
        }
        for (Room room : temple.rooms()) {
            if (room.type() == RoomType.SHOP && room.mechanics().needs().isAlways()) {
                game.edit(room.position()).automatic(random.nextBoolean());
            } else if (room.type() == RoomType.LOOT && room.hasSomethingToTake() && random.nextBoolean()) {
                game.edit(room.position()).availability(Availability.UNMISSABLE);
            }
        }
        return game.build();
    }

    @Test
    void whatAShopSetsIsShutWithIt() {
        Condition rung = new Condition.SwitchIs("bell", List.of("rung"));
        TempleBuilder opensADoor = withABellInTheShop();
        opensADoor.edit(at(0, 3)).needs(Direction.EAST, rung);
        assertThat(rules(opensADoor)).isEqualTo("needs-shop");

        TempleBuilder barsATrap = withABellInTheShop();
        barsATrap.room(at(2, 0), RoomType.EMPTY);
        barsATrap.connect(Connection.oneWay(at(0, 2), at(2, 0)).needing(new Condition.Not(rung)));
        assertThat(rules(barsATrap)).isEqualTo("needs-shop");
    }

    /** No hero needs its Bombs. */
    private static TempleBuilder withABellInTheShop() {
        TempleBuilder temple = Sketch.of("E-$-b*m-K-B-M").addSwitch("bell", "still", "rung");
        temple.edit(at(0, 1)).automatic(true).onTake(List.of(new Setting("bell", "rung")));
        return temple;
    }

    @Test
    void aLockWithAWayRoundIsPointlessAndNotCountedAgainstTheKeys() {
        assertThat(rules(Sketch.of("EL.-m-K-B-M", "", ".-."))).isEqualTo("pointless-lock");
    }

    @Test
    void aSecondDoorCountsOnlyFromTheTemplesSide() {
        assertThat(rules(Sketch.of("E-m-K-B-M", "    - - #", "    .-."))).isEqualTo("boss-doors");
        assertThat(rules(Sketch.of("E-m-K-B-M", "      -", "      .-."))).isEmpty();
    }

    @Test
    void sealedRooms() {
        assertThat(rules(room -> room.type(RoomType.MINIBOSS).sealed(false))).isEqualTo("unsealed-fight");
        assertThat(rules(room -> room.type(RoomType.MONSTER).questIds(List.of("a", "b"))))
                .isEmpty();
        assertThat(rules(room -> room.type(RoomType.MONSTER).sealed(true).questIds(List.of("a", "b"))))
                .isEqualTo("sealed-quest-list");
    }

    @Test
    void links() {
        assertThat(rules(room -> room.type(RoomType.TELEPORT))).isEqualTo("dead-link");
        assertThat(rules(room -> room.type(RoomType.STAIRS_UP).target("9F", 0, 0)))
                .isEqualTo("dead-link");
        assertThat(rules(room -> room.type(RoomType.PIT))).isEqualTo("softlock dead-link");
        assertThat(rules(room -> room.type(RoomType.STAIRS_UP).target(at(0, 2))))
                .isEqualTo("stairs-twin");
        assertThat(rules(room -> room.type(RoomType.TELEPORT).target(at(0, 4))))
                .isEqualTo("softlock unguarded-boss-key boss-room");
    }

    @Test
    void sidesThatDisagreeOrDoNothing() {
        TempleBuilder temple = Sketch.of(".*E-b-m-K-B-M");
        temple.edit(at(0, 1)).side(Direction.WEST, Side.LOCKED);

        assertThat(rules(temple)).isEqualTo("sides-disagree ignored-lock");
        assertThat(rules(room -> room.needs(Direction.NORTH, Item.MAP))).isEqualTo("ignored-lock");
        assertThat(rules(room -> room.type(RoomType.PIT).target(at(0, 1)).side(Direction.EAST, Side.LOCKED)))
                .isEqualTo("ignored-lock");
    }

    @Test
    void lootWhereItIsNotHandedOut() {
        Loot key = Loot.of(Item.SMALL_KEY);

        assertThat(rules(room -> room.contents(Loot.NONE.withGold(5)))).isEqualTo("lost-loot");
        assertThat(rules(room -> room.type(RoomType.MONSTER).contents(key))).isEqualTo("lost-loot");
        assertThat(rules(room -> room.type(RoomType.LOOT).drops(key))).isEqualTo("lost-loot");
        assertThat(rules(room -> room.type(RoomType.LOOT).keyId("master"))).isEqualTo("lost-loot");
        assertThat(rules(room -> room.type(RoomType.KEY).contents(Loot.of(Item.BOSS_KEY))))
                .isEqualTo("lost-loot");
        assertThat(rules(room -> room.type(RoomType.KEY).contents(key))).isEmpty();
    }

    @Test
    void outOfBudgetIsAnError() {
        Assessment assessment = Audit.of(Sketch.of("E-kLm-K-B-M").build(), 1);

        assertThat(assessment.findings()).extracting(Finding::rule).containsExactly(Rule.UNDECIDED);
        assertThat(assessment.passes()).isFalse();
    }

    @Test
    void sizeSumsTheFights() {
        TempleBuilder temple = Sketch.of("E-m-K-B-M");
        temple.edit(at(0, 1)).chore(Chore.of(5));
        temple.edit(at(0, 2)).chore(Chore.of(1));
        temple.edit(at(0, 3)).chore(Chore.of(13));

        assertThat(Audit.size(temple.build())).isEqualTo(18);
    }

    /** Changes a dead end west of the entrance of a clean temple. */
    private static String rules(Consumer<RoomBuilder> change) {
        TempleBuilder temple = Sketch.of(".-E-m-K-B-M");
        change.accept(temple.edit(at(0, 0)));
        return rules(temple);
    }

    private static String rules(TempleBuilder temple) {
        return Audit.of(temple.build()).findings().stream()
                .map(finding -> finding.rule().keyword())
                .collect(Collectors.joining(" "));
    }
}
