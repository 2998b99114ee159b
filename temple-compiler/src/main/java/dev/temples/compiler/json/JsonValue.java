package dev.temples.compiler.json;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value at its place in a file, or the lack of one: a missing field and {@code null} are both absent.
 *
 * <p>A typed getter is empty for an absent value. For a value of another type it reports the fault and is empty too, so
 * a reader carries on with a default and learns from {@link Diagnostics#errorCount} whether its result counts.
 */
public final class JsonValue {
    private final FileFaults faults;
    private final @Nullable JsonValue parent;
    /** An entry of a list carries the list's key. */
    private final @Nullable String key;
    /** Its place among its parent's values; -1 if it has none. */
    private final int index;

    private final @Nullable Object content;
    /** Whether it was read as one of the {@link Shape#MECHANICS}. */
    boolean isMechanic;

    private JsonValue(FileFaults faults, @Nullable JsonValue parent, @Nullable String key, int index, Object content) {
        this.faults = faults;
        this.parent = parent;
        this.key = key;
        this.index = index;
        if (content instanceof List<?> entries) {
            this.content = new JsonTree(null, new ArrayList<>(entries), JsonTree.NOWHERE);
        } else {
            this.content = content instanceof GameData.Gap ? null : content;
        }
    }

    /** A file's one value. It stands in a list of its own, as only a list or an object knows where its values are. */
    static JsonValue root(FileFaults faults, int line, int column, Object content) {
        JsonTree file = new JsonTree(null, List.of(content), new int[] {line, column});
        return new JsonValue(faults, null, null, -1, file).child(file, 0);
    }

    private JsonValue child(JsonTree tree, int at) {
        return new JsonValue(
                faults,
                this,
                tree.isObject() ? tree.key(at) : key,
                at,
                tree.values().get(at));
    }

    /**
     * Another value under the same key, whose faults go elsewhere. All that it holds stands at this value's place.
     *
     * @param other a {@code String}, a {@code Boolean}, a {@code BigDecimal}, {@link GameData.Gap#NULL}, or a
     *     {@link JsonTree} or a {@code List} of these
     */
    public JsonValue replaced(Object other, Diagnostics problems) {
        return new JsonValue(new FileFaults(faults.file, problems), parent, key, index, other);
    }

    /** Where the value starts; for a missing field, where its object does. */
    public Location location() {
        return location(false);
    }

    /** Where its key starts, or the value if it has none. */
    public Location keyLocation() {
        return location(true);
    }

    private Location location(boolean ofKey) {
        JsonValue holder = Objects.requireNonNull(parent);
        if (index < 0 || !(holder.content instanceof JsonTree tree) || tree.places().length == 0) {
            return holder.location();
        }
        int at = tree.isObject() ? 4 * index + (ofKey ? 2 : 0) : 2 * index;
        return new Location(faults.file, tree.places()[at], tree.places()[at + 1]);
    }

    private boolean isEntry() {
        return index >= 0 && parent != null && parent.isList();
    }

    /** The way to it from the top of its file: keys, and a list's indexes in decimal. */
    public List<String> path() {
        if (parent == null || parent.parent == null) {
            return new ArrayList<>();
        }
        List<String> path = parent.path();
        path.add(isEntry() ? Integer.toString(index) : key());
        return path;
    }

    /** The key that it, or its list, stands under. */
    public String key() {
        return key == null ? "" : key;
    }

    /** What a message calls it, such as {@code "gold"} or {@code an entry of "items"}. */
    public String subject() {
        return key == null ? "the file" : (isEntry() ? "an entry of " : "") + Spelling.quote(key);
    }

    /** Reports a fault at the value. */
    public void error(String message) {
        error(location(), message);
    }

    /** Reports a fault at its key. */
    public void keyError(String message) {
        error(keyLocation(), message);
    }

    private void error(Location at, String message) {
        boolean holdsAnother = false;
        for (JsonValue value = this; value != null; value = value.parent) {
            if (value.isMechanic) {
                faults.blame(value.key(), holdsAnother);
                holdsAnother = true;
            }
        }
        faults.error(at, message);
    }

    /** Says beneath the first fault of each of the file's {@link Shape#MECHANICS} how to keep it as the game's own data. */
    public void offerToMoveMisfits() {
        faults.offerToMoveMisfits();
    }

    /** Reports a value that the proof does not take as written. The file still opens. */
    public void unchecked(String message) {
        faults.unchecked(location(), message);
    }

    /** Whether there is a value other than {@code null}. */
    public boolean isPresent() {
        return content != null;
    }

    /** Whether it is text. */
    public boolean isText() {
        return content instanceof String;
    }

    /** Whether it is {@code true} or {@code false}. */
    public boolean isBoolean() {
        return content instanceof Boolean;
    }

    /** Whether it is a list. */
    public boolean isList() {
        return content instanceof JsonTree tree && !tree.isObject();
    }

    /** Whether it is {@code []}. */
    public boolean isEmptyList() {
        return isList() && children().isEmpty();
    }

    /** Whether it is an object. */
    public boolean isObject() {
        return content instanceof JsonTree tree && tree.isObject();
    }

    /** Any text, even none. */
    public Optional<String> text() {
        return content instanceof String text ? Optional.of(text) : mustBe("text in double quotes");
    }

    /** Text that is not blank. */
    public Optional<String> name() {
        if (content instanceof String text && Spelling.keyword(text).isEmpty()) {
            error(subject() + " cannot be blank");
            return Optional.empty();
        }
        return text();
    }

    /** {@code true} or {@code false}. */
    public Optional<Boolean> bool() {
        return content instanceof Boolean truth ? Optional.of(truth) : mustBe("true or false");
    }

    /** Whether it is {@code true}; an absent flag is false. */
    public boolean flag() {
        return bool().orElse(false);
    }

    /** A whole number in this range, ends included. {@code 2.0} is whole. */
    public Optional<Integer> integer(int min, int max) {
        if (content instanceof BigDecimal number
                && number.compareTo(BigDecimal.valueOf(min)) >= 0
                && number.compareTo(BigDecimal.valueOf(max)) <= 0
                && (number.scale() == 0 || number.stripTrailingZeros().scale() <= 0)) {
            return Optional.of(number.intValueExact());
        }
        if (content == null) {
            return Optional.empty();
        }
        boolean topMatters = max < Integer.MAX_VALUE
                || (content instanceof BigDecimal number && number.compareTo(BigDecimal.valueOf(max)) > 0);
        return mustBe("a whole number from " + min + (topMatters ? " to " + max : " up"));
    }

    /** A row or a column: from 0 to {@link Limit#ROW_OR_COLUMN}. */
    public Optional<Integer> coordinate() {
        return upTo(Limit.ROW_OR_COLUMN.max());
    }

    /** How many rows or columns there are: one more than the last {@link #coordinate}. */
    public Optional<Integer> extent() {
        return upTo(Limit.ROW_OR_COLUMN.max() + 1);
    }

    private Optional<Integer> upTo(int max) {
        if (content instanceof BigDecimal number && number.compareTo(BigDecimal.valueOf(max)) > 0) {
            error(Limit.ROW_OR_COLUMN.refusal(subject() + ", at " + number + ","));
            return Optional.empty();
        }
        return integer(0, max);
    }

    /** A cell written {@code floor:row,col}, within {@link Limit#ROW_OR_COLUMN}. */
    public Optional<Position> position() {
        return cell(false);
    }

    /** As {@link #position}, but the cell may lie north of row 0 or west of column 0. */
    public Optional<Position> signedPosition() {
        return cell(true);
    }

    private Optional<Position> cell(boolean signed) {
        Position cell = content instanceof String text ? Position.parse(text).orElse(null) : null;
        if (cell == null || cell.floor().isEmpty() || (!signed && Math.min(cell.row(), cell.col()) < 0)) {
            return mustBe("floor:row,col, for a cell such as \"2F:0,2\"");
        }
        if (Math.max(Math.abs((long) cell.row()), Math.abs((long) cell.col())) > Limit.ROW_OR_COLUMN.max()) {
            error(Limit.ROW_OR_COLUMN.refusal("the cell " + cell));
            return Optional.empty();
        }
        return Optional.of(cell);
    }

    /** What its word means. */
    public <T> Optional<T> keyword(Keywords<T> keywords) {
        if (!(content instanceof String typed)) {
            return content == null ? Optional.empty() : mustBe(keywords.toString());
        }
        Optional<T> meaning = keywords.find(typed);
        if (meaning.isEmpty()) {
            error(subject() + " must be " + keywords + ", not " + Spelling.quote(typed)
                    + Spelling.suggestion(typed, keywords.words()));
        }
        return meaning;
    }

    /** A list's entries. A null among them is reported and left out. */
    public List<JsonValue> list() {
        if (content instanceof JsonTree tree && isList() && !tree.values().contains(GameData.Gap.NULL)) {
            return children();
        }
        List<JsonValue> present = new ArrayList<>();
        for (JsonValue entry : listWithGaps()) {
            if (entry.isPresent()) {
                present.add(entry);
            } else {
                entry.error(entry.subject() + " cannot be null");
            }
        }
        return present;
    }

    /** A list's entries, with an absent value for each null. */
    public List<JsonValue> listWithGaps() {
        if (!isList()) {
            mustBe("a list in [ ]");
        }
        return peekEntries();
    }

    /** As {@link #listWithGaps}, with no check: any other value has none. */
    public List<JsonValue> peekEntries() {
        return isList() ? children() : List.of();
    }

    /** An object's {@link #members}, or else {@link #peekEntries}. */
    public List<JsonValue> parts() {
        return isObject() ? members() : peekEntries();
    }

    /** Made one at a time, as a list may have millions. */
    private List<JsonValue> children() {
        if (!(content instanceof JsonTree tree)) {
            return List.of();
        }
        return new AbstractList<>() {
            @Override
            public JsonValue get(int at) {
                return child(tree, at);
            }

            @Override
            public int size() {
                return tree.values().size();
            }
        };
    }

    /** A list's entries, or else the value itself if there is one. */
    public List<JsonValue> oneOrList() {
        return isList() || !isPresent() ? list() : List.of(this);
    }

    /** The members of an object whose keys the user chooses, in the file's order and without those that are null. */
    public List<JsonValue> members() {
        List<JsonValue> present = new ArrayList<>();
        for (JsonValue member : membersWithNulls()) {
            if (member.isPresent()) {
                present.add(member);
            }
        }
        return present;
    }

    /** As {@link #members}, with an absent value for each null. */
    public List<JsonValue> membersWithNulls() {
        if (!isObject()) {
            mustBe("an object in { }");
        }
        return isObject() ? children() : List.of();
    }

    /** As {@link #members}, for a table whose entries are never text: a {@code comment} in it is passed over. */
    public List<JsonValue> table() {
        List<JsonValue> entries = new ArrayList<>();
        for (JsonValue member : members()) {
            if (!member.isRemark()) {
                entries.add(member);
            }
        }
        return entries;
    }

    /** Only {@code $comment} may hold a list of lines: {@code "comment": ["off", "on"]} is a switch. */
    private boolean isRemark() {
        if (!isList() || !key().equals("$comment")) {
            return isText() && Shape.isComment(key());
        }
        return !isEmptyList() && children().stream().allMatch(JsonValue::isText);
    }

    /** One member, with no check at all: absent unless this is an object that has it. */
    public JsonValue peek(String memberKey) {
        if (content instanceof JsonTree tree) {
            int at = tree.indexOf(memberKey);
            return at < 0 ? absent(memberKey) : child(tree, at);
        }
        return absent(memberKey);
    }

    /** This object without a member. The others keep their places. */
    JsonValue without(String memberKey) {
        return content instanceof JsonTree tree
                ? new JsonValue(faults, parent, key, index, tree.without(memberKey))
                : this;
    }

    JsonValue absent(String memberKey) {
        return new JsonValue(faults, this, memberKey, -1, GameData.Gap.NULL);
    }

    /** The object, with its keys checked against the shape. Where there is no object, every field is absent. */
    public JsonObject object(Shape shape) {
        return new JsonObject(this, shape);
    }

    /** The value as {@link GameData} holds it, in which keys are sorted. */
    public Object data() {
        if (isList()) {
            List<Object> list = new ArrayList<>();
            for (JsonValue entry : children()) {
                list.add(entry.data());
            }
            return list;
        }
        if (isObject()) {
            Map<String, Object> map = new HashMap<>();
            for (JsonValue member : members()) {
                map.put(member.key(), member.data());
            }
            return GameData.of(map);
        }
        return content != null ? content : GameData.Gap.NULL;
    }

    FileFaults faults() {
        return faults;
    }

    private <T> Optional<T> mustBe(String expected) {
        if (content != null) {
            String found = content instanceof String text
                    ? "the text " + Spelling.quote(text)
                    : isList() ? "a list" : isObject() ? "an object" : content.toString();
            error(subject() + " must be " + expected + ", not " + found);
        }
        return Optional.empty();
    }
}
