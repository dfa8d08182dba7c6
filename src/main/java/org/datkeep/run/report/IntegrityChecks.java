package org.datkeep.run.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.datkeep.format.replay.integrity.Measurement;
import org.datkeep.run.report.Finding.Result;

/** Puts the integrity checks into words that a player understands. */
final class IntegrityChecks {
    private static final MathContext SHOWN = new MathContext(7);
    private static final String LITTLE_FLIGHT =
            "There is too little time in the air to measure it: {samples} samples, of the 100 that it needs.";

    private final Measurement found;
    /** 0 for a skipped check, whose sentence does not use it. */
    private final double value;

    private IntegrityChecks(Measurement found) {
        this.found = found;
        Double measured = found.measured();
        value = measured == null ? 0 : new BigDecimal(measured).round(SHOWN).doubleValue();
    }

    static List<Finding> of(List<Measurement> checks) {
        return checks.stream()
                .map(found -> new IntegrityChecks(found).finding())
                .toList();
    }

    private Finding finding() {
        return switch (found.check()) {
            case ORDER ->
                worded(
                        "Order of times",
                        "times",
                        "The start, checkpoint 1 and the finish follow the countdown, in that order, and the recording goes on after them.",
                        "The file's times are out of order: the start, checkpoint 1 and the finish must follow the countdown, in that order, and the recording must go on for half a second after them.",
                        "The recording ends before the finish.");
            case TIMING ->
                worded(
                        "Timing",
                        "frames",
                        "The file's times are the very frames in which the rider crosses the gates.",
                        "The file's time for the gate at frame {frame} is {size} frames "
                                + (value < 0 ? "before" : "after")
                                + " the rider crosses it. The game logs the first frame past a gate.",
                        "It needs a time and a crossing for each of the start, checkpoint 1 and the finish.");
            case SLOT ->
                worded(
                        "Start slot",
                        "m",
                        "The rider starts exactly where the game puts a rider.",
                        "At frame {frame} the rider is {value} m from where the game puts a rider. The limit is {limit} m.");
            case COUNTDOWN ->
                worded(
                        "Countdown",
                        "frames",
                        "The rider is still for the {limit} frames of the countdown, and then moves.",
                        "The opening is still for {value} of its frames. The game's countdown lasts exactly {limit}.",
                        "The recording ends during the countdown.");
            case PADDING ->
                worded(
                        "Padding",
                        "frames",
                        "Every frame has the same filler bytes, as in one unbroken recording.",
                        "The filler bytes change at frame {frame}, and differ in {value} of the frames. In one unbroken recording they never change.");
            case ROTATION ->
                worded(
                        "Rotation",
                        "",
                        "The board keeps its shape in every frame.",
                        "The board is out of shape at frame {frame}, as it is when frames have been blended.");
            case STEP ->
                worded(
                        "Top speed",
                        "m",
                        "The top speed is {speed}.",
                        "The rider moves {value} m in frame {frame}, which is {speed}. The limit is {speed limit}.",
                        "The recording is too short to show a speed.");
            case CLOCK ->
                worded(
                        "Animation clock",
                        "phase",
                        "The rider's animations never run faster than the game plays them.",
                        "An animation runs faster at frame {frame} than the game plays it, as it does when a run has been sped up, cut or joined.",
                        "The rider uses no animation whose pace is known.");
            case DRIFT ->
                worded(
                        "Drift in flight",
                        "m/s²",
                        "The rider flies straight, as in the game.",
                        "The rider curves sideways in the air at frame {frame}, pushed by {value} m/s². Nothing steers a rider in flight, but a path that has been bent does this.",
                        "No flight is long enough to show whether it is straight.");
            case JOLT ->
                worded(
                        "Jolt",
                        "m",
                        "The rider never skips from one line to another.",
                        "The rider skips {value} m at frame {frame} and carries on as before, as happens where a run has been cut or joined. The limit is {limit} m.",
                        "The recording is too short to show a jolt.");
            case BEAT ->
                worded(
                        "Beat",
                        "frames",
                        "The board bends only on every second frame, as in the game.",
                        "The board bends out of step with the game at frame {frame}, and in {value} of the frames in all. This happens when frames have been cut out or added.");
            case POSE ->
                worded(
                        "Poses",
                        "frames",
                        "The rider's poses follow each other as they do in real recordings.",
                        "The rider has a pose, or a change of pose, that no real recording has, at frame {frame} and in {value} of the frames in all.");
            case SKIP ->
                worded(
                        "Uneven steps",
                        "m",
                        "The rider's steps run on evenly from frame to frame.",
                        "Single steps stray from those beside them by {value} m in all, and pass the limit of {limit} m at frame {frame}. This happens when frames have been cut out or stretched.");
            case SURGE ->
                worded(
                        "Unexplained speed",
                        "m",
                        "The slope and the board's contacts with the snow explain nearly all of the rider's speed.",
                        "Speed that neither the slope nor a contact explains carries the rider {value} m, and passes the limit of {limit} m at frame {frame}.");
            case RUNUP ->
                worded(
                        "Run-up",
                        "m/s",
                        "The slope and pushing off explain the rider's speed up to the start gate.",
                        "Before the start gate, at frame {frame}, the rider is {value} m/s faster than the slope and pushing off explain. The limit is {limit} m/s.");
            case TREMOR ->
                worded(
                        "Shaking of the board",
                        "frames",
                        "Bumps never shake the board back and forth for long.",
                        "The board shakes back and forth for {value} frames in a row, up to frame {frame}, and the limit is {limit}. False bumps can hide an edit.");
            case SIDE ->
                worded(
                        "Curve in flight",
                        "m/s",
                        "Every flight follows the curve that the game's gravity gives.",
                        "A flight leaves its natural curve by {value} m/s at frame {frame}, as it does when it has been sped up or bent. The limit is {limit} m/s.",
                        LITTLE_FLIGHT);
            case PUSH ->
                worded(
                        "Speed in flight",
                        "m/s",
                        "The rider gains no more speed in the air than the game gives.",
                        "The rider gains {value} m/s more in the air than the game gives, by frame {frame}. The limit is {limit} m/s.",
                        LITTLE_FLIGHT);
            case KICKS ->
                worded(
                        "Knocks in flight",
                        "times",
                        "The rider is seldom or never knocked off course in the air.",
                        "The rider is knocked off course in the air {value} times, and passes the limit of {limit} at frame {frame}. Hitting a tree does this a few times, and an edited flight many.",
                        LITTLE_FLIGHT);
            case FLAGS ->
                worded(
                        "Hidden flight",
                        "frames",
                        "The board chatters on the snow wherever the file says that it is on the ground.",
                        "In {value} frames the file says that the rider is on the ground, but the board is as still as in the air. It passes the limit of {limit} at frame {frame}.");
            case CROUCH ->
                worded(
                        "Crouching in flight",
                        "%",
                        "The rider crouches in the air only briefly, if at all.",
                        "The rider crouches for a jump during {value}% of the time in the air, and passes the limit of {limit}% at frame {frame}. A flight cannot be checked in that pose, so an edit can hide there.",
                        LITTLE_FLIGHT);
            case SEAM ->
                worded(
                        "Seams",
                        "times",
                        "Between bumps the board's rocking runs on without a break.",
                        "The board's rocking breaks at frame {frame} with no bump to cause it, as it does where frames have been cut out or two runs joined. The break is {value} times what its turning explains, and the limit is {limit}.",
                        "There is too little smooth riding on the ground to show a seam: {samples} samples, of the 100 that it needs.");
            case CHATTER ->
                worded(
                        "Chatter of the board",
                        "",
                        "The board's chatter on the snow matches the distance ridden.",
                        "Around frame {frame} the board's chatter on the snow does not match the distance ridden, as happens when the path has been sped up or moved.",
                        "The board chatters too little at speed to measure it: {samples} waves, of the 50 that it needs.");
            case THRUST ->
                worded(
                        "Speed on the ground",
                        "m/s²",
                        "On the ground the rider gains no more speed than the slope can give.",
                        "Around frame {frame} the rider speeds up by {value} m/s² more than the slope can give. The limit is {limit} m/s².",
                        "There is too little smooth riding on the ground to measure it: {samples} samples, of the 50 that it needs.");
            case TAKEOFF ->
                worded(
                        "Take-offs",
                        "times",
                        "The rider seldom or never surges just before leaving the ground.",
                        "The rider surges just before leaving the ground {value} times, and passes the limit of {limit} at frame {frame}. A flight that has been made shorter needs such a surge.");
            case TERRAIN ->
                worded(
                        "Terrain",
                        "%",
                        "The rider is on the snow where other runs have shown it to be.",
                        "In {value}% of the places that other runs have ridden, the rider is over 2 m above or below the snow. It passes the limit of {limit}% at frame {frame}.",
                        "The route is too far from known runs to compare the height of the snow: it shares {samples} places with them, of the 30 that it needs.");
        };
    }

    /** For a check that can always be made. */
    private Finding worded(String title, String unit, String passed, String failed) {
        return worded(title, unit, passed, failed, "");
    }

    private Finding worded(String title, String unit, String passed, String failed, String skipped) {
        return new Finding(
                found.check().code(),
                title,
                found.skipped() ? Result.SKIPPED : Result.of(!found.failed()),
                found.skipped() ? null : Double.valueOf(value),
                found.limit(),
                unit,
                found.frame(),
                filledIn(found.skipped() ? skipped : found.failed() ? failed : passed));
    }

    private String filledIn(String sentence) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int open = sentence.indexOf('{'); open >= 0; open = sentence.indexOf('{', done)) {
            int close = sentence.indexOf('}', open);
            text.append(sentence, done, open).append(figure(sentence.substring(open + 1, close)));
            done = close + 1;
        }
        return text.append(sentence, done, sentence.length()).toString();
    }

    private String figure(String name) {
        return switch (name) {
            case "value" -> number(value, 3);
            case "size" -> number(Math.abs(value), 2);
            case "limit" -> number(found.limit(), 3);
            case "speed" -> speed(value);
            case "speed limit" -> speed(found.limit());
            case "frame" -> String.valueOf(found.frame());
            case "samples" -> String.valueOf(found.samples());
            default -> throw new IllegalArgumentException("No figure is called " + name);
        };
    }

    private static String speed(double metresPerFrame) {
        return number(360 * metresPerFrame, 1) + " km/h";
    }

    private static String number(double number, int decimals) {
        return Math.abs(number) < 1e6
                ? BigDecimal.valueOf(number)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.format(Locale.ROOT, "%.1e", number);
    }
}
