package org.datkeep.format.replay.integrity;

import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;

/** What joining, blending or dropping frames does to their other fields, wherever the rider is. */
final class FrameChecks {
    /** This animation plays forwards and backwards, and keeps time in the second pose too. */
    private static final int RIDING = 1;

    private FrameChecks() {}

    /** Three bytes of leftover memory stay the same throughout a recording. Counts the frames where they differ. */
    static Measurement padding(Frames frames, Gauges gauges) {
        Gauge gauge = gauges.of(Check.PADDING, 0);
        int padding = frames.padding(0);
        for (int frame = 1; frame < frames.count(); frame++) {
            if (frames.padding(frame) != padding) {
                gauge.count(frame);
            }
        }
        return gauge.total(frames.count(), 0);
    }

    /** A blend of two rotations is not quite a rotation. Measures the largest entry of R·Rᵀ − I. */
    static Measurement rotation(Frames frames, Gauges gauges) {
        Gauge gauge = gauges.of(Check.ROTATION, 1e-5);
        for (int frame = 0; frame < frames.count(); frame++) {
            double a = frames.rotation(frame, 0, 0), b = frames.rotation(frame, 0, 1), c = frames.rotation(frame, 0, 2);
            double d = frames.rotation(frame, 1, 0), e = frames.rotation(frame, 1, 1), f = frames.rotation(frame, 1, 2);
            double g = frames.rotation(frame, 2, 0), h = frames.rotation(frame, 2, 1), i = frames.rotation(frame, 2, 2);
            gauge.read(frame, Math.abs(a * a + b * b + c * c - 1));
            gauge.read(frame, Math.abs(d * d + e * e + f * f - 1));
            gauge.read(frame, Math.abs(g * g + h * h + i * i - 1));
            gauge.read(frame, Math.abs(a * d + b * e + c * f));
            gauge.read(frame, Math.abs(a * g + b * h + c * i));
            gauge.read(frame, Math.abs(d * g + e * h + f * i));
        }
        return gauge.highest(frames.count(), 1);
    }

    /** Animations play at fixed rates. Measures how far a phase moved beyond its rate, which is below 0 if it did not. */
    static Measurement clock(Frames frames, Gauges gauges) {
        Gauge gauge = gauges.of(Check.CLOCK, 1e-5);
        int timed = time(frames, Pose.A, gauge);
        // Less is known of the second pose, so it only stands in.
        timed = timed > 0 ? timed : time(frames, Pose.B, gauge);
        timeMix(frames, gauge);
        return gauge.highest(timed, 1);
    }

    /** While neither pose changes, the mix from one to the other rises at a rate that pose B sets. */
    private static void timeMix(Frames frames, Gauge gauge) {
        for (int frame = 1; frame < frames.count(); frame++) {
            double rise = frames.mix(frame) - frames.mix(frame - 1);
            if (rise > 0
                    && frames.animation(frame, Pose.A) == frames.animation(frame - 1, Pose.A)
                    && frames.animation(frame, Pose.B) == frames.animation(frame - 1, Pose.B)) {
                gauge.read(frame, rise - mixRate(frames.animation(frame, Pose.B)));
            }
        }
    }

    /** In mix a frame. The mix ends at 1, so that stands for a rate that is not known. */
    private static double mixRate(int animation) {
        return switch (animation) {
            case 0 -> 0.035;
            case 2, 16 -> 0.05;
            case 11 -> 0.055;
            case 14 -> 0.065;
            case 27, 30, 31, 34 -> 0.08;
            case 5, 6, 7, 9 -> 0.35;
            case 10 -> 0.45;
            default -> 1;
        };
    }

    /** Returns how many frames could be timed. */
    private static int time(Frames frames, Pose pose, Gauge gauge) {
        int timed = 0;
        for (int frame = 1; frame < frames.count(); frame++) {
            int animation = frames.animation(frame, pose);
            double rate = pose == Pose.A || animation == RIDING ? rate(animation) : 0;
            if (rate > 0 && animation == frames.animation(frame - 1, pose)) {
                timed++;
                double rise = frames.phase(frame, pose) - frames.phase(frame - 1, pose);
                gauge.read(frame, (animation == RIDING || rise > 0 ? Math.abs(rise) : 0) - rate);
            }
        }
        return timed;
    }

    /** In phase a frame, or 0 if it is not known. */
    private static double rate(int animation) {
        return switch (animation) {
            case RIDING -> 0.008;
            case 17 -> 0.010;
            case 23, 24, 25, 26 -> 0.013;
            case 11, 12, 16, 19 -> 0.015;
            case 14 -> 0.016;
            case 10, 15 -> 0.035;
            case 21 -> 0.040;
            default -> 0;
        };
    }
}
