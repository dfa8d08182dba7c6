package org.datkeep.format.cultures.paint;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A colour of the palette, and the ground that it lays. */
public enum Brush {
    SEA(0x143C8C, Soil.WATER),
    SHALLOW_WATER(0x46AADC, Soil.SHALLOWS),
    BEACH(0xF5E6AA, Soil.BEACH),
    MEADOW(0x78C846, Soil.MEADOW),
    DARK_MEADOW(0x3C8C3C, Soil.DARK_MEADOW),
    FOREST(0x0A4123, Soil.DARKEST_MEADOW),
    PALM_GROVE(0xA0A014, Soil.MEADOW),
    MOUNTAIN(0x787878, Soil.MOUNTAIN),
    SNOW(0xFFFFFF, Soil.FIRM_SNOW),
    SNOWY_FOREST(0x468278, Soil.FIRM_SNOW),
    ICE(0xAAF0F0, Soil.ICE),
    DESERT(0xE6A550, Soil.DESERT_C),
    SWAMP(0x5F5528, Soil.SWAMP),
    LAVA(0xD2280A, Soil.LAVA),
    STONE(0xBEAAA5, Soil.STONY_DESERT),
    CLAY(0xA05532, Soil.MUD),
    IRON(0x28233C, Soil.MOUNTAIN),
    GOLD(0xFFE100, Soil.MOUNTAIN),
    START(0xFF00FF, Soil.MEADOW);

    static final List<Brush> ALL = List.of(values());

    private final int rgb;
    final Soil soil;

    Brush(int rgb, Soil soil) {
        this.rgb = rgb;
        this.soil = soil;
    }

    /** Returns its name in lower case, such as "shallow water". */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns its colour as {@code 0xRRGGBB}. */
    public int rgb() {
        return rgb;
    }

    /** Returns its place in the palette, by which arrays of counts are indexed. */
    @SuppressWarnings("EnumOrdinal") // never stored
    int number() {
        return ordinal();
    }

    /** Returns a kind for {@link Hexes#patches}. */
    static int kindOf(@Nullable Brush brush) {
        return brush == null ? -1 : brush.number();
    }

    boolean isDeposit() {
        return this == STONE || this == CLAY || this == IRON || this == GOLD;
    }
}
