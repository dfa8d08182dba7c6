package org.datkeep.map.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.datkeep.format.WholeMap;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.update.SectionOutcome;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.format.cultures.update.UpdateReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The step of a command that derives a map's secondary sections: its options, its work and its report. */
final class UpdateStep {
    static final String MISPLACED =
            "--tables, --compact, --transitions, --seed and --recompute-blocks belong to an update. ";

    @Option(names = "--tables", paramLabel = "PATH", description = TableFiles.OPTION)
    List<Path> tableFiles = new ArrayList<>();

    @Option(names = "--compact", description = "Drop the names that the map does not use, and sort the rest.")
    boolean compact;

    @Option(names = "--transitions", description = "Replace all transitions by regular ones.")
    boolean transitions;

    @Option(names = "--seed", description = "Decides between two textures for a transition. The default is 0.")
    long seed;

    @Option(
            names = "--recompute-blocks",
            description = "Derive all walking and building blocks, even from approximate block areas.")
    boolean recomputeBlocks;

    private @Nullable GameTables tables;

    /** For a command that is not going to update, so that no option is silently ignored. */
    boolean used() {
        return !tableFiles.isEmpty() || changesTheUpdate();
    }

    /** The tables are left out, since packing needs them for a section that has no file. */
    boolean changesTheUpdate() {
        return compact || transitions || seed != 0 || recomputeBlocks;
    }

    GameTables tables() {
        if (tables == null) {
            tables = TableFiles.read(tableFiles);
        }
        return tables;
    }

    UpdateOptions options() {
        return new UpdateOptions(compact, transitions, seed, recomputeBlocks);
    }

    /** Returns its report, for a terminal. */
    String run(WholeMap map) {
        return describe(map.update(tables(), options()));
    }

    /** How far each section of an updated map can be trusted, for a terminal. */
    static String describe(UpdateReport report) {
        Map<String, List<String>> lines = new LinkedHashMap<>();
        Stream.of(SectionOutcome.EXACT, SectionOutcome.APPROXIMATE, SectionOutcome.KEPT, "changed")
                .forEach(label -> lines.put(label, new ArrayList<>()));
        for (SectionOutcome section : report.sections()) {
            lines.computeIfAbsent(section.quality(), label -> new ArrayList<>()).add(section.name());
            if (section.changed() > 0) {
                lines.computeIfAbsent("changed", label -> new ArrayList<>())
                        .add(section.name() + " (" + section.changed() + ")");
            }
        }
        StringBuilder text = new StringBuilder();
        lines.forEach((label, names) -> text.append(line(label, names.isEmpty() ? "none" : String.join(" ", names))));
        text.append(line("unknown patterns", names(report.unknownPatterns())));
        text.append(line("unknown landscapes", names(report.unknownLandscapes())));
        report.notes().forEach(note -> text.append(line("note", note)));
        return text.toString();
    }

    private static String names(List<String> names) {
        return names.isEmpty()
                ? "none"
                : String.join(", ", names.stream().map(Text::visible).toList());
    }

    static String line(String label, String value) {
        return String.format(Locale.ROOT, "  %-18s  %s%n", label, Text.printable(value));
    }
}
