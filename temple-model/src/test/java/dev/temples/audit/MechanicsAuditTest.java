package dev.temples.audit;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.WEST;
import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MechanicsAuditTest {
    private static final Item HOOK = Item.of("Hookshot");
    private static final Item RED = Item.of("red-key");

    /** One row whose last room is the goal. */
    private static TempleBuilder toGoal(String row) {
        TempleBuilder temple = Sketch.of(row);
        temple.edit(at(0, row.length() / 2)).type(RoomType.GOAL);
        return temple;
    }

    private static String rules(TempleBuilder temple) {
        return Audit.of(temple.build()).findings().stream()
                .map(finding -> finding.rule().keyword())
                .collect(Collectors.joining(" "));
    }

    private static List<String> story(TempleBuilder temple) {
        return Audit.of(temple.build()).findings().get(0).details();
    }

    @Test
    void theClassicRulesAreOffWithAGoal() {
        assertThat(rules(toGoal("M-E-S-S-kLB-B-k-.-.-."))).isEmpty();
        assertThat(rules(toGoal("E-.-."))).isEmpty();
    }

    @Test
    void whatIsBroughtCounts() {
        TempleBuilder temple = Sketch.of("ELm-B-M")
                .brings(Item.SMALL_KEY)
                .brings(Item.BOSS_KEY)
                .brings(Item.MAP)
                .brings(Item.COMPASS);
        assertThat(rules(temple)).isEmpty();

        TempleBuilder vault = toGoal(".-E-.").mayBring(HOOK);
        vault.edit(at(0, 1)).needs(WEST, HOOK);
        assertThat(rules(vault)).isEmpty();
    }

    @Test
    void onlySmallLocksCountAgainstSmallKeys() {
        TempleBuilder temple = Sketch.of("E-m-K-B-M").spent(RED).brings(RED);
        temple.edit(at(0, 0)).locked(EAST, RED);
        temple.edit(at(0, 1)).side(EAST, Side.SHORTCUT);

        assertThat(rules(temple)).isEmpty();
    }

    @Test
    void keysThatRefillAreNeverTooFew() {
        TempleBuilder temple =
                Sketch.of("E-kL.Lm-K-B-M").spent(Holding.of(Item.SMALL_KEY).upTo(1));
        assertThat(rules(temple)).contains("too-few-keys");
        temple.edit(at(0, 1)).availability(Availability.REFILLS);
        assertThat(rules(temple)).isEqualTo(rules(Sketch.of("E-m-K-B-M")));
    }

    @Test
    void aPassageIsALink() {
        assertThat(rules(toGoal("E#.").connect(Connection.oneWay(at(0, 0), at(0, 1)))))
                .isEmpty();
        assertThat(rules(Sketch.of("E-m-K-B-M").connect(Connection.between(at(0, 2), at(0, 3)))))
                .endsWith("boss-room");
    }

    @Test
    void aLockIsNotPointlessIfTheWayRoundSetsASwitch() {
        TempleBuilder temple = Sketch.of("EL.-.", "- -", "k-.").addSwitch("alarm", "off", "on");
        temple.edit(at(0, 2)).type(RoomType.GOAL).needs(Condition.switchIs("alarm", "off", "on"));
        assertThat(rules(temple)).isEqualTo("pointless-lock unset-switch");

        temple.edit(at(1, 1)).onEnter("alarm", "on");
        assertThat(rules(temple)).isEmpty();
    }

    @Test
    void aConditionBehindAOneWayDoorHasNoEffect() {
        TempleBuilder temple = toGoal("E-.-.").brings(HOOK);
        temple.edit(at(0, 0)).side(EAST, Side.ONE_WAY);
        temple.edit(at(0, 1)).needs(WEST, HOOK);

        assertThat(rules(temple)).isEqualTo("ignored-lock");
    }

    @Test
    void switchesAndItemsThatDoNotFitTheirConditions() {
        TempleBuilder unread = toGoal("E-.").addSwitch("water", "high", "low");
        unread.edit(at(0, 0)).lever("water", "low");
        assertThat(rules(unread)).isEqualTo("unread-switch");

        TempleBuilder temple = toGoal("E-b-b-.");
        temple.edit(at(0, 2)).needs(EAST, RED);
        assertThat(rules(temple)).isEqualTo("unwinnable locked-away missing-item");
        temple.edit(at(0, 1)).contents(Loot.of(RED));
        temple.edit(at(0, 2)).contents(Loot.of(RED));
        assertThat(rules(temple)).isEqualTo("duplicate-item");
        temple.edit(at(0, 2)).needs(EAST, Condition.has(RED, 2));
        assertThat(rules(temple)).isEmpty();
    }

    @Test
    void aShopIsShutWithAllThatTakingThereDoes() {
        TempleBuilder temple = toGoal("E-$*.");
        temple.edit(at(0, 1)).automatic(true);

        assertThat(rules(temple)).isEqualTo("needs-shop");
    }

    @Test
    void aLeverThatShutsADoorForGood() {
        TempleBuilder temple = toGoal("k-E-.-.L.").addSwitch("water", "low", "high");
        temple.edit(at(0, 0)).name("Alcove").needs(EAST, Condition.switchIs("water", "low"));
        temple.edit(at(0, 1)).name("Porch").needs(WEST, Condition.switchIs("water", "low"));
        temple.edit(at(0, 2)).name("Pump Room").lever("water", "high");
        temple.edit(at(0, 3)).name("Hall");

        assertThat(story(temple))
                .containsExactly(
                        "2. set water to high in Pump Room, 1F (0,2)        <- the temple is lost here",
                        "Here the lever in Pump Room sets water to high, which shuts the west door of Porch for good.",
                        "Then no key is in reach, and the east door of Hall, 1F (0,3) still shuts off the goal at 1F (0,4).",
                        "Nothing sets water to low.",
                        "The hero could have taken the small key first, in Alcove, 1F (0,0).");
    }

    @Test
    void anUnwinnableTempleNamesTheConditionThatCanNeverHold() {
        TempleBuilder temple = toGoal("E-.-.").addSwitch("water", "high", "low").brings(HOOK);
        temple.edit(at(0, 0)).lever("water", "high", "low").needs(EAST, Condition.switchIs("water", "low"));
        temple.edit(at(0, 1)).needs(EAST, Condition.has(HOOK).and(Condition.switchIs("water", "high")));

        assertThat(story(temple))
                .startsWith(
                        "The hero has brought the Hookshot.",
                        "The east door of the empty room, 1F (0,1) shuts off the goal at 1F (0,2): it needs water set to"
                                + " high, which can never hold there.");
    }

    @Test
    void switchesThatFailOnlyTogetherAreBlamedTogether() {
        TempleBuilder temple = toGoal(".-.-E-.").addSwitch("a", "off", "on").addSwitch("b", "off", "on");
        temple.edit(at(0, 0)).onEnter(List.of(new Setting("a", "on"), new Setting("b", "off")));

        temple.room(at(1, 2), RoomType.EMPTY).onEnter(List.of(new Setting("a", "off"), new Setting("b", "on")));
        temple.edit(at(0, 2)).needs(EAST, Condition.switchIs("a", "on").and(Condition.switchIs("b", "on")));

        assertThat(story(temple).get(0)).endsWith("it needs a set to on and b set to on, which can never hold there.");
    }

    @Test
    void anUnwinnableSaysWhatTheDoorNeedsAndThatNothingGivesIt() {
        TempleBuilder temple = toGoal("E-.").spent(RED);
        temple.edit(at(0, 0)).locked(EAST, RED);

        assertThat(story(temple)).singleElement().asString().endsWith("a red-key, and no room hands out a red-key.");
    }

    @Test
    void noWayToWhatIsLackingLeadsThroughAGoal() {
        TempleBuilder temple = toGoal(".#E-.").connect(Connection.oneWay(at(0, 2), at(0, 0)));
        temple.edit(at(0, 0)).type(RoomType.LOOT).contents(Loot.of(HOOK));
        temple.edit(at(0, 1)).needs(EAST, HOOK);

        assertThat(story(temple)).last().asString().startsWith("No way leads from there to the Hookshot");
    }

    @Test
    void aWarningBlamesTheDoorThatTheHeroMeetsOnTheWayToItsFirstRoom() {
        TempleBuilder temple = toGoal(".-.-E-.-.");
        temple.edit(at(0, 0)).needs(EAST, HOOK);
        temple.edit(at(0, 1)).needs(WEST, HOOK);
        temple.edit(at(0, 2)).needs(EAST, Item.of("Lamp"));

        assertThat(Audit.of(temple.build()).findings())
                .filteredOn(finding ->
                        finding.rule() == Rule.LOCKED_AWAY || finding.message().contains("Hookshot"))
                .hasSize(2)
                .allMatch(finding -> finding.message().matches(".*the west door of [^;]*1F \\(0,1\\).*"));
    }
}
