package dev.temples.compiler.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Position;
import dev.temples.model.RoomType;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JsonOutTest {
    @Test
    void writesOneMemberALineUnlessToldOtherwise() {
        JsonOut cell = JsonOut.object()
                .oneLine()
                .put("type", RoomType.STAIRS_UP)
                .put("to", JsonOut.list().add(new Position("2F", 0, 1)));
        JsonOut file = JsonOut.object()
                .put("id", Optional.of("a"))
                .put("name", Optional.empty())
                .putIf(false, "exit", "master")
                .put("at", List.of(1, 2.5, true))
                .put("none", JsonOut.list())
                .put("cells", JsonOut.list().add(cell));
        assertThat(file.fileText()).isEqualTo("""
                {
                  "id": "a",
                  "at": [1, 2.5, true],
                  "none": [],
                  "cells": [
                    {"type": "stairs-up", "to": ["2F:0,1"]}
                  ]
                }
                """);
    }

    @Test
    void textStaysText() {
        assertThat(JsonOut.quote("\"\\\n\t\uD800é😀")).isEqualTo("\"\\\"\\\\\\n\\u0009\\ud800é😀\"");
    }
}
