package org.datkeep.map.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.update.SectionOutcome;
import org.datkeep.format.cultures.update.UpdateReport;

/** How far each section of an updated map can be trusted, for a terminal. */
final class UpdateText {
    private UpdateText() {}

    static String of(UpdateReport report) {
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
        text.append(line(
                "unknown landscapes",
                report.unknownLandscapes().isEmpty() ? "none" : String.join(", ", report.unknownLandscapes())));
        report.notes().forEach(note -> text.append(line("note", note)));
        return text.toString();
    }

    static String line(String label, String value) {
        return String.format(Locale.ROOT, "  %-18s  %s%n", label, Text.printable(value));
    }
}
