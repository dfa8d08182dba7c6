package org.datkeep.format.cultures.derive;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.datkeep.format.cultures.Grid;

/** The connected areas of equal value in a micro array, found by joining each row's runs to those above them. */
final class Regions {
    private final int[] starts;
    private final int[] parents;

    Regions(Grid grid, byte[] values) {
        int width = grid.microWidth();
        starts = runStarts(values, width);
        parents = IntStream.range(0, starts.length - 1).toArray();
        int above = 0;
        for (int run = 0; run < runs(); run++) {
            int y = start(run) / width;
            int from = Math.max(start(run) - width - 1 + (y & 1), (y - 1) * width);
            int to = Math.min(end(run) - width + (y & 1), y * width);
            while (end(above) <= from) {
                above++;
            }
            for (int other = above; start(other) < to; other++) {
                if (values[start(other)] == values[start(run)]) {
                    join(run, other);
                }
            }
        }
    }

    /** Runs are numbered in raster order. */
    int runs() {
        return parents.length;
    }

    int start(int run) {
        return starts[run];
    }

    int end(int run) {
        return starts[run + 1];
    }

    /** The first run of the region that a run belongs to. */
    int first(int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    private void join(int run, int other) {
        int one = first(run);
        int two = first(other);
        parents[Math.max(one, two)] = Math.min(one, two);
    }

    private static int[] runStarts(byte[] values, int width) {
        IntStream.Builder starts = IntStream.builder();
        for (int row = 0; row < values.length; row += width) {
            for (int at = row; at < row + width; ) {
                starts.add(at);
                int more = Arrays.mismatch(values, at, row + width - 1, values, at + 1, row + width);
                at = more < 0 ? row + width : at + more + 1;
            }
        }
        return starts.add(values.length).build().toArray();
    }
}
