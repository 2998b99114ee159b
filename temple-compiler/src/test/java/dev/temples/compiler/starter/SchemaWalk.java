package dev.temples.compiler.starter;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Pairs each value of a document with the part of a schema that describes it. */
record SchemaWalk(JsonNode schema) {
    /**
     * @param declared the schema as its parent gives it
     * @param rule the same with references followed and, of several choices, the one of the value's type
     */
    record Spot(JsonPointer at, JsonNode value, JsonNode declared, JsonNode rule) {}

    List<Spot> spots(JsonNode document) {
        List<Spot> spots = new ArrayList<>();
        walk(JsonPointer.empty(), document, schema, spots);
        return spots;
    }

    private void walk(JsonPointer at, JsonNode value, JsonNode declared, List<Spot> spots) {
        JsonNode rule = choose(declared, value);
        spots.add(new Spot(at, value, declared, rule));
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            walk(at.appendIndex(i), value.get(i), rule.path("items"), spots);
        }
        boolean free = !rule.has("properties") && !rule.has("additionalProperties");
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            JsonNode named = rule.path("properties").path(member.getKey());
            if (!free) {
                JsonNode inner = named.isMissingNode() ? rule.path("additionalProperties") : named;
                walk(at.appendProperty(member.getKey()), member.getValue(), inner, spots);
            }
        }
    }

    JsonNode follow(JsonNode node) {
        if (node.has("$ref")) {
            return follow(schema.at(node.get("$ref").asText().substring(1)));
        }
        return node.has("allOf") ? follow(node.get("allOf").get(0)) : node;
    }

    private JsonNode choose(JsonNode declared, JsonNode value) {
        JsonNode rule = follow(declared);
        if (!rule.has("type")) {
            for (JsonNode choice : rule.path("anyOf")) {
                if (typeOf(follow(choice)).equals(typeOfValue(value))) {
                    return follow(choice);
                }
            }
        }
        return rule;
    }

    static String typeOf(JsonNode rule) {
        return rule.has("enum") ? "string" : rule.path("type").asText();
    }

    static String typeOfValue(JsonNode value) {
        return switch (value.getNodeType()) {
            case STRING -> "string";
            case NUMBER -> "integer";
            case BOOLEAN -> "boolean";
            case ARRAY -> "array";
            default -> "object";
        };
    }

    /** Every part of the schema that lists an object's keys. */
    List<JsonNode> objectRules() {
        List<JsonNode> rules = new ArrayList<>();
        List<JsonNode> pending = new ArrayList<>(List.of(schema));
        while (!pending.isEmpty()) {
            JsonNode node = pending.remove(pending.size() - 1);
            if (node.path("type").asText().equals("object") && node.has("properties")) {
                rules.add(node);
            }
            node.forEach(pending::add);
        }
        return rules;
    }
}
