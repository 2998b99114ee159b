package dev.temples.compiler.report.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarkupTest {
    @Test
    void textInAGapStaysText() {
        assertThat(new Markup().add("<p title=\"{}\">{}</p>", "\"a\" & b", "<i>\u0001"))
                .hasToString("<p title=\"&quot;a&quot; &amp; b\">&lt;i&gt;\uFFFD</p>");
    }

    @Test
    void aGapInAValueIsNotFilled() {
        Markup inner = new Markup().add("<b>{}</b>", "{}");
        assertThat(new Markup().add("{}{}{}", "{}", inner, 7)).hasToString("{}<b>{}</b>7");
    }

    @Test
    void aDecimalIsGivenToAHundredth() {
        assertThat(new Markup().add("{} {} {} {}", 2.0, -0.05, 1.256, -0.001)).hasToString("2 -0.05 1.26 0");
    }
}
