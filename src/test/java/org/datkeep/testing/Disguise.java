package org.datkeep.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.datkeep.testing.ReplayFile.AIRBORNE;
import static org.datkeep.testing.ReplayFile.STEER;
import static org.datkeep.testing.ReplayFile.X;
import static org.datkeep.testing.ReplayFile.Y;
import static org.datkeep.testing.ReplayFile.Z;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Ways to hide that a run is a copy. They need not get past the other checks. */
public enum Disguise {
    RENAMED,
    NOISE_3_CM,
    SHIFTED_3_CM,
    SHIFTED_METRES,
    SLID_DOWNHILL,
    SLID_4_M_UPHILL,
    SLID_60_M_AND_SIDEWAYS,
    SLOW_WEAVE_20_CM,
    SLOW_WEAVE_1_M,
    QUICK_WEAVE_50_CM,
    FASTER_3_PERCENT,
    SLOWER_5_PERCENT,
    FASTER_ON_GROUND,
    SCRUBBED,
    SCRUBBED_WITH_QUICK_WEAVE,
    EVERYTHING_BUT_SCRUBBED,
    SLID_WITH_EVERYTHING_BUT_SCRUBBED,
    EVERYTHING,
    SLID_WITH_EVERYTHING;

    public byte[] of(byte[] original) {
        ReplayFile file = ReplayFile.of(original);
        file.name = "Thief".getBytes(US_ASCII);
        file.frames.forEach(frame -> frame[102] = 77);
        apply(file);
        return file.bytes();
    }

    private void apply(ReplayFile file) {
        Random random = new Random(1);
        switch (this) {
            case RENAMED -> {}
            case NOISE_3_CM ->
                List.of(X, Y, Z).forEach(axis -> move(file, axis, frame -> random.nextDouble(-0.03, 0.03)));
            case SHIFTED_3_CM -> move(file, X, frame -> 0.03);
            case SHIFTED_METRES -> List.of(X, Y, Z).forEach(axis -> move(file, axis, frame -> 5));
            case SLID_DOWNHILL -> slide(file, Z, 1.5);
            case SLID_4_M_UPHILL -> slide(file, Z, -4);
            case SLID_60_M_AND_SIDEWAYS ->
                Map.of(X, 7.0, Y, 20.0, Z, 60.3).forEach((axis, metres) -> slide(file, axis, metres));
            case SLID_WITH_EVERYTHING_BUT_SCRUBBED ->
                List.of(SLID_4_M_UPHILL, EVERYTHING_BUT_SCRUBBED).forEach(each -> each.apply(file));
            case SLID_WITH_EVERYTHING ->
                List.of(SLID_60_M_AND_SIDEWAYS, EVERYTHING).forEach(each -> each.apply(file));
            case SLOW_WEAVE_20_CM -> weave(file, 0.2, 600);
            case SLOW_WEAVE_1_M -> weave(file, 1, 600);
            case QUICK_WEAVE_50_CM -> weave(file, 0.5, 150);
            case FASTER_3_PERCENT -> resample(file, frame -> 1.03);
            case SLOWER_5_PERCENT -> resample(file, frame -> 0.95);
            case FASTER_ON_GROUND -> resample(file, frame -> file.frames.get(frame)[AIRBORNE] == 0 ? 1.02 : 1);
            case SCRUBBED -> scrub(file);
            case SCRUBBED_WITH_QUICK_WEAVE ->
                List.of(SCRUBBED, QUICK_WEAVE_50_CM).forEach(each -> each.apply(file));
            case EVERYTHING_BUT_SCRUBBED ->
                List.of(FASTER_ON_GROUND, FASTER_3_PERCENT, SLOW_WEAVE_20_CM, SHIFTED_3_CM, NOISE_3_CM)
                        .forEach(each -> each.apply(file));
            case EVERYTHING -> List.of(EVERYTHING_BUT_SCRUBBED, SCRUBBED).forEach(each -> each.apply(file));
        }
    }

    /** One run to halfway down the hill, and from there the other. */
    public static byte[] splice(byte[] first, byte[] second) {
        ReplayFile top = ReplayFile.of(first);
        ReplayFile bottom = ReplayFile.of(second);
        double halfway = (top.frame(0).getFloat(Z) + top.frame(top.finish).getFloat(Z)) / 2;
        int cut = reaches(top, halfway);
        int resume = reaches(bottom, halfway);
        top.frames.subList(cut, top.frames.size()).clear();
        top.frames.addAll(bottom.frames.subList(resume, bottom.frames.size()));
        top.finish = bottom.finish + cut - resume;
        return top.bytes();
    }

    private static int reaches(ReplayFile file, double z) {
        return IntStream.range(0, file.frames.size())
                .filter(frame -> file.frame(frame).getFloat(Z) >= z)
                .findFirst()
                .orElseThrow();
    }

    private static void scrub(ReplayFile file) {
        for (int frame = 0; frame < file.frames.size(); frame++) {
            file.frame(frame).put(0, new byte[X]).putFloat(STEER, 0).put(AIRBORNE, (byte) 0);
        }
    }

    /** The countdown stays in its slot, and all after it moves. */
    private static void slide(ReplayFile file, int axis, double metres) {
        move(file, axis, frame -> frame > Ride.COUNTDOWN ? metres : 0);
    }

    private static void weave(ReplayFile file, double metres, int periodFrames) {
        move(file, X, frame -> metres * Math.sin(2 * Math.PI * Math.max(0, frame - Ride.COUNTDOWN) / periodFrames));
    }

    private static void move(ReplayFile file, int axis, IntToDoubleFunction metres) {
        for (int frame = 0; frame < file.frames.size(); frame++) {
            file.frame(frame).putFloat(axis, (float) (file.frame(frame).getFloat(axis) + metres.applyAsDouble(frame)));
        }
    }

    private static void resample(ReplayFile file, IntToDoubleFunction speedAt) {
        List<byte[]> frames = new ArrayList<>();
        int checkpoint1 = 0;
        int finish = 0;
        for (double tick = 0;
                tick < file.frames.size() - 1;
                tick += tick < file.start ? 1 : speedAt.applyAsDouble((int) tick)) {
            int frame = (int) tick;
            ByteBuffer mixed = ByteBuffer.wrap(file.frames.get(frame).clone()).order(ByteOrder.LITTLE_ENDIAN);
            for (int axis : List.of(X, Y, Z)) {
                double from = mixed.getFloat(axis);
                mixed.putFloat(axis, (float)
                        (from + (tick - frame) * (file.frame(frame + 1).getFloat(axis) - from)));
            }
            frames.add(mixed.array());
            checkpoint1 += tick < file.checkpoint1 - 0.5 ? 1 : 0;
            finish += tick < file.finish - 0.5 ? 1 : 0;
        }
        file.frames.clear();
        file.frames.addAll(frames);
        file.checkpoint1 = checkpoint1;
        file.finish = finish;
    }
}
