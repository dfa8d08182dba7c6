package org.datkeep.run.moderation;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import org.datkeep.format.replay.integrity.Integrity;
import org.datkeep.run.report.Finding;
import org.datkeep.run.report.ReplayReport;
import org.jspecify.annotations.Nullable;

/**
 * A check that a run passed with little room. A forger who knows the limits stays just under them.
 *
 * @param percent of the limit
 * @param rivalsPercent the most that the other players' runs reached, or null if none was measured
 */
public record NearLimit(
        Finding check,
        String measured,
        String limit,
        long percent,
        @Nullable Long rivalsPercent) {
    private static final int SHOWN = 5;
    private static final MathContext DIGITS = new MathContext(3);

    /**
     * Lists the nearest first. Only a check that is measured along the run has a ceiling to come near. The others ask for
     * an exact value or a range, and honest runs lie at its very ends.
     */
    static List<NearLimit> in(ReplayReport report, List<ReplayReport> rivals) {
        return report.checks().stream()
                .filter(check -> check.result() == Finding.Result.PASS && percentOf(check) > 0)
                .sorted(Comparator.comparingLong(NearLimit::percentOf).reversed())
                .filter(check -> Integrity.hasSeries(check.code()))
                .limit(SHOWN)
                .map(check -> new NearLimit(
                        check,
                        figure(requireNonNullElse(check.measured(), 0.0)),
                        figure(check.limit()),
                        percentOf(check),
                        highest(check.code(), rivals)))
                .toList();
    }

    private static @Nullable Long highest(String code, List<ReplayReport> reports) {
        return reports.stream()
                .flatMap(report -> report.checks().stream())
                .filter(check -> check.code().equals(code) && check.measured() != null)
                .map(NearLimit::percentOf)
                .max(Long::compare)
                .orElse(null);
    }

    private static long percentOf(Finding check) {
        Double measured = check.measured();
        return measured == null || check.limit() <= 0 ? 0 : Math.max(0, Math.round(100 * measured / check.limit()));
    }

    private static String figure(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
    }
}
