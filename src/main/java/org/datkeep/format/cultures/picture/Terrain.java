package org.datkeep.format.cultures.picture;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.jspecify.annotations.Nullable;

/** The ground at every vertex, gathered from the triangles that touch it. */
final class Terrain {
    /** A vertex of a triangle: its offset from the cell's macro vertex, and the corners that it lies on or between. */
    private record Spot(boolean up, int dx, int dy, int corners) {}

    private static final List<Spot> SPOTS = List.of(
            new Spot(true, 1, 2, 0b001),
            new Spot(true, -1, 2, 0b010),
            new Spot(true, 0, 0, 0b100),
            new Spot(true, 0, 2, 0b011),
            new Spot(true, 0, 1, 0b101),
            new Spot(true, -1, 1, 0b110),
            new Spot(false, 1, 2, 0b001),
            new Spot(false, 2, 0, 0b010),
            new Spot(false, 0, 0, 0b100),
            new Spot(false, 1, 1, 0b011),
            new Spot(false, 0, 1, 0b101),
            new Spot(false, 1, 0, 0b110));

    private static final int NEUTRAL_BRIGHTNESS = 127;
    private static final int DEPTH_PER_STEP = 9;
    private static final int SUNLIGHT = 0xfff6dc;
    private static final int SHALLOW_DEPTH = 150;
    private static final int[] SEA = {0x6cbcc0, 0x3f97a8, 0x2b7ca0, Ground.WATER.rgb, 0x184f7e};

    final Lattice lattice;

    /** From 0 on land to 255 in water; the coast runs where it is half. */
    final byte[] wetness;

    /** Known in water too, so that the coast can pass between two vertices. */
    private final int[] land;

    /** From 0 on land to 255 in the open sea. */
    private final byte[] depth;

    private final byte[] brightness;
    private final boolean[] buildable;

    Terrain(CulturesMap map) {
        lattice = Lattice.of(map);
        land = new int[lattice.size()];
        depth = new byte[lattice.size()];
        buildable = new boolean[lattice.size()];
        byte[] wet = new byte[lattice.size()];
        @Nullable Ground[] patternGrounds = Ground.named(map.names(Section.PATTERN_NAMES));
        Triangles up = Triangles.pointingUp(map, patternGrounds);
        Triangles down = Triangles.pointingDown(map, patternGrounds);
        Spot[][] spots = new Spot[8][];
        Arrays.setAll(spots, i -> spotsAt(i & 1, i >> 1));
        for (int y = 0; y < lattice.rows(); y++) {
            for (int x = 0; x < lattice.columns(); x++) {
                wet[y * lattice.columns() + x] = gather(x, y, spots[2 * (y & 3) + (x & 1)], up, down);
            }
        }
        wetness = lattice.blur(wet);
        brightness = lattice.blur(lattice.spread(map.bytes(Section.BRIGHTNESS)));
    }

    /** How the slope at a vertex is lit, in 256ths. */
    int light(int vertex) {
        return (brightness[vertex] & 255) * 256 / NEUTRAL_BRIGHTNESS;
    }

    boolean isWater(int vertex) {
        return (wetness[vertex] & 255) > 127;
    }

    /** Whether every triangle at a vertex can carry a building. */
    boolean isBuildable(int vertex) {
        return buildable[vertex];
    }

    private boolean isVoid(int vertex) {
        return land[vertex] == Ground.VOID.rgb && !isWater(vertex);
    }

    /** The ground in its own colours. It takes over this terrain's arrays, so ask for one surface only. */
    Surface natural() {
        // Maps hold no depth, so the distance from the coast and from shallows stands in for it.
        lattice.limitSlope(depth, DEPTH_PER_STEP);
        byte[] smooth = lattice.blur(depth);
        int[] water = new int[land.length];
        for (int vertex = 0; vertex < land.length; vertex++) {
            water[vertex] = shadedWater(vertex, smooth[vertex] & 255);
            land[vertex] = shadedLand(vertex);
        }
        return new Surface(lattice, land, water, wetness, false);
    }

    /** A chart in the given colours, under faint relief. Like {@link #natural}, it can be had only once. */
    Surface chart(IntUnaryOperator colourAt) {
        for (int vertex = 0; vertex < land.length; vertex++) {
            int light = isWater(vertex) ? 256 : Math.max(216, Math.min(264, 252 + (light(vertex) - 256) / 4));
            land[vertex] = isVoid(vertex) ? Rgb.INK : Rgb.lit(colourAt.applyAsInt(vertex), light);
        }
        return new Surface(lattice, land, land, wetness, true);
    }

    /** Gentler than the game's shading, with cool shadows and warm light, which keeps steep slopes readable. */
    private int shadedLand(int vertex) {
        int light = light(vertex) - 256;
        return light < 0 || land[vertex] == Ground.VOID.rgb
                ? Rgb.mix(land[vertex], Rgb.INK, Math.abs(light) * 12 / 16)
                : Rgb.mix(Rgb.lit(land[vertex], 256 + light / 5), SUNLIGHT, light / 6);
    }

    /** Only deep shadows show on water, such as those of cliffs. */
    private int shadedWater(int vertex, int deep) {
        if (isVoid(vertex)) {
            return Rgb.INK;
        }
        int shadow = Math.max(0, 216 - light(vertex)) * Math.max(40, 200 - deep) / 400;
        return Rgb.mix(Rgb.ramp(SEA, 4 * deep), Rgb.INK, shadow);
    }

    private static Spot[] spotsAt(int x, int y) {
        return SPOTS.stream()
                .filter(spot -> ((y - spot.dy) & 3) == 2 * ((x - spot.dx) & 1))
                .toArray(Spot[]::new);
    }

    private byte gather(int x, int y, Spot[] spots, Triangles up, Triangles down) {
        long landSum = 0;
        boolean shallow = false;
        int wet = 0;
        boolean firm = true;
        for (Spot spot : spots) {
            int i = Math.max(0, Math.min(lattice.columns() - 1, x - spot.dx)) >> 1;
            int cell = (Math.max(0, y - spot.dy) >> 1) * (lattice.columns() >> 1) + i;
            Triangles triangles = spot.up ? up : down;
            Ground ground = triangles.ground(cell);
            firm &= triangles.isBuildable(cell);
            shallow |= ground == Ground.SHALLOWS;
            if (ground.isWater()) {
                wet++;
            } else {
                landSum += Rgb.summand(triangles.colour(cell, ground, spot.corners));
            }
        }
        int vertex = y * lattice.columns() + x;
        buildable[vertex] = firm;
        land[vertex] = landSum == 0 ? Ground.SAND.rgb : Rgb.mean(landSum);
        boolean open = wet == spots.length || land[vertex] == Ground.VOID.rgb;
        depth[vertex] = (byte) (!open ? 0 : shallow ? SHALLOW_DEPTH : 255);
        return (byte) (wet == 0 ? 0 : wet == spots.length ? 255 : 255 * wet / spots.length);
    }
}
