package org.datkeep.run.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.run.model.Concern.Kind;
import org.datkeep.run.report.Finding;
import org.jspecify.annotations.Nullable;

/**
 * A run's standing: a moderator's decision if there is one, and otherwise what the rules say.
 *
 * @param reason why it is not verified
 * @param heldAsRecord whether it is pending for no other reason than its place
 */
public record Verdict(
        RunStatus status, @Nullable String reason, TrackChoice choice, boolean heldAsRecord, List<Concern> concerns) {

    /** Depends on its arguments alone, and changes nothing. */
    public static Verdict of(Run run, Rules rules, Prospect prospect) {
        TrackChoice choice = TrackChoice.of(run);
        int score = run.report().score();
        if (run.decision() == RunStatus.REJECTED) {
            return rejected(choice, "A moderator rejected it: " + run.decisionReason());
        }
        if (run.decision() == null && score < Scorecard.FULL_SCORE) {
            return rejected(choice, "It scores " + score + " of the five points, and a run needs all five.");
        }

        List<Concern> concerns = new ArrayList<>();
        if (run.decision() != RunStatus.VERIFIED) {
            concerns.addAll(doubts(run, rules, choice));
        }
        if (prospect.dateMatters()) {
            concerns.add(new Concern(Kind.DATE, dateInDoubt(run)));
        }
        List<String> holds = concerns.stream()
                .filter(concern -> concern.kind().holds())
                .map(Concern::detail)
                .toList();
        if (!holds.isEmpty()) {
            return new Verdict(RunStatus.PENDING, String.join(" ", holds), choice, false, concerns);
        }

        if (prospect.takesRecord() && !run.seenByStaff()) {
            concerns.add(Concern.RECORD);
            if (rules.holds(run, prospect)) {
                return new Verdict(RunStatus.PENDING, waitsAsRecord(run), choice, true, concerns);
            }
        }
        return new Verdict(RunStatus.VERIFIED, null, choice, false, concerns);
    }

    private static Verdict rejected(TrackChoice choice, String reason) {
        return new Verdict(RunStatus.REJECTED, reason, choice, false, List.of());
    }

    private static List<Concern> doubts(Run run, Rules rules, TrackChoice choice) {
        List<Concern> concerns = new ArrayList<>();
        if (run.decision() == RunStatus.PENDING) {
            concerns.add(new Concern(Kind.REOPENED, "A moderator reopened it."));
        }
        // A run keeps its finding of the deleted check "recoil", which honest runs failed, until it is analysed again.
        Predicate<Finding> advice =
                check -> rules.advice().contains(check.code()) || check.code().equals("recoil");
        List<Finding> doubtful = run.report().doubts();
        naming(
                        Kind.FAILED_CHECK,
                        "It failed a check: ",
                        doubtful.stream().filter(advice.negate().and(Finding::failed)))
                .ifPresent(concerns::add);
        naming(
                        Kind.SKIPPED_CHECK,
                        "A check could not be made: ",
                        doubtful.stream().filter(advice.or(Finding::failed).negate()))
                .ifPresent(concerns::add);
        naming(
                        Kind.ADVICE,
                        "It did not pass a check that is only advice: ",
                        doubtful.stream().filter(advice))
                .ifPresent(concerns::add);
        if (choice.doubt() != null) {
            concerns.add(new Concern(Kind.TRACK_IN_DOUBT, choice.doubt()));
        }
        if (choice.inferred()) {
            concerns.add(new Concern(Kind.INFERRED_TRACK, "The Forest track was inferred from the route."));
        }
        if (run.nameUnproven()) {
            concerns.add(
                    new Concern(Kind.CLAIMED_NAME, "Its name belongs to a player, and it came without their link."));
        }
        return concerns;
    }

    /** A concern that lists some checks, if there are any. */
    static Optional<Concern> naming(Kind kind, String opening, Stream<Finding> checks) {
        return checks.map(check -> check.title().toLowerCase(Locale.ROOT))
                .reduce((a, b) -> a + ", " + b)
                .map(titles -> new Concern(kind, opening + titles + "."));
    }

    private static String dateInDoubt(Run run) {
        return (run.riddenOn() == null ? "Its uploader took its date away" : "Its uploader dates it " + run.riddenOn())
                + ", which would change the record history or a tie. Approving confirms that.";
    }

    private static String waitsAsRecord(Run run) {
        return (run.report().doubts().isEmpty() ? "It passed every check" : "No check holds it back")
                + ", and waits only because it is a record: a moderator looks at each new one before it is listed.";
    }
}
