package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the parser lets through gets finite measures and charts, and is held if it makes no sense. */
class OddFilesTest {
    private static final float[] EXTREMES = {Float.MAX_VALUE, -Float.MAX_VALUE, 1e20f, Float.MIN_VALUE, 0};

    private final ReplayFile ride = Ride.on("alpine-easy").in(60_000).file();

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 40, 1000})
    void hugeFloatsAnywhere(int spacing) {
        Random random = new Random(spacing);
        for (int frame = Ride.COUNTDOWN; frame < ride.frames.size(); frame += 1 + random.nextInt(spacing)) {
            for (int at = 0; at < ReplayFile.BACKWARDS; at += Float.BYTES) {
                if (random.nextInt(4) == 0) {
                    ride.frame(frame).putFloat(at, EXTREMES[random.nextInt(EXTREMES.length)]);
                }
            }
        }
        assertThat(finite(ride).failed()).contains(Check.STEP, Check.ROTATION);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 300, 301, 302, 303, 304, 305, 310, 700})
    void aShortRecordingWithItsTimesAtTheVeryEnds(int frames) {
        ride.frames.subList(frames, ride.frames.size()).clear();
        int last = frames - 1;
        ride.checkpoint1 = 0;
        for (int[] times : new int[][] {{0, 0}, {last, 0}, {0, last}, {Math.max(0, last - 1), last}}) {
            ride.start = times[0];
            ride.finish = times[1];
            assertThat(finite(ride).get(Check.CHATTER).skipped()).isTrue();
        }
    }

    @Test
    void asManyRespawnsAsThereIsTimeFor() {
        byte[] standing = ride.frames.get(0);
        ride.frames.replaceAll(frame -> standing.clone());
        for (int frame = 0; frame < ride.frames.size(); frame++) {
            ride.frame(frame).putInt(0, frame % 121 == 120 ? 0 : 17).putFloat(16, 0.48f);
        }
        Checked checked = finite(ride);
        assertThat(Respawns.in(ReplayParser.parse(ride.bytes()).frames()).frames())
                .hasSize((ride.frames.size() - 1) / 121);
        assertThat(checked.holding()).contains(Check.SIDE, Check.THRUST);
    }

    @Test
    void aVeryLongRecording() {
        List<byte[]> once = List.copyOf(ride.frames);
        Collections.nCopies(15, once).forEach(ride.frames::addAll);
        ride.finish = ride.frames.size() - 1;
        assertThat(finite(ride).failed()).contains(Check.STEP, Check.KICKS);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void samplesThatCannotBeCalculatedFailTheirCheck(double sample) {
        Window window = new Window(new Gauge(Check.THRUST, 4, null), 3);
        IntStream.range(0, 5).forEach(frame -> window.add(frame, frame < 3 ? 0 : sample));
        assertThat(window.highest(1).failed()).isTrue();
        assertThat(window.highest(1).measured()).isFinite();
    }

    @Test
    void aReadingThatIsNotANumberFailsItsCheck() {
        Gauge gauge = new Gauge(Check.SIDE, 1, null);
        gauge.readRoot(1, 0.25);
        gauge.readRoot(2, Double.NaN);
        gauge.readRoot(3, 0.25);
        assertThat(gauge.highest(3, 1)).isEqualTo(new Measurement(Check.SIDE, true, Double.MAX_VALUE, 1, 2, 3));
    }

    private static Checked finite(ReplayFile file) {
        Replay replay = ReplayParser.parse(file.bytes());
        Checked checked = Checked.of(file.bytes());
        assertThat(checked.measurements())
                .allMatch(found -> found.skipped() || Double.isFinite(found.measured()))
                .allMatch(found -> Integrity.series(found.check().code(), replay).stream()
                        .flatMapToDouble(chart -> Arrays.stream(chart.values()))
                        .noneMatch(Double::isInfinite));
        return checked;
    }
}
