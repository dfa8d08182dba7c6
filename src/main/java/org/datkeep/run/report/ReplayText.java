package org.datkeep.run.report;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import org.datkeep.command.Lines;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.format.replay.Times;
import org.datkeep.web.Display;
import org.jspecify.annotations.Nullable;

/** A replay's report, for a terminal. */
final class ReplayText {
    private ReplayText() {}

    static String of(ReplayReport report) {
        Times times = report.times();
        Lines text = new Lines()
                .add("Kind", "Supreme Snowboarding replay, " + report.frames() + " frames")
                .add("Player", Display.orNameless(report.player()))
                .add("Track", track(report))
                .add("Time", report.finished() ? clock(times.timeMs()) : "unfinished")
                .add("Splits", clock(times.checkpoint1Ms()) + ", " + clock(times.checkpoint2Ms()))
                .add("Score", report.score() + " of " + Scorecard.FULL_SCORE);
        Stream.concat(report.points().stream(), report.checks().stream())
                .filter(Finding::failed)
                .forEach(finding -> text.add("Failed", finding.title() + ": " + finding.detail()));
        return text.toString();
    }

    private static String track(ReplayReport report) {
        String name = report.label() != null ? report.label() : requireNonNullElse(report.trackName(), "unknown");
        return report.routeHint() == null ? name : name + " (the route hints at " + report.routeHint() + ")";
    }

    private static String clock(@Nullable Integer milliseconds) {
        return milliseconds == null ? "none" : Times.clock(milliseconds);
    }
}
