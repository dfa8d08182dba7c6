package org.datkeep.testing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Point;
import org.datkeep.testing.GroundEdits.Cover;

/** Ways to fake a real run that keep its path smooth and its header exact, so that only the game's physics shows them. */
public enum CarefulForgery {
    SOME_FLIGHTS_FASTER(alone(FlightEdits::speedUpSome)),
    FASTER_WITH_FLAGS_CLEARED(alone(FlightEdits::speedUpAndClearFlags)),
    LONGEST_FLIGHT_LESS_1(alone(run -> FlightEdits.hurryLongest(run, 1, Editor.EVEN))),
    ONE_SECOND_FLIGHT_LESS_1(alone(run -> FlightEdits.hurryOneOf(run, 100, 1))),
    LONGEST_FLIGHT_LESS_2(alone(run -> FlightEdits.hurryLongest(run, 2, Editor.EVEN))),
    LONGEST_FLIGHT_LESS_2_EASED(alone(run -> FlightEdits.hurryLongest(run, 2, Editor.EASED))),
    ONE_SECOND_FLIGHT_LESS_2(alone(run -> FlightEdits.hurryOneOf(run, 100, 2))),
    SHORT_FLIGHT_LESS_2(alone(run -> FlightEdits.hurryOneOf(run, 30, 2))),
    FLIGHT_HIDDEN(alone(run -> FlightEdits.hurryAndHide(run, 1))),
    FLIGHT_HIDDEN_EVERY_3RD(alone(run -> FlightEdits.hurryAndHide(run, 3))),
    FLIGHT_HIDDEN_EVERY_10TH(alone(run -> FlightEdits.hurryAndHide(run, 10))),
    FLIGHT_HIDDEN_WITH_CHATTER(alone(run -> {
        FlightEdits.hurryAndHide(run, 1);
        run.redoChatter();
    })),
    FLIGHTS_FASTER_IN_CROUCH(alone(FlightEdits::hurryInCrouch)),
    GROUND_FLAGGED_AS_FLIGHT(alone(FlightEdits::flagGround)),
    FLIGHTS_RESHOT(alone(FlightEdits::reshoot)),
    GROUND_LESS_1_IN_30(alone(GroundEdits::speedUp)),
    GROUND_EASED(alone(run -> GroundEdits.ease(run, false))),
    GROUND_EASED_ONCE(alone(run -> GroundEdits.ease(run, true))),
    SPLICED_AND_BLENDED((run, other) -> GroundEdits.spliceAndBlend(run, editorOf(other))),
    SPLICED_ON_GROUND((run, other) -> GroundEdits.spliceOnGround(run, editorOf(other), false)),
    SPLICED_ON_GROUND_WITH_CHATTER((run, other) -> GroundEdits.spliceOnGround(run, editorOf(other), true)),
    GAPS_2_IN_80(alone(run -> GroundEdits.closeGaps(run, 2, 80, Cover.NOTHING))),
    GAPS_2_IN_120(alone(run -> GroundEdits.closeGaps(run, 2, 120, Cover.NOTHING))),
    GAPS_10_IN_40_IN_CONTACTS(alone(run -> GroundEdits.closeGaps(run, 10, 40, Cover.SPEED_IN_CONTACTS))),
    GAPS_2_IN_80_IN_CONTACTS(alone(run -> GroundEdits.closeGaps(run, 2, 80, Cover.SPEED_IN_CONTACTS))),
    GAPS_2_IN_120_CUT_IN_CONTACTS(alone(run -> GroundEdits.closeGaps(run, 2, 120, Cover.CUT_IN_CONTACT))),
    GAPS_10_IN_40_IN_A_FALSE_POSE(inFalsePose(run -> GroundEdits.closeGaps(run, 10, 40, Cover.NOTHING))),
    GAPS_10_IN_40_CUT_IN_CONTACTS_IN_A_FALSE_POSE(
            inFalsePose(run -> GroundEdits.closeGaps(run, 10, 40, Cover.CUT_IN_CONTACT)));

    @SuppressWarnings("ImmutableEnumChecker") // the lambdas hold no state
    private final BiConsumer<Editor, byte[]> change;

    CarefulForgery(BiConsumer<Editor, byte[]> change) {
        this.change = change;
    }

    /**
     * Empty if the run offers no place for this forgery.
     *
     * @param other a different run on the same track, which only the splices use
     */
    public Optional<byte[]> of(byte[] source, byte[] other) {
        Editor editor = editorOf(source);
        change.accept(editor, other);
        return editor.edited() ? Optional.of(editor.run.bytes()) : Optional.empty();
    }

    /** The fastest, the middle and the second slowest real run in each track's folder, each with the next slower one. */
    public static List<Forgery.Source> realSources() {
        Map<String, List<String>> byFolder = Corpus.table("replays/expected.tsv").stream()
                .filter(row -> !row.get("time_ms").isEmpty())
                .map(row -> "replays/" + row.get("file"))
                .collect(groupingBy(file -> file.substring(0, file.lastIndexOf('/')), TreeMap::new, toList()));
        return byFolder.values().stream()
                .flatMap(files -> IntStream.of(0, files.size() / 2, files.size() - 2)
                        .mapToObj(i -> new Forgery.Source(files.get(i), files.get(i + 1))))
                .toList();
    }

    private static Editor editorOf(byte[] run) {
        return new Editor(ReplayFile.of(run));
    }

    private static BiConsumer<Editor, byte[]> alone(Consumer<Editor> change) {
        return (run, other) -> change.accept(run);
    }

    /** Claims a trick around each frame that the change moved, because the bounds on speed excuse tricks. */
    private static BiConsumer<Editor, byte[]> inFalsePose(Consumer<Editor> change) {
        return (editor, other) -> {
            ReplayFile run = editor.run;
            Set<Point> ridden = IntStream.range(0, run.frames.size())
                    .mapToObj(run::position)
                    .collect(Collectors.toSet());
            change.accept(editor);
            IntStream.range(0, run.frames.size())
                    .filter(frame -> !ridden.contains(run.position(frame)))
                    .flatMap(frame -> IntStream.rangeClosed(frame - 2, frame + 2))
                    .forEach(frame -> run.frame(frame).putInt(20, 3));
        };
    }
}
