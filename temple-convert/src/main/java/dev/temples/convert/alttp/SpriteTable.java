package dev.temples.convert.alttp;

import dev.temples.convert.python.Call;
import dev.temples.convert.python.Expr;
import dev.temples.convert.python.Script;
import dev.temples.convert.python.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** {@code EnemyList.py}: every sprite with its screen, and whether its kind can be beaten. */
final class SpriteTable {
    private static final String PREFIX = "EnemySprite.";
    private static final int LAST_TILE = 0x1f;
    private static final int SECOND_SCREEN = 0x10;
    private static final int UNBEATABLE = 255;
    private static final int BOSS_DAMAGE_MASK = 0x10;

    private final Map<String, Sprite.Role> roles = new HashMap<>();
    private final Map<Integer, List<Sprite>> supertiles = new TreeMap<>();

    SpriteTable(Script script) {
        for (Map.Entry<Expr, Expr> entry :
                script.table("init_enemy_stats", "stats").entries()) {
            String kind = entry.getKey().name();
            roles.put(kind, role(kind, entry.getValue().call("EnemyStats")));
        }
        script.membersOf("EnemySprite").forEach(kind -> roles.putIfAbsent(PREFIX + kind, Sprite.Role.SCENERY));
        for (Statement statement : script.body("init_vanilla_sprites")) {
            if (statement.startsWith("create_sprite") && !statement.nested()) {
                Sprite sprite = sprite(statement.expression().call("create_sprite"));
                supertiles
                        .computeIfAbsent(sprite.screen().supertile(), unused -> new ArrayList<>())
                        .add(sprite);
            } else if (!statement.startsWith("if") && !statement.startsWith("return")) {
                throw statement.unknown("the sprites");
            }
        }
    }

    /** A supertile's sprites, in the order by which key drops name them. */
    List<Sprite> in(int supertile) {
        return supertiles.getOrDefault(supertile, List.of());
    }

    List<Sprite> of(Area area) {
        return supertiles.values().stream()
                .flatMap(List::stream)
                .filter(sprite -> sprite.area().equals(Optional.of(area.name())))
                .toList();
    }

    private Sprite sprite(Call call) {
        Expr kind = call.argument(1);
        // An overlord is an unseen spawner or trap, its number is no kind of sprite, and it may sit outside its area.
        boolean overlord = kind instanceof Expr.Whole || call.argument(2).is("SpriteType.Overlord");
        return new Sprite(
                overlord ? "overlord" : kind.name().replace(PREFIX, ""),
                overlord ? Sprite.Role.SCENERY : kind.oneOf(roles, "sprite"),
                Screen.of(
                        call.argument(0).numberUpTo(Screen.LAST_SUPERTILE),
                        call.argument(5).numberUpTo(LAST_TILE) >= SECOND_SCREEN,
                        call.argument(4).numberUpTo(LAST_TILE) >= SECOND_SCREEN),
                call.optional(6, "region").filter(area -> !overlord).map(Expr::string),
                call.location());
    }

    private static Sprite.Role role(String kind, Call stats) {
        if (kind.endsWith("Switch") || kind.endsWith("EyeStatue")) {
            return Sprite.Role.SWITCH;
        }
        if (stats.optional(5, "health")
                .filter(health -> !isNumber(health, UNBEATABLE))
                .isPresent()) {
            return Sprite.Role.ENEMY;
        }
        boolean boss = stats.optional(8, "dmask")
                        .filter(mask -> isNumber(mask, BOSS_DAMAGE_MASK))
                        .isPresent()
                && stats.optional(7, "dmg")
                        .filter(damage -> !isNumber(damage, 0))
                        .isPresent();
        return boss ? Sprite.Role.BOSS : Sprite.Role.SCENERY;
    }

    private static boolean isNumber(Expr value, int number) {
        return value instanceof Expr.Whole whole && whole.value() == number;
    }
}
