package org.datkeep.format.cultures;

/**
 * The geometry of a map of so many cells. (x, y) is a micro vertex and (i, j) a cell. A triangle is numbered
 * {@code 2 * cell} for A and {@code 2 * cell + 1} for B. Nothing here allocates.
 */
public record Grid(int width, int height) {
    /** East, south-east, south-west, west, north-west and north-east. */
    public static final int DIRECTIONS = 6;

    public static final int MAX_TOUCHING = 6;
    public static final int OUTSIDE = -1;
    /** A walk sector's side, in micro vertices. */
    public static final int SECTOR_SIDE = 20;

    private static final int A = 0;
    private static final int B = 1;
    private static final int[][] STEP_X = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    private static final int[] STEP_Y = {0, 1, 1, 0, -1, -1};

    /** Triples of side, cell offset across and cell offset down, for each (y mod 4, x mod 2). */
    private static final int[][] TOUCHING = {
        {A, 0, 0, A, -1, -1, A, 0, -1, B, 0, 0, B, -1, -1, B, -1, 0}, {A, 0, -1, B, 0, 0},
        {A, 0, 0, B, 0, 0}, {A, 1, 0, B, 0, 0},
        {A, 0, -1, B, -1, 0}, {A, 0, 0, A, 0, -1, A, 1, -1, B, 0, 0, B, 0, -1, B, -1, 0},
        {A, 0, 0, B, -1, 0}, {A, 0, 0, B, 0, 0}
    };

    public Grid {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A map cannot be " + width + "×" + height + " cells.");
        }
    }

    public int microWidth() {
        return 2 * width;
    }

    public int microHeight() {
        return 2 * height;
    }

    public int sectorsAcross() {
        return (microWidth() + SECTOR_SIDE - 1) / SECTOR_SIDE;
    }

    public int sectorsDown() {
        return (microHeight() + SECTOR_SIDE - 1) / SECTOR_SIDE;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < microWidth() && y < microHeight();
    }

    public boolean containsCell(int i, int j) {
        return i >= 0 && j >= 0 && i < width && j < height;
    }

    /** The vertex's place in a micro array. */
    public int index(int x, int y) {
        return y * microWidth() + x;
    }

    /** The place in a cell array of the cell that a micro vertex falls in. */
    public int cell(int x, int y) {
        return (y >> 1) * width + (x >> 1);
    }

    /** The neighbour's place in a micro array, or {@link #OUTSIDE}. */
    public int neighbour(int x, int y, int direction) {
        int toX = neighbourX(x, y, direction);
        int toY = neighbourY(y, direction);
        return contains(toX, toY) ? index(toX, toY) : OUTSIDE;
    }

    public static int neighbourX(int x, int y, int direction) {
        return x + STEP_X[y & 1][direction];
    }

    public static int neighbourY(int y, int direction) {
        return y + STEP_Y[direction];
    }

    /** The number of steps between two vertices. */
    public static int distance(int fromX, int fromY, int toX, int toY) {
        int across = (toX - (toY >> 1)) - (fromX - (fromY >> 1));
        int down = toY - fromY;
        return Math.max(Math.abs(across + down), Math.max(Math.abs(across), Math.abs(down)));
    }

    public static boolean isMacro(int x, int y) {
        return (y & 3) == 2 * (x & 1);
    }

    public static int macroX(int i, int j) {
        return 2 * i + (j & 1);
    }

    public static int macroY(int j) {
        return 2 * j;
    }

    /** Puts the triangles that touch a vertex, except those outside the map, into an array, and counts them. */
    public int touching(int x, int y, int[] triangles) {
        return touching(x, y, triangles, false);
    }

    /** Like {@link #touching(int, int, int[])}, but a triangle outside the map is taken from the opposite edge. */
    public int touchingWrapped(int x, int y, int[] triangles) {
        return touching(x, y, triangles, true);
    }

    private int touching(int x, int y, int[] triangles, boolean wrap) {
        int[] around = TOUCHING[2 * (y & 3) + (x & 1)];
        int count = 0;
        for (int k = 0; k < around.length; k += 3) {
            int i = (x >> 1) + around[k + 1];
            int j = (y >> 1) + around[k + 2];
            if (containsCell(i, j)) {
                triangles[count++] = 2 * (j * width + i) + around[k];
            } else if (wrap) {
                triangles[count++] = 2 * (Math.floorMod(j, height) * width + Math.floorMod(i, width)) + around[k];
            }
        }
        return count;
    }
}
