package org.datkeep.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.LongSupplier;

/** Times two jobs by turns, so that noise hits both alike. */
final class Turns {
    interface Job {
        void run(int round) throws Exception;
    }

    /** Medians, in milliseconds. */
    record Result(double small, double large) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f ms and %.2f ms, ratio %.2f", small, large, large / small);
        }
    }

    private Turns() {}

    static Result compare(int warmUp, int measured, Job small, Job large) throws Exception {
        return compare(System::nanoTime, warmUp, measured, small, large);
    }

    /** Counts only this thread's CPU time, which leaves out other programs, but the garbage collector too. */
    static Result compareCpu(int warmUp, int measured, Job small, Job large) throws Exception {
        return compare(ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime, warmUp, measured, small, large);
    }

    private static Result compare(LongSupplier clock, int warmUp, int measured, Job small, Job large) throws Exception {
        double[][] millis = new double[2][warmUp + measured];
        for (int round = 0; round < warmUp + measured; round++) {
            for (int turn = 0; turn < 2; turn++) {
                int side = (round + turn) % 2;
                millis[side][round] = time(clock, side == 0 ? small : large, round);
            }
        }
        return medians(millis, warmUp);
    }

    static double time(Job job, int round) throws Exception {
        return time(System::nanoTime, job, round);
    }

    private static double time(LongSupplier clock, Job job, int round) throws Exception {
        long began = clock.getAsLong();
        job.run(round);
        return (clock.getAsLong() - began) / 1e6;
    }

    static Result medians(double[][] millis, int warmUp) {
        return new Result(median(millis[0], warmUp), median(millis[1], warmUp));
    }

    private static double median(double[] millis, int warmUp) {
        double[] sorted = Arrays.stream(millis).skip(warmUp).sorted().toArray();
        return sorted[sorted.length / 2];
    }
}
