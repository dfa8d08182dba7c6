package org.datkeep.format.cultures.paint;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Vertex;
import org.datkeep.format.png.PngDecoder;
import org.datkeep.format.png.PngHeader;
import org.jspecify.annotations.Nullable;

/** A sketch as it falls on the cells of a map. The pixels in each cell vote, so that soft edges and noise paint nothing. */
final class Strokes {
    static final int NO_HEIGHT = -1;

    // These are distances between colours in RGB. The nearest two brushes are 49 apart.
    private static final int EXACT = 8;
    private static final int NEAR = 48;
    private static final int NEAR_START = 80;
    private static final int NEAR_BLEND = 16;

    /** A soft edge may be twice this many boxes wide. */
    private static final int SOFTEST = 10;
    /** A smaller patch of unclean colour is taken for what compression did to a map's picture. */
    private static final int LEAST_UNCLEAN = 12;

    private static final int BRUSHES = Brush.ALL.size();
    private static final int EXACT_VOTE = 64;
    private static final int NEAR_VOTE = 8;
    private static final int MOST_REPORTED = 10;

    private enum Match {
        EXACT,
        NEAR,
        FAR
    }

    /** This is null for a cell that is left transparent. */
    final @Nullable Brush[] brushes;

    final int[] heights;
    final List<PaintWarning> warnings = new ArrayList<>();

    private final Grid grid;
    /** This is the mean colour of each cell that is not exactly a brush's, and otherwise negative. */
    private final int[] unclean;

    Strokes(Sketch sketch, Grid grid) {
        this.grid = grid;
        brushes = new Brush[grid.width() * grid.height()];
        heights = new int[brushes.length];
        unclean = new int[brushes.length];
        Arrays.fill(heights, NO_HEIGHT);
        if (sketch.heights() != null) {
            readHeights(new Boxes(sketch.heights()));
        }
        readBrushes(new Boxes(sketch.picture()));
    }

    /** Divides a picture into one box for each cell, or for each pixel if it has fewer of those. */
    private final class Boxes {
        final byte[] png;
        final int pixelsWide;
        final int pixelsHigh;
        final Hexes lattice;

        Boxes(byte[] png) {
            PngHeader header = Sketch.header(png);
            this.png = png;
            pixelsWide = (int) header.width();
            pixelsHigh = (int) header.height();
            lattice = new Hexes(Math.min(grid.width(), pixelsWide), Math.min(grid.height(), pixelsHigh));
        }

        /** Gives each pixel with the column of its box, and then the number of each row of boxes that is complete. */
        void read(BoxedPixels pixels, IntConsumer rowDone) {
            int[] columns = new int[pixelsWide];
            Arrays.setAll(columns, x -> scaled(x, pixelsWide, lattice.width()));
            PngDecoder.read(png, pixelsWide, pixelsHigh, (x, y, argb) -> {
                pixels.accept(columns[x], argb);
                if (x == pixelsWide - 1) {
                    int row = scaled(y, pixelsHigh, lattice.height());
                    if (y == pixelsHigh - 1 || scaled(y + 1, pixelsHigh, lattice.height()) != row) {
                        rowDone.accept(row);
                    }
                }
            });
        }

        void forEachCell(BoxOfCell action) {
            int[] columns = new int[grid.width()];
            Arrays.setAll(columns, i -> scaled(i, grid.width(), lattice.width()));
            for (int j = 0, cell = 0; j < grid.height(); j++) {
                int row = scaled(j, grid.height(), lattice.height()) * lattice.width();
                for (int column : columns) {
                    action.accept(cell++, row + column);
                }
            }
        }
    }

    private interface BoxedPixels {
        void accept(int column, int argb);
    }

    private interface BoxOfCell {
        void accept(int cell, int box);
    }

    /** Returns the one of {@code to} equal parts in which the middle of one of {@code from} parts lies. */
    private static int scaled(int part, int from, int to) {
        return (2 * part + 1) * to / (2 * from);
    }

    private static boolean isOpaque(int argb) {
        return argb >>> 24 >= 128;
    }

    private void readHeights(Boxes boxes) {
        int width = boxes.lattice.width();
        int[] sums = new int[width],
                opaque = new int[width],
                all = new int[width],
                means = new int[boxes.lattice.size()];
        boxes.read(
                (column, argb) -> {
                    all[column]++;
                    if (isOpaque(argb)) {
                        opaque[column]++;
                        sums[column] += channel(argb, 0) + channel(argb, 1) + channel(argb, 2);
                    }
                },
                row -> {
                    for (int column = 0; column < width; column++) {
                        int count = 3 * opaque[column];
                        means[row * width + column] =
                                2 * opaque[column] > all[column] ? (sums[column] + count / 2) / count : NO_HEIGHT;
                        sums[column] = opaque[column] = all[column] = 0;
                    }
                });
        boxes.forEachCell((cell, box) -> heights[cell] = means[box]);
    }

    private void readBrushes(Boxes boxes) {
        Ballot ballot = new Ballot(boxes.lattice);
        boxes.read(ballot::vote, ballot::countRow);
        ballot.resolveBlends();
        int[] strays = new int[brushes.length];
        boxes.forEachCell((cell, box) -> {
            brushes[cell] = ballot.winners[box];
            unclean[cell] = ballot.matches[box] == Match.EXACT ? -1 : ballot.colours[box];
            strays[cell] = ballot.matches[box] == Match.FAR ? ballot.colours[box] : -1;
        });
        reportStrays(strays);
    }

    /** Makes each cell transparent that shows what it showed before, also if the picture was scaled or saved as a JPEG since. */
    void keepOnlyChanges(Brush[] shown) {
        for (int cell = 0; cell < brushes.length; cell++) {
            Brush brush = brushes[cell];
            if (brush == null || brush == shown[cell] || brush == Brush.START) {
                brushes[cell] = null;
            } else if (unclean[cell] >= 0) {
                int toShown = squaredDistance(unclean[cell], shown[cell].rgb());
                boolean asBefore = toShown <= NEAR * NEAR && toShown <= 4 * squaredDistance(unclean[cell], brush.rgb());
                brushes[cell] = asBefore ? null : brush;
            }
        }
        for (int[] patch : Hexes.cells(grid).patches(cell -> Brush.kindOf(brushes[cell]))) {
            // Paint in a near colour is even, and what compression leaves is not.
            if (patch.length < LEAST_UNCLEAN
                    && Arrays.stream(patch).allMatch(cell -> unclean[cell] >= 0)
                    && Arrays.stream(patch)
                                    .map(cell -> unclean[cell])
                                    .distinct()
                                    .count()
                            > patch.length / 2) {
                Arrays.stream(patch).forEach(cell -> brushes[cell] = null);
            }
        }
    }

    private void reportStrays(int[] colours) {
        Hexes cells = Hexes.cells(grid);
        // A box on the edge between two near colours can be far from both, but a whole patch cannot.
        List<int[]> patches = cells.patches(cell -> colours[cell] < 0 ? -1 : Brush.kindOf(brushes[cell])).stream()
                .filter(patch -> patch.length >= 3)
                .sorted(Comparator.comparingInt(patch -> -patch.length))
                .toList();
        for (int[] patch : patches.subList(0, Math.min(patches.size(), MOST_REPORTED))) {
            Map<Integer, Integer> counts = new TreeMap<>();
            Arrays.stream(patch).forEach(at -> counts.merge(colours[at], 1, Integer::sum));
            int commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            int cell = cells.middle(patch), i = cell % grid.width(), j = cell / grid.width();
            warnings.add(PaintWarning.at(
                    new Vertex(Grid.macroX(i, j), Grid.macroY(j)),
                    "unknown-colour",
                    String.format(
                            Locale.ROOT,
                            "A patch of the colour #%06X, %d%% from the left and %d%% from the top, is near no brush. It was taken for %s.",
                            commonest,
                            (200 * i + 100) / (2 * grid.width()),
                            (200 * j + 100) / (2 * grid.height()),
                            requireNonNull(brushes[cell]).label())));
        }
        if (patches.size() > MOST_REPORTED) {
            warnings.add(new PaintWarning(
                    "unknown-colour", "There are " + patches.size() + " such patches in all.", null, null));
        }
    }

    private static int channel(int rgb, int which) {
        return (rgb >> (8 * which)) & 0xFF;
    }

    /** Returns the dot product of two colours' offsets from a third. */
    private static int dot(int from, int one, int other) {
        int sum = 0;
        for (int which = 0; which < 3; which++) {
            sum += (channel(one, which) - channel(from, which)) * (channel(other, which) - channel(from, which));
        }
        return sum;
    }

    private static int squaredDistance(int one, int other) {
        return dot(one, other, other);
    }

    /** Counts the votes of one row of boxes at a time. */
    private static final class Ballot {
        // Each box has a count for each brush, and then these.
        private static final int CLEAR = BRUSHES, OPAQUE = CLEAR + 1, EXACTS = OPAQUE + 1, NEARS = EXACTS + 1;
        private static final int SUMS = NEARS + 1, COUNTS = SUMS + 3;

        final @Nullable Brush[] winners;
        final Match[] matches;
        /** The mean colour of each box. */
        final int[] colours;

        private final Hexes boxes;
        private final int[] counts;

        // Neighbouring pixels mostly have one colour, so the last answer is kept.
        private int lastColour = -1;
        private Brush nearest = Brush.SEA;
        private int weight;

        Ballot(Hexes boxes) {
            this.boxes = boxes;
            winners = new Brush[boxes.size()];
            matches = new Match[boxes.size()];
            colours = new int[boxes.size()];
            counts = new int[boxes.width() * COUNTS];
        }

        void vote(int column, int argb) {
            int at = column * COUNTS;
            if (!isOpaque(argb)) {
                counts[at + CLEAR]++;
                return;
            }
            if ((argb & 0xFFFFFF) != lastColour) {
                match(argb & 0xFFFFFF);
            }
            counts[at + nearest.number()] += weight;
            counts[at + OPAQUE]++;
            counts[at + EXACTS] += weight == EXACT_VOTE ? 1 : 0;
            counts[at + NEARS] += weight >= NEAR_VOTE ? 1 : 0;
            for (int which = 0; which < 3; which++) {
                counts[at + SUMS + which] += channel(argb, which);
            }
        }

        private void match(int colour) {
            lastColour = colour;
            int least = Integer.MAX_VALUE;
            for (Brush brush : Brush.ALL) {
                int distance = squaredDistance(colour, brush.rgb());
                if (distance < least && (brush != Brush.START || distance <= NEAR_START * NEAR_START)) {
                    least = distance;
                    nearest = brush;
                }
            }
            weight = least <= EXACT * EXACT || nearest == Brush.START
                    ? EXACT_VOTE
                    : least <= NEAR * NEAR ? NEAR_VOTE : 1;
        }

        void countRow(int row) {
            for (int column = 0; column < boxes.width(); column++) {
                int at = column * COUNTS, box = row * boxes.width() + column, opaque = counts[at + OPAQUE];
                // A start may be a dot that is much smaller than a cell.
                boolean start = counts[at + Brush.START.number()] > 0;
                matches[box] = Match.EXACT;
                if (start) {
                    winners[box] = Brush.START;
                } else if (opaque > counts[at + CLEAR]) {
                    // A box of one pixel has one vote.
                    int best = 0, most = 0;
                    for (int brush = 0; brush < BRUSHES && (most == 0 || opaque > 1); brush++) {
                        if (counts[at + brush] > most) {
                            best = brush;
                            most = counts[at + brush];
                        }
                    }
                    winners[box] = Brush.ALL.get(best);
                    if (4 * counts[at + EXACTS] < opaque) {
                        matches[box] = 4 * counts[at + NEARS] < opaque ? Match.FAR : Match.NEAR;
                        for (int which = 0; which < 3; which++) {
                            colours[box] |= (counts[at + SUMS + which] / opaque) << (8 * which);
                        }
                    }
                }
            }
            Arrays.fill(counts, 0);
        }

        /** A box whose colour is more like a mix of two brushes around it than like its own lies on a soft edge, and gets the nearer of them. */
        void resolveBlends() {
            if (Arrays.stream(matches).allMatch(Match.EXACT::equals)) {
                return;
            }
            Map<Brush, byte[]> steps = new EnumMap<>(Brush.class);
            IntStream.range(0, winners.length)
                    .filter(box -> matches[box] == Match.EXACT)
                    .mapToObj(box -> winners[box])
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(brush -> steps.put(
                            brush,
                            boxes.stepsTo(box -> winners[box] == brush && matches[box] == Match.EXACT, SOFTEST + 1)));
            // A start is so small that it may be soft all through.
            steps.put(Brush.START, new byte[winners.length]);
            List<Brush> near = new ArrayList<>();
            for (int box = 0; box < winners.length; box++) {
                if (matches[box] != Match.EXACT) {
                    near.clear();
                    for (Map.Entry<Brush, byte[]> brush : steps.entrySet()) {
                        if (brush.getValue()[box] <= SOFTEST) {
                            near.add(brush.getKey());
                        }
                    }
                    resolveBlend(box, near);
                }
            }
        }

        private void resolveBlend(int box, List<Brush> near) {
            int colour = colours[box];
            double least = Math.min(
                    NEAR_BLEND * NEAR_BLEND,
                    squaredDistance(colour, requireNonNull(winners[box]).rgb()));
            for (Brush one : near) {
                for (Brush other : near) {
                    double length = squaredDistance(one.rgb(), other.rgb()),
                            along = dot(one.rgb(), colour, other.rgb());
                    double off = squaredDistance(one.rgb(), colour) - along * along / length;
                    if (one != other && along >= 0 && along <= length / 2 && off < least) {
                        least = off;
                        winners[box] = one;
                        matches[box] = Match.NEAR;
                    }
                }
            }
        }
    }
}
