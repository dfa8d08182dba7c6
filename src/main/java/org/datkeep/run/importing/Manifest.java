package org.datkeep.run.importing;

import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.datkeep.format.binary.Text;
import org.datkeep.format.csv.CsvColumn;
import org.datkeep.format.csv.CsvRow;
import org.datkeep.format.csv.CsvTable;
import org.datkeep.format.replay.Track;
import org.datkeep.run.model.DatePrecision;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunDetails;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The spreadsheet that comes with a history. A cell that cannot be read spoils only its row.
 *
 * @param codePage the name of the charset that it was read in
 * @param ambiguousDates whether some dates wait for a {@link DateOrder}
 */
record Manifest(List<ManifestRow> rows, List<String> ignoredColumns, boolean ambiguousDates, String codePage) {
    static final Manifest NONE = new Manifest(List.of(), List.of(), false, "");
    static final int MAX_BYTES = 2 << 20;

    private static final int MAX_ROWS = 10_000;
    private static final CsvColumn FILE =
            CsvColumn.required("file", "file name", "replay file", "replay", "path", "file path");
    private static final CsvColumn DATE = CsvColumn.optional("date", "ridden on", "date ridden", "run date", "day");
    private static final CsvColumn PLAYER = CsvColumn.optional("player", "player name", "rider", "runner", "name");
    private static final CsvColumn TRACK = CsvColumn.optional("track", "track name", "course", "level");
    private static final CsvColumn VIDEO =
            CsvColumn.optional("video", "video url", "video link", "youtube", "link", "url");
    private static final Pattern NOT_KNOWN = Pattern.compile("(?i)[-–—?]*|#?n/a|none|null|unknown");

    /** Detects the code page if none is named. */
    static Manifest read(byte[] bytes, @Nullable Charset named, @Nullable DateOrder order, List<Track> tracks) {
        Charset codePage = named != null ? named : Text.charsetOf(bytes, Text.WINDOWS_1252);
        CsvTable table = CsvTable.read(bytes, codePage, List.of(FILE, DATE, PLAYER, TRACK, VIDEO), MAX_ROWS);
        List<String> dateCells = table.rows().stream().map(row -> row.get(DATE)).toList();
        DateColumn dates = new DateColumn(dateCells, order);
        return new Manifest(
                table.rows().stream().map(row -> row(row, dates, tracks)).toList(),
                table.ignoredHeadings(),
                dateCells.stream().anyMatch(dates::isAmbiguous),
                codePage.name());
    }

    private static ManifestRow row(CsvRow row, DateColumn dates, List<Track> tracks) {
        List<String> faults = new ArrayList<>();
        LocalDate day = cell(row, DATE, faults, text -> RunDetails.requirePossible("The date", dates.read(text)));
        String player = cell(row, PLAYER, faults, Player::typed);
        String track = cell(row, TRACK, faults, text -> slugOf(text, tracks));
        String video = cell(row, VIDEO, faults, text -> Params.webAddress("The video", text));
        return new ManifestRow(
                row.line(),
                Text.printable(row.get(FILE)),
                day,
                day == null ? DatePrecision.DAY : DateColumn.precisionOf(Text.printable(row.get(DATE))),
                player,
                track,
                video,
                List.copyOf(faults));
    }

    private static <T> @Nullable T cell(
            CsvRow row, CsvColumn column, List<String> faults, Function<String, @Nullable T> reader) {
        String text = Text.printable(row.get(column));
        try {
            return NOT_KNOWN.matcher(text).matches() ? null : reader.apply(text);
        } catch (Refusal refusal) {
            faults.add("Line " + row.line() + ": " + refusal.problem().detail());
            return null;
        }
    }

    private static String slugOf(String text, List<Track> tracks) {
        String key = trackKey(text);
        List<Track> named = tracks.stream()
                .filter(track -> key.equals(trackKey(track.slug())) || key.equals(trackKey(track.name())))
                .toList();
        if (named.size() == 1) {
            return named.get(0).slug();
        }
        return named.stream()
                .map(Track::slug)
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(
                        named.isEmpty()
                                ? "There is no track called \"" + text + "\"."
                                : "More than one track is called \"" + text + "\". Use its slug."));
    }

    /** The same for {@code Forest Hard}, {@code forest-hard} and {@code Forest (hard)}. */
    static String trackKey(String text) {
        return Player.keyOf(text).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
