package dev.temples.compiler.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Position;
import dev.temples.model.RoomType;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JsonTreeTest {
    @Test
    void writesOneMemberALineUnlessToldOtherwise() {
        JsonTree cell = JsonTree.object()
                .oneLine()
                .put("type", RoomType.STAIRS_UP)
                .put("to", JsonTree.list().add(new Position("2F", 0, 1)));
        JsonTree file = JsonTree.object()
                .put("id", Optional.of("a"))
                .put("name", Optional.empty())
                .putIf(false, "exit", "master")
                .put("at", List.of(1, 2.5, true))
                .put("none", JsonTree.list())
                .put("cells", JsonTree.list().add(cell));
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
        assertThat(JsonTree.quote("\"\\\n\t\uD800é😀")).isEqualTo("\"\\\"\\\\\\n\\u0009\\ud800é😀\"");
    }
}
