package org.datkeep.format.replay.causes;

/** One ride on the cells into which a comparison divides the way downhill. Cell n lies between the boundaries n and n + 1. */
final class Cells {
    /** Steering on the snow brakes by this many m/s², times its square. */
    private static final double BRAKE = 60;

    final Trace trace;
    // These are for the boundaries: when the ride first reaches each, in frames, and where it is across the slope then.
    final double[] tick;
    final double[] x;

    final double[] length;
    final double[] speed;
    final double[] drop;
    final double[] y;
    final double[] energy;
    /** The energy that the next cell has beyond what the law leaves it. */
    final double[] surplus;
    /** The energy that steering takes. */
    final double[] braking;

    final int[] states;

    Cells(Trace trace, double top, double bottom, int count) {
        this.trace = trace;
        tick = new double[count + 1];
        x = new double[count + 1];
        double[] way = new double[count + 1], height = new double[count + 1];
        int frame = trace.start + 1;
        for (int n = 0; n <= count; n++) {
            double z = n == count ? bottom : top + n * ((bottom - top) / count);
            while (frame < trace.end && trace.z[frame] < z && trace.z[frame - 1] < z) {
                frame++;
            }
            double before = trace.z[frame - 1], share = z > before ? (z - before) / (trace.z[frame] - before) : 0;
            tick[n] = frame - 1 + share;
            x[n] = between(trace.x[frame - 1], trace.x[frame], share);
            way[n] = between(trace.path[frame - 1], trace.path[frame], share);
            height[n] = between(trace.y[frame - 1], trace.y[frame], share);
        }
        length = new double[count];
        speed = new double[count];
        drop = new double[count];
        y = new double[count];
        energy = new double[count];
        surplus = new double[count];
        braking = new double[count];
        states = new int[count];
        for (int n = 0; n < count; n++) {
            length[n] = way[n + 1] - way[n];
            speed[n] = 100 * length[n] / (tick[n + 1] - tick[n]);
            drop[n] = height[n + 1] - height[n];
            y[n] = (height[n] + height[n + 1]) / 2;
            energy[n] = speed[n] * speed[n] / 2 - Trace.GRAVITY * y[n];
            int last = frame(n + 1);
            states[n] = trace.states[last];
            braking[n] = trace.airborne.get(last) ? 0 : BRAKE * trace.steer[last] * trace.steer[last] * length[n];
            if (n > 0) {
                surplus[n - 1] =
                        energy[n] - energy[n - 1] - length[n - 1] * (Trace.THRUST - speed[n - 1] / Trace.FADING);
            }
        }
    }

    private static double between(double from, double to, double share) {
        return from + share * (to - from);
    }

    /** Returns the frame in which the ride reaches a boundary. */
    int frame(int boundary) {
        return Math.max(trace.start, Math.min(trace.end, (int) tick[boundary]));
    }
}
