package org.datkeep.format.replay.copy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.datkeep.format.replay.ReplayParser;

/**
 * Estimates how often honest runs have the keys that a search looks for. The corpus is too small to count that for each key,
 * but two shapes at an angle θ share a bit of their hashes with a chance of 1 − θ/π. RealCopiesTest checks the estimate
 * against the keys that real runs do share.
 */
public final class HonestKeys {
    private HonestKeys() {}

    /** For each key that the file's search looks for, gives the chance that a run like each of the honest ones has it. */
    public static Map<Long, double[]> chances(byte[] file, List<Fingerprint> honest) {
        List<List<Map<Long, double[]>>> theirs =
                honest.stream().map(HonestKeys::directions).toList();
        Descent descent = new Descent(ReplayParser.parse(file));
        Map<Long, double[]> chances = new LinkedHashMap<>();
        for (int moved = -Descent.SLACK; moved <= Descent.SLACK; moved++) {
            List<Map<Long, double[]>> own = directions(descent.fingerprint(moved));
            IntStream.range(0, own.size())
                    .forEach(signal -> own.get(signal)
                            .forEach((key, direction) -> chances.computeIfAbsent(
                                    key,
                                    absent -> theirs.stream()
                                            .mapToDouble(run -> chance(
                                                    direction, run.get(signal).values()))
                                            .toArray())));
        }
        return chances;
    }

    private static double chance(double[] direction, Iterable<double[]> others) {
        double none = 1;
        for (double[] other : others) {
            double cosine = Math.max(-1, Math.min(1, dot(direction, other)));
            none *= 1 - Math.pow(1 - Math.acos(cosine) / Math.PI, Integer.SIZE);
        }
        return 1 - none;
    }

    /** For each indexed signal, gives its shapes as unit vectors, by their keys. */
    private static List<Map<Long, double[]>> directions(Fingerprint fingerprint) {
        List<Map<Long, double[]>> all = new ArrayList<>();
        for (Signal signal : Fingerprint.INDEXED) {
            Map<Long, double[]> byKey = new LinkedHashMap<>();
            IntStream.range(0, fingerprint.length())
                    .mapToObj(number -> fingerprint.stretch(number).shape(signal))
                    .filter(shape -> !shape.flat())
                    .forEach(shape -> byKey.put(Fingerprint.key(signal, shape), direction(shape)));
            all.add(byKey);
        }
        return all;
    }

    private static double[] direction(Shape shape) {
        ByteBuffer stored = ByteBuffer.allocate(Shape.BYTES);
        shape.write(stored);
        double[] steps = IntStream.range(Float.BYTES, Shape.BYTES)
                .mapToDouble(stored::get)
                .toArray();
        double length = Math.sqrt(dot(steps, steps));
        return DoubleStream.of(steps).map(step -> step / length).toArray();
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
