package org.datkeep.run.moderation;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.integrity.Integrity;
import org.datkeep.format.replay.integrity.Series;
import org.datkeep.run.report.Finding;
import org.jspecify.annotations.Nullable;

/**
 * One measure over a whole run, as shapes for an SVG.
 *
 * @param other the same measure of the run that it resembles
 * @param markX where the check's frame is
 */
public record CheckChart(
        String caption,
        String line,
        @Nullable String other,
        List<Level> limits,
        List<Level> scale,
        @Nullable Long markX,
        int frames) {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 200;
    private static final int COLUMNS = 500;

    public record Level(long y, String label) {}

    private record Range(double low, double high) {
        long y(double value) {
            return Math.round(HEIGHT * (0.92 - 0.84 * Math.max(-0.08, Math.min(1.08, (value - low) / (high - low)))));
        }

        Level level(double value) {
            return new Level(
                    y(value),
                    new BigDecimal(value)
                            .round(new MathContext(4))
                            .stripTrailingZeros()
                            .toPlainString());
        }
    }

    /** A check with no measure of its own in each frame is shown on the speed. */
    static CheckChart of(Finding check, Replay replay, @Nullable Replay resembled) {
        Optional<Series> own = Integrity.series(check.code(), replay);
        Series series = own.orElseGet(() -> speed(replay));
        double[] values = series.values();
        Integer frame = check.frame();
        double[] limits =
                DoubleStream.of(series.limit()).filter(Double::isFinite).toArray();
        double marked = frame == null || frame >= values.length ? Double.NaN : values[frame];
        // A count goes on rising after the frame that takes it over the limit, so its total is shown too.
        double measured = own.isPresent() ? requireNonNullElse(check.measured(), Double.NaN) : Double.NaN;
        Range range = range(values, DoubleStream.of(series.limit(), marked, measured));
        return new CheckChart(
                own.isPresent()
                        ? "What the check measures" + (check.unit().isEmpty() ? "" : " (" + check.unit() + ")")
                        : "Speed in km/h",
                line(values, values.length, range),
                own.isEmpty() && resembled != null ? line(speed(resembled).values(), values.length, range) : null,
                Arrays.stream(limits).mapToObj(range::level).toList(),
                List.of(range.level(range.high()), range.level(range.low())),
                frame == null ? null : (long) WIDTH * frame / values.length,
                values.length);
    }

    private static Series speed(Replay replay) {
        Frames frames = replay.frames();
        double[] speeds = IntStream.range(0, frames.count())
                .mapToDouble(frame -> frame == 0 ? 0 : frames.kilometresPerHour(frame))
                .toArray();
        return new Series(speeds, Double.POSITIVE_INFINITY);
    }

    /** Leaves out the wildest hundredth, which would flatten the rest. */
    private static Range range(double[] values, DoubleStream mustShow) {
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        int wild = sorted.length / 200;
        DoubleSummaryStatistics shown = DoubleStream.concat(
                        Arrays.stream(sorted, wild, sorted.length - wild), mustShow.filter(Double::isFinite))
                .summaryStatistics();
        if (shown.getCount() == 0) {
            return new Range(0, 1);
        }
        return new Range(
                shown.getMin(),
                shown.getMax() > shown.getMin()
                        ? shown.getMax()
                        : shown.getMin() + Math.max(1, Math.abs(shown.getMin())));
    }

    /** The data of an SVG path. Each column keeps its lowest and highest value, so that one frame's spike shows. */
    private static String line(double[] values, int frames, Range range) {
        StringBuilder path = new StringBuilder();
        char command = 'M';
        for (int column = 0; column < COLUMNS; column++) {
            int from = (int) Math.min(values.length, (long) column * frames / COLUMNS);
            int to = (int) Math.min(values.length, (column + 1L) * frames / COLUMNS);
            DoubleSummaryStatistics part =
                    Arrays.stream(values, from, to).filter(Double::isFinite).summaryStatistics();
            if (part.getCount() > 0) {
                path.append(command)
                        .append(column * WIDTH / COLUMNS)
                        .append(' ')
                        .append(range.y(part.getMin()))
                        .append('V')
                        .append(range.y(part.getMax()));
            }
            command = part.getCount() > 0 ? 'L' : 'M';
        }
        return path.toString();
    }
}
