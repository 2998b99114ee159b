package dev.temples.solve.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.counts.FreeItems;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import dev.temples.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Games on which a shortcut would be wrong without one of its conditions, and that random ones seldom are. */
class CountCornersTest {
    private static final Item COIN = Item.of("Coin");
    private static final Item LAMP = Item.of("Lamp");

    private final TempleBuilder temple = Temple.builder("corner").defaultSide(Side.WALL);
    private int rooms;

    private Position room(RoomType type) {
        Position room = new Position("1F", 0, rooms++);
        temple.room(room, type);
        return room;
    }

    private Position loot(Item item, int count) {
        Position room = room(RoomType.LOOT);
        temple.edit(room).contents(Loot.of(List.of(new Amount(item, count))));
        return room;
    }

    @Test
    void moneyMayBeTakenAfterAGateThatOnlyThePoorPass() {
        Position porch = room(RoomType.ENTRANCE);
        Position purse = loot(COIN, 1);
        Condition poor = Condition.not(Condition.has(COIN, 1));
        temple.spent(COIN)
                .connect(Connection.oneWay(porch, purse).needing(poor))
                .connect(Connection.oneWay(purse, room(RoomType.GOAL)).needing(poor));
        Question question = Question.of(World.of(temple.build()).logic().graph());
        assertThat(Engine.DIAGRAMS.method(question, Budget.unlimited()).canLose())
                .isTrue();
    }

    @Test
    void anErrandDoesNotTakeTheLootThatItIsFor() {
        Item arrow = Item.of("Arrow");
        Position porch = room(RoomType.ENTRANCE);
        Position pot = loot(arrow, 1);
        temple.edit(pot).needs(Condition.any(List.of(Condition.has(COIN, 1), Condition.has(arrow, 1))));
        temple.connect(Connection.between(porch, pot)).connect(Connection.oneWay(porch, room(RoomType.GOAL)));
        for (Item item : List.of(COIN, arrow)) {
            Position grass = loot(item, 1);
            temple.edit(grass).availability(Availability.REFILLS);
            temple.spent(Holding.of(item).upTo(5)).connect(Connection.between(porch, grass));
        }
        Question question = Question.of(World.of(temple.build()).logic().graph());
        Action toPot = Action.go(question.graph.waysFrom(question.start.place())[0]);
        int loot = question.graph.pickupsAt(question.start.after(toPot).place())[0];
        Play play = FreeItems.of(question, Budget.unlimited())
                .original(new Play(List.of(), List.of(toPot, Action.take(loot))));
        assertThat(new EveryState(question).end(play).isTaken(loot)).isTrue();
    }

    @Test
    void aPriceThatIsPaidAlreadyStillCountsInFull() {
        Position porch = room(RoomType.ENTRANCE);
        Position purse = loot(COIN, 3);
        Position sweets = loot(Item.of("Sweets"), 1);
        Position lamp = loot(LAMP, 1);
        temple.edit(sweets).locked(new Amount(COIN, 3));
        temple.edit(lamp).locked(COIN);
        temple.spent(Holding.of(COIN).upTo(6))
                .connect(Connection.oneWay(porch, purse))
                .connect(Connection.between(purse, sweets))
                .connect(Connection.between(sweets, lamp))
                .connect(Connection.between(lamp, room(RoomType.GOAL)).needing(Condition.has(LAMP)));
        Temple built = temple.build();
        Hero hero = Hero.entering(built)
                .after(new Move.Go(built.exits(porch).get(0)))
                .after(new Move.Take(purse));
        assertThat(hero.after(Solver.winningRoute(hero, Solver.DEFAULT_BUDGET).orElseThrow())
                        .hasWon())
                .isTrue();
        Hero broke = hero.after(new Move.Go(built.exits(purse).get(0))).after(new Move.Take(sweets));
        assertThat(Solver.verdict(broke, Solver.DEFAULT_BUDGET)).isEqualTo(Verdict.UNWINNABLE);
        assertThat(Solver.winningRoute(broke, Solver.DEFAULT_BUDGET)).isEmpty();
    }
}
