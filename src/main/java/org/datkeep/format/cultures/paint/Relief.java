package org.datkeep.format.cultures.paint;

import java.util.Arrays;
import java.util.List;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.Vertex;

/** Gives the painted ground its heights: low water, rolling lowland, and mountains that rise towards their middle. */
final class Relief {
    /** By a mountain's cells from other ground. */
    private static final int[] MOUNTAIN = {0, 57, 79, 102, 121, 137, 151, 156, 158};
    /** New heights fade into the old ones over this many cells. */
    private static final int BLEND = 4;
    /** The ground is level for this many cells around a start, and then blends out over as many. */
    private static final int LEVEL = 4;

    private static final int UNDER_A_HOUSE = 2;

    private final Terrain terrain;
    private final Hexes cells;
    private final byte[] heights;

    Relief(Terrain terrain) {
        this.terrain = terrain;
        cells = terrain.cells;
        heights = terrain.map.bytes(Section.HEIGHT);
    }

    /**
     * Changes the heights where land and water, or mountain and lowland, have changed places. A forest leaves its hill.
     *
     * @param before each cell's soil before it was painted
     * @param houses keep the ground under them, unless that is what was painted
     */
    void shape(Soil[] before, List<Vertex> houses, Dice dice) {
        Soil[] soils = terrain.soils;
        byte[] toChange = cells.stepsTo(cell -> level(before[cell]) != level(soils[cell]), BLEND);
        for (Vertex house : houses) {
            cells.around(house.x() / 2, house.y() / 2, UNDER_A_HOUSE, (cell, steps) -> {
                toChange[cell] = (byte) (toChange[cell] == 0 ? 0 : BLEND);
            });
        }
        byte[] toWater = cells.stepsTo(cell -> soils[cell].isWet(), 3);
        byte[] toLowland = cells.stepsTo(cell -> soils[cell] != Soil.MOUNTAIN, MOUNTAIN.length - 1);
        int[] base = new int[cells.size()];
        Arrays.setAll(base, cell -> soils[cell] == Soil.MOUNTAIN ? MOUNTAIN[toLowland[cell]] : soils[cell].baseHeight);
        Noise hills = noise(12, dice), roughness = noise(10, dice), bumps = noise(2, dice), crags = noise(3, dice);
        Dice grain = dice.named("grain");
        int width = cells.width();
        for (int j = Terrain.FRAME; j < cells.height() - Terrain.FRAME; j++) {
            for (int i = Terrain.FRAME; i < width - Terrain.FRAME; i++) {
                int cell = j * width + i, below = cell + width + (j & 1), above = below - 2 * width;
                if (toChange[cell] == BLEND) {
                    continue;
                }
                int around =
                        base[cell - 1] + base[cell + 1] + base[above - 1] + base[above] + base[below - 1] + base[below];
                float height = (base[cell] + around) / 7f + grain.below(9, cell) - 4;
                if (toWater[cell] > 0) {
                    float inland = toWater[cell] / 3f, rough = 1 + roughness.at(i, j);
                    float mountain = toLowland[cell] == 0 ? 0 : Math.min(3, toLowland[cell]) / 3f * crags.at(i, j);
                    height += 12 * inland * hills.at(i, j)
                            + rough * rough * (7 * inland * bumps.at(i, j) + 35 * mountain);
                }
                blend(cell, height, 1 - toChange[cell] / (float) BLEND);
            }
        }
    }

    private static int level(Soil soil) {
        return soil == Soil.VOID ? 0 : soil.isWet() ? 1 : soil == Soil.MOUNTAIN ? 3 : 2;
    }

    /** Takes the heights that a picture gave, and tells whether any differs from the map's. */
    boolean take(int[] given) {
        boolean changed = false;
        for (int j = Terrain.FRAME; j < cells.height() - Terrain.FRAME; j++) {
            for (int i = Terrain.FRAME; i < cells.width() - Terrain.FRAME; i++) {
                int cell = j * cells.width() + i;
                if (given[cell] != Strokes.NO_HEIGHT && heights[cell] != (byte) given[cell]) {
                    heights[cell] = (byte) given[cell];
                    changed = true;
                }
            }
        }
        return changed;
    }

    void levelAround(Vertex start) {
        int height = heights[terrain.grid.cell(start.x(), start.y())] & 0xFF;
        cells.around(start.x() / 2, start.y() / 2, 2 * LEVEL, (cell, steps) -> {
            if (!terrain.soils[cell].isWet() && !terrain.isFrame(cell % cells.width(), cell / cells.width())) {
                blend(cell, height, Math.min(1, (2 * LEVEL + 1 - steps) / (LEVEL + 1f)));
            }
        });
    }

    private void blend(int cell, float height, float share) {
        int old = heights[cell] & 0xFF;
        heights[cell] = (byte) Math.max(0, Math.min(255, Math.round(old + share * (height - old))));
    }

    private Noise noise(int spacing, Dice dice) {
        return new Noise(cells, spacing, dice.named("noise " + spacing));
    }

    /** Varies smoothly from −1 to 1, between random values that lie so many cells apart. */
    private static final class Noise {
        private final int across;
        private final float[] values;
        /** For each column or row of cells, the random value before it and how far it is towards the next. */
        private final int[] knots;

        private final float[] shares;

        Noise(Hexes cells, int spacing, Dice dice) {
            across = cells.width() / spacing + 2;
            values = new float[across * (cells.height() / spacing + 2)];
            for (int at = 0; at < values.length; at++) {
                values[at] = dice.below(2001, at) / 1000f - 1;
            }
            knots = new int[Math.max(cells.width(), cells.height())];
            shares = new float[knots.length];
            for (int at = 0; at < knots.length; at++) {
                float share = at % spacing / (float) spacing;
                knots[at] = at / spacing;
                shares[at] = share * share * (3 - 2 * share);
            }
        }

        float at(int i, int j) {
            int at = knots[j] * across + knots[i];
            float top = values[at] + shares[i] * (values[at + 1] - values[at]);
            float bottom = values[at + across] + shares[i] * (values[at + across + 1] - values[at + across]);
            return top + shares[j] * (bottom - top);
        }
    }
}
