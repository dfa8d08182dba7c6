package org.datkeep.format.cultures.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.datkeep.format.binary.EightBytes;
import org.datkeep.format.cultures.Grid;

/** Rows of points, with each odd row half a step to the right. Both the cells and the micro vertices of a map lie so. */
record Hexes(int width, int height) {
    static Hexes cells(Grid grid) {
        return new Hexes(grid.width(), grid.height());
    }

    static Hexes vertices(Grid grid) {
        return new Hexes(grid.microWidth(), grid.microHeight());
    }

    int size() {
        return width * height;
    }

    /** Returns each point's steps to the nearest source, or {@code most} if that is further. It must be under 127. */
    byte[] stepsTo(IntPredicate source, int most) {
        byte[] steps = new byte[size()];
        for (int at = 0; at < steps.length; at++) {
            steps[at] = (byte) (source.test(at) ? 0 : most);
        }
        return spread(steps);
    }

    /** Does the same for the points whose set has one of these bits. */
    byte[] stepsTo(int[] sets, int bits, int most) {
        byte[] steps = new byte[size()];
        for (int at = 0; at < steps.length; at++) {
            steps[at] = (byte) ((sets[at] & bits) != 0 ? 0 : most);
        }
        return spread(steps);
    }

    private byte[] spread(byte[] steps) {
        // Any shortest way goes in two directions, so one sweep down and one up find it.
        for (int y = 0; y < height; y++) {
            sweep(steps, y, y - 1, 0, 1);
        }
        for (int y = height - 1; y >= 0; y--) {
            sweep(steps, y, y + 1, width - 1, -1);
        }
        return steps;
    }

    private void sweep(byte[] steps, int y, int done, int firstX, int stride) {
        int row = y * width, other = done * width, shift = 2 * (y & 1) - 1;
        if (done >= 0 && done < height) {
            EightBytes.limit(steps, row, other, width);
            EightBytes.limit(steps, row + Math.max(0, -shift), other + Math.max(0, shift), width - 1);
        }
        int before = Byte.MAX_VALUE;
        for (int n = 0, at = row + firstX; n < width; n++, at += stride) {
            if (steps[at] > before + 1) {
                steps[at] = (byte) (before + 1);
            }
            before = steps[at];
        }
    }

    /** Returns the connected patches of equal kind, each as its points. Points of a negative kind are in none. */
    List<int[]> patches(IntUnaryOperator kindOf) {
        int[] kinds = new int[size()];
        Arrays.setAll(kinds, kindOf);
        int[] found = new int[size()];
        // Away from the edges, the neighbours are so far along the array, in even and in odd rows.
        int[][] inside = new int[2][Grid.DIRECTIONS];
        Arrays.setAll(inside[0], way -> Grid.neighbourY(0, way) * width + Grid.neighbourX(0, 0, way));
        Arrays.setAll(inside[1], way -> Grid.neighbourY(0, way) * width + Grid.neighbourX(0, 1, way));
        List<int[]> patches = new ArrayList<>();
        for (int first = 0; first < kinds.length; first++) {
            int kind = kinds[first], count = 0;
            if (kind < 0) {
                continue;
            }
            found[count++] = first;
            kinds[first] = -1;
            for (int next = 0; next < count; next++) {
                int from = found[next], fromY = from / width, fromX = from - fromY * width;
                if (fromX > 0 && fromX < width - 1 && fromY > 0 && fromY < height - 1) {
                    for (int step : inside[fromY & 1]) {
                        if (kinds[from + step] == kind) {
                            kinds[from + step] = -1;
                            found[count++] = from + step;
                        }
                    }
                    continue;
                }
                for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                    int x = Grid.neighbourX(fromX, fromY, direction), y = Grid.neighbourY(fromY, direction);
                    if (x >= 0 && x < width && y >= 0 && y < height && kinds[y * width + x] == kind) {
                        kinds[y * width + x] = -1;
                        found[count++] = y * width + x;
                    }
                }
            }
            patches.add(Arrays.copyOf(found, count));
        }
        return patches;
    }

    /** Returns the point of a patch that is nearest to its centre. */
    int middle(int[] patch) {
        double x = Arrays.stream(patch).map(at -> at % width).average().orElseThrow();
        double y = Arrays.stream(patch).map(at -> at / width).average().orElseThrow();
        return Arrays.stream(patch)
                .boxed()
                .min(Comparator.comparingDouble(at -> Math.hypot(at % width - x, Math.floorDiv(at, width) - y)))
                .orElseThrow();
    }

    /** Visits each point within so many steps of one. */
    void around(int centreX, int centreY, int reach, Visitor visitor) {
        for (int y = Math.max(0, centreY - reach); y <= Math.min(height - 1, centreY + reach); y++) {
            for (int x = Math.max(0, centreX - reach); x <= Math.min(width - 1, centreX + reach); x++) {
                int steps = Grid.distance(centreX, centreY, x, y);
                if (steps <= reach) {
                    visitor.visit(y * width + x, steps);
                }
            }
        }
    }

    interface Visitor {
        void visit(int point, int steps);
    }
}
