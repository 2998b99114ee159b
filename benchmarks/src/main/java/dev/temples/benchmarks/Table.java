package dev.temples.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints Markdown rows as they come. */
final class Table {
    private Table() {}

    static void header(String... titles) {
        row((Object[]) titles);
        System.out.println("|" + "---|".repeat(titles.length));
    }

    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(Table::text).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    private static String text(Object cell) {
        return cell instanceof Double number
                ? String.format(Locale.ROOT, number >= 20 ? "%,.0f" : "%.2f", number)
                : cell.toString();
    }
}
