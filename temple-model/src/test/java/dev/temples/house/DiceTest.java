package dev.temples.house;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void theyFallAsTheJdksDo() {
        for (long seed = -200; seed < 200; seed++) {
            Dice dice = new Dice(seed * 0x9E3779B97F4A7C15L);
            Random jdk = new Random(seed * 0x9E3779B97F4A7C15L);
            for (int bound : List.of(1, 2, 3, 4, 7, 81, 1 << 30, (1 << 30) + 1, Integer.MAX_VALUE, 5)) {
                assertThat(dice.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
            }
        }
    }
}
