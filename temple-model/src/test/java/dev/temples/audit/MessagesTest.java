package dev.temples.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Sketch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static List<String> messages(TempleBuilder temple, Rule rule) {
        return Audit.of(temple.build()).findings().stream()
                .filter(finding -> finding.rule() == rule)
                .map(Finding::message)
                .toList();
    }

    @Test
    void anExposedMasterRoomNamesTheWayIn() {
        assertThat(messages(Sketch.of("M-E-m-K-B"), Rule.MASTER_ROOM))
                .singleElement()
                .asString()
                .endsWith("by the west door of the entrance, 1F (0,1)");
    }

    @Test
    void floorsListedFromTheTopDownAreShownInTheOrderThatCounts() {
        TempleBuilder temple = Temple.builder("tower");
        temple.room(new Position("Roof", 0, 0), RoomType.ENTRANCE);
        temple.room(new Position("Ground", 0, 0), RoomType.STAIRS_UP);
        assertThat(messages(temple, Rule.DEAD_LINK))
                .singleElement()
                .asString()
                .endsWith("there is no floor above; from the bottom up, the floors are Roof, Ground");
    }
}
