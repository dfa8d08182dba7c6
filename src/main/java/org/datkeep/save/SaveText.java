package org.datkeep.save;

import java.util.stream.Collectors;
import org.datkeep.command.Lines;
import org.datkeep.format.gamecube.Playtime;

/** A save's report, for a terminal. */
final class SaveText {
    private SaveText() {}

    static String of(SaveReport report) {
        Lines text = new Lines().add("Kind", report.containerName());
        for (SaveInfo save : report.saves()) {
            text.add("Save " + save.index(), save.gameName() + ", " + save.region())
                    .add("Trainer", save.trainer() + ", ID " + save.paddedId())
                    .add("Played", save.playtimeSeconds() == null ? "invalid" : Playtime.format(save.playtimeSeconds()))
                    .add(
                            "Party",
                            save.party().stream()
                                    .map(member -> member.nickname() + " (level " + member.level() + ")")
                                    .collect(Collectors.joining(", ")));
            save.warnings().forEach(warning -> text.add("Warning", warning));
        }
        return text.toString();
    }
}
