package org.datkeep.format.csv;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.datkeep.format.binary.FormatException;

/**
 * The wanted columns of a CSV file. The separator and the header are found by where those columns' names are, so title
 * rows above the header do no harm.
 *
 * @param ignoredHeadings those of the columns that nobody asked for
 */
public record CsvTable(List<CsvRow> rows, List<String> ignoredHeadings) {
    private static final String SEPARATORS = ",;\t|";
    private static final int MAX_TITLE_ROWS = 30;
    static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*+(?=[\\r\\n])");

    private record Header(char separator, CsvLine line, Map<CsvColumn, List<Integer>> places) {
        static Header of(char separator, CsvLine line, List<CsvColumn> columns) {
            List<String> keys = line.cells().stream().map(CsvColumn::keyOf).toList();
            Map<CsvColumn, List<Integer>> places = new LinkedHashMap<>();
            columns.forEach(column -> places.put(column, column.placesIn(keys)));
            places.values().removeIf(List::isEmpty);
            return new Header(separator, line, places);
        }
    }

    /** @throws FormatException with the line, where one is at fault */
    public static CsvTable read(byte[] bytes, Charset charset, List<CsvColumn> columns, int maxRows) {
        String text = CsvText.decode(bytes, charset);
        Matcher declared = SEPARATOR_LINE.matcher(text);
        Header header = declared.lookingAt()
                ? findHeader(text.substring(declared.end()), declared.group(1), columns)
                : findHeader(text, SEPARATORS, columns);
        requireColumns(header, columns);

        List<CsvRow> rows = new ArrayList<>();
        CsvLine.split(text, header.separator(), line -> {
            // Joined exports repeat the header.
            if (line.number() > header.line().number()
                    && !line.cells().equals(header.line().cells())) {
                rows.add(row(header, line));
            }
            return rows.size() <= maxRows;
        });
        if (rows.size() > maxRows) {
            throw new FormatException(
                    FormatException.Code.TOO_LARGE,
                    String.format(Locale.ROOT, "It may have at most %,d rows.", maxRows));
        }
        List<String> headings = header.line().cells();
        return new CsvTable(
                rows,
                IntStream.range(0, headings.size())
                        .filter(i ->
                                !headings.get(i).isEmpty() && !header.places().containsValue(List.of(i)))
                        .mapToObj(headings::get)
                        .toList());
    }

    /** The first line that names the most columns. */
    private static Header findHeader(String text, String separators, List<CsvColumn> columns) {
        List<Header> candidates = new ArrayList<>();
        for (int i = 0; i < separators.length(); i++) {
            char separator = separators.charAt(i);
            int enough = candidates.size() + MAX_TITLE_ROWS + 1;
            try {
                CsvLine.split(
                        text,
                        separator,
                        line -> candidates.add(Header.of(separator, line, columns)) && candidates.size() < enough);
            } catch (FormatException ignored) {
                // Quotes look misplaced under the wrong separator. Under the right one, reading the rows reports them.
            }
        }
        return candidates.stream()
                .filter(header -> !header.places().isEmpty())
                .max(Comparator.comparingInt((Header header) -> header.places().size())
                        .thenComparingInt(header -> header.line().cells().size()))
                .orElseThrow(() -> new FormatException(
                        FormatException.Code.UNKNOWN_FORMAT,
                        "It has no header row. Start with a row that names the columns: "
                                + columns.stream().map(CsvColumn::name).collect(Collectors.joining(", ")) + "."));
    }

    private static void requireColumns(Header header, List<CsvColumn> columns) {
        for (CsvColumn column : columns) {
            int count = header.places().getOrDefault(column, List.of()).size();
            if (count > 1 || (count == 0 && column.required())) {
                throw CsvLine.damaged(
                        header.line().number(),
                        "is the header, and has " + (count == 0 ? "no" : "more than one") + " column \"" + column.name()
                                + "\".");
            }
        }
    }

    private static CsvRow row(Header header, CsvLine line) {
        if (!line.cells().stream().skip(header.line().cells().size()).allMatch(String::isEmpty)) {
            throw CsvLine.damaged(
                    line.number(),
                    "has more cells than the header. Put quotation marks around a value that holds the separator.");
        }
        Map<CsvColumn, String> cells = new HashMap<>();
        header.places().forEach((column, places) -> cells.put(column, line.cell(places.get(0))));
        return new CsvRow(line.number(), cells);
    }
}
