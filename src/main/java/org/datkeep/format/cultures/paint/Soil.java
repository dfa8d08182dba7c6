package org.datkeep.format.cultures.paint;

import java.util.Comparator;
import java.util.List;

/** The families of ground tiles, from the lowest rank to the highest. A triangle takes the lowest of its three corners. */
enum Soil {
    LAVA("block lava", 1, 25),
    PLASTER("block plaster", 1, 31),
    WATER("block water", 2, 5),
    SHALLOWS("block water shallow", 2, 9),
    BEACH("block beach", 2, 14),
    MUD("block mud", 2, 16),
    DESERT_A("block desert a", 1, 20),
    DESERT_B("block desert b", 1, 19),
    DESERT_C("block desert c", 1, 21),
    DESERT_D("block desert d", 1, 25),
    STONY_DESERT("block desertStone", 2, 31),
    SWAMP("block swamp", 1, 13),
    MOUNTAIN("block mountain", 3, 35),
    DARK_MEADOW("block meadow dark", 2, 26),
    MEADOW("block meadow", 2, 34),
    DARKEST_MEADOW("Meadow MegaDark", 2, 37),
    SNOW("block snow", 2, 61),
    FIRM_SNOW("block Xsnow buildable", 2, 42),
    ICE("block ice", 2, 29),
    /** The frame, and the blackness around caves. It has the highest rank, so a triangle takes any real ground first. */
    VOID("border", 0, 0);

    static final List<Soil> ALL = List.of(values());

    /** A set of soils is a mask of their {@link #bit}s. */
    static final int WET = WATER.bit() | SHALLOWS.bit();

    static final int DRY = ~(WET | VOID.bit());

    private static final List<Soil> BY_LOGIC_TYPE =
            List.of(VOID, WATER, MEADOW, MOUNTAIN, DESERT_C, SWAMP, VOID, SNOW, BEACH, STONY_DESERT, PLASTER);

    private final String prefix;
    /** The family's patch has this many blocks of 3 × 4 tiles a side. */
    private final int blocks;

    final int baseHeight;

    Soil(String prefix, int blocks, int baseHeight) {
        this.prefix = prefix;
        this.blocks = blocks;
        this.baseHeight = baseHeight;
    }

    /** A pattern of no known family counts as the commonest one of its logic type. */
    static Soil of(String pattern, int logicType) {
        return ALL.stream()
                .filter(soil -> pattern.startsWith(soil.prefix))
                .max(Comparator.comparingInt(soil -> soil.prefix.length()))
                .orElse(logicType < BY_LOGIC_TYPE.size() ? BY_LOGIC_TYPE.get(logicType) : VOID);
    }

    @SuppressWarnings("EnumOrdinal") // The order is the ranking.
    int rank() {
        return ordinal();
    }

    int bit() {
        return 1 << rank();
    }

    boolean isWet() {
        return this == WATER || this == SHALLOWS;
    }

    int tiles() {
        return 12 * blocks * blocks;
    }

    /** The patch repeats, so that each tile continues its neighbours. */
    int tileAt(int i, int j) {
        // A constant divisor is several times as quick.
        return blocks == 1
                ? j % 4 * 3 + i % 3
                : blocks == 2 ? j % 8 * 6 + i % 6 : j % (4 * blocks) * 3 * blocks + i % (3 * blocks);
    }

    String tileName(int tile) {
        int column = tile % (3 * blocks), row = tile / (3 * blocks);
        return prefix + " " + column / 3 + row / 4 + " 0" + (column % 3 + (row % 4 + 1) / 2) + " 0" + row % 4;
    }
}
