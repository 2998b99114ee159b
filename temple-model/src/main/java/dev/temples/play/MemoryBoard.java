package dev.temples.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;

/** A quest board for small games and tests. A quest lurks until someone completes it, and is then cleared for all. */
public final class MemoryBoard implements QuestBoard {
    private final Map<String, Quest> quests = new LinkedHashMap<>();
    private final Map<String, QuestStatus> statuses = new HashMap<>();

    /** An empty board. */
    public MemoryBoard() {
        this(List.of());
    }

    /** A board with these quests. */
    public MemoryBoard(List<Quest> quests) {
        for (Quest quest : quests) {
            add(quest);
        }
    }

    /** Every quest, in the order added. */
    public List<Quest> quests() {
        return List.copyOf(quests.values());
    }

    /** Changes how a quest stands, as when a daily chore comes round again. */
    public void setStatus(String questId, QuestStatus status) {
        statuses.put(existing(questId).id(), status);
    }

    @Override
    public Optional<Quest> find(String questId) {
        return Optional.ofNullable(quests.get(questId));
    }

    @Override
    public QuestStatus status(String questId, String heroId) {
        return statuses.getOrDefault(questId, QuestStatus.LURKING);
    }

    @Override
    public void complete(String questId, String heroId) {
        setStatus(questId, QuestStatus.CLEARED);
    }

    @Override
    public void add(Quest quest) {
        quests.put(quest.id(), quest);
    }

    @Override
    public void assign(String questId, String heroId) {
        Quest quest = existing(questId);
        if (!quest.heroes().contains(heroId)) {
            List<String> heroes = new ArrayList<>(quest.heroes());
            heroes.add(heroId);
            add(new Quest(questId, quest.title(), quest.difficulty(), quest.openBounty(), heroes, quest.draft()));
        }
    }

    private Quest existing(String questId) {
        return find(questId).orElseThrow(() -> new NoSuchElementException("The board has no quest " + questId));
    }
}
