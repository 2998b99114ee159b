package dev.temples.solve.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.logic.WayLock;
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
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.counts.FreeItems;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.counts.OpenLosses;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import dev.temples.solve.missable.Missable;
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

    private Position heart() {
        Position room = loot(Item.of("Heart"), 1);
        temple.edit(room).availability(Availability.UNMISSABLE);
        return room;
    }

    private void door(Position one, Position other, Item key) {
        temple.connect(Connection.between(one, other).lockedWith(key));
    }

    /** It has a counted item, without which no count is looked at. */
    private LogicGraph graph() {
        temple.spent(Holding.of(Item.of("Seed")).upTo(1));
        return World.of(temple.build()).logic().graph();
    }

    private static boolean canLose(LogicGraph graph) {
        return new GraphSolver(Question.of(graph), Budget.unlimited()).canLose();
    }

    private List<Position> missable() {
        return Solver.solve(temple.build()).missable().stream()
                .map(missed -> missed.loot().tile())
                .toList();
    }

    @Test
    void aLedgeWithALockedWayUpIsNoDoor() {
        Position porch = room(RoomType.ENTRANCE);
        Position foot = room(RoomType.EMPTY);
        temple.connect(Connection.between(porch, loot(Item.SMALL_KEY, 1)))
                .connect(Connection.oneWay(porch, foot))
                .connect(Connection.oneWay(foot, porch).lockedWith(Item.SMALL_KEY))
                .connect(Connection.oneWay(porch, room(RoomType.GOAL)));
        assertThat(canLose(graph())).isTrue();
    }

    @Test
    void noKeyIsFetchedThroughAGoal() {
        Position porch = room(RoomType.ENTRANCE);
        Position goal = room(RoomType.GOAL);
        Position lamp = loot(LAMP, 1);
        Position heart = heart();
        temple.edit(goal).needs(Condition.has(LAMP));
        temple.connect(Connection.between(porch, loot(Item.SMALL_KEY, 2)))
                .connect(Connection.between(porch, loot(Item.SMALL_KEY, 1)));
        door(porch, goal, Item.SMALL_KEY);
        door(goal, lamp, Item.SMALL_KEY);
        door(lamp, heart, Item.SMALL_KEY);
        assertThat(missable()).containsExactly(heart);
    }

    @Test
    void aKeyCanBeWastedOnALockThatOpensFromAfar() {
        Position porch = room(RoomType.ENTRANCE);
        Position hall = loot(Item.SMALL_KEY, 1);
        Position stairs = room(RoomType.EMPTY);
        temple.connect(Connection.between(porch, loot(Item.SMALL_KEY, 1)))
                .connect(Connection.oneWay(stairs, room(RoomType.GOAL)));
        door(porch, hall, Item.SMALL_KEY);
        door(hall, stairs, Item.SMALL_KEY);
        GraphParts parts = new GraphParts(graph());
        assertThat(canLose(parts.build())).isFalse();
        parts.locks.set(1, new WayLock(parts.locks.get(1).cost, new int[] {0, 1, 2}));
        assertThat(canLose(parts.build())).isTrue();
    }

    @Test
    void lootThatTheWayOnNeedsDoesNotStandForTheLootBesideIt() {
        Position porch = room(RoomType.ENTRANCE);
        Position lamp = loot(LAMP, 1);
        Position heart = heart();
        Position foot = room(RoomType.EMPTY);
        temple.edit(lamp).availability(Availability.UNMISSABLE);
        temple.connect(Connection.between(porch, lamp))
                .connect(Connection.between(porch, heart))
                .connect(Connection.oneWay(porch, foot).needing(Condition.has(LAMP)))
                .connect(Connection.oneWay(foot, room(RoomType.GOAL)));
        assertThat(missable()).containsExactly(heart);
    }

    @Test
    void lootThatWinsIsNoTwinOfTheLootBesideIt() {
        Position porch = room(RoomType.ENTRANCE);
        Position shrine = room(RoomType.GOAL);
        Position foot = room(RoomType.EMPTY);
        heart();
        temple.edit(loot(LAMP, 1)).availability(Availability.UNMISSABLE);
        temple.edit(shrine).needs(Condition.has(LAMP));
        temple.connect(Connection.between(porch, shrine))
                .connect(Connection.oneWay(porch, foot))
                .connect(Connection.oneWay(foot, room(RoomType.GOAL)));
        GraphParts parts = new GraphParts(graph());
        for (int index : parts.aims.unmissable) {
            Pickup pickup = parts.pickups.get(index);
            parts.pickups.set(index, pickup.withTaking(new int[] {1}, pickup.needs, pickup.cost));
        }
        assertThat(Missable.of(parts.build(), true, Budget.unlimited()))
                .extracting(Missable.Miss::beforeClosing)
                .containsExactly(true, false);
    }

    @Test
    void lootBeyondAFinaleMayBeLeftThereButNotLostBefore() {
        Position porch = room(RoomType.ENTRANCE);
        Position finale = room(RoomType.EMPTY);
        Position foot = room(RoomType.EMPTY);
        Position heart = heart();
        temple.edit(finale).finale(true);
        temple.connect(Connection.oneWay(porch, finale))
                .connect(Connection.between(finale, heart))
                .connect(Connection.oneWay(finale, foot))
                .connect(Connection.oneWay(foot, room(RoomType.GOAL)));
        assertThat(missable()).isEmpty();

        Position cellar = room(RoomType.EMPTY);
        temple.connect(Connection.between(porch, loot(LAMP, 1)))
                .connect(Connection.oneWay(porch, cellar).needing(Condition.has(LAMP)))
                .connect(Connection.oneWay(cellar, room(RoomType.GOAL)));
        assertThat(missable()).containsExactly(heart);

        LogicGraph graph = graph();
        Question late = new Question(State.start(graph), LogicGraph.NONE, new Wanted(graph.aims.unmissable, false));
        Method exact = Engine.DIAGRAMS.method(late, Budget.unlimited());
        List<Action> leavesIt = List.of(Action.go(graph.waysFrom(0)[0]), Action.go(graph.waysFrom(1)[1]));
        assertThat(new EveryState(late).end(new GraphPlay(List.of(), leavesIt)))
                .matches(end -> end.isClosing() && !exact.canWin(end));
        assertThat(new OpenLosses(late, losingBy(leavesIt, exact), () -> exact).canLose())
                .isTrue();
    }

    /** A method that happens on this loss first. */
    private static Method losingBy(List<Action> loss, Method exact) {
        return new Method() {
            @Override
            public boolean canWin(State from) {
                return exact.canWin(from);
            }

            @Override
            public boolean canLose() {
                return true;
            }

            @Override
            public GraphPlay win() {
                return exact.win();
            }

            @Override
            public GraphPlay loss() {
                return new GraphPlay(List.of(), loss);
            }
        };
    }

    @Test
    void moneyThatWasSpiltStaysLostForTheRestOfAPlay() {
        Position porch = room(RoomType.ENTRANCE);
        temple.spent(Holding.of(COIN).upTo(2))
                .connect(Connection.between(porch, loot(COIN, 2)))
                .connect(Connection.between(porch, loot(COIN, 2)));
        door(porch, room(RoomType.EMPTY), COIN);
        door(porch, room(RoomType.EMPTY), COIN);
        door(porch, room(RoomType.GOAL), COIN);
        EveryState truth = new EveryState(Question.of(graph()));
        assertThat(truth.verdict()).isEqualTo(Verdict.SOFTLOCK);
        assertThat(truth.states)
                .allMatch(state ->
                        new GraphSolver(Question.from(state), Budget.unlimited()).canWin(state) == truth.canWin(state));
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
        GraphPlay play = FreeItems.of(question, Budget.unlimited())
                .original(new GraphPlay(List.of(), List.of(toPot, Action.take(loot))));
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
