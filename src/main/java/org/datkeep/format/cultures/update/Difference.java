package org.datkeep.format.cultures.update;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.datkeep.format.binary.EightBytes;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.FishSwarm;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;

/** The places at which two versions of a section differ, and how many elements or records do. */
record Difference(int count, Supplier<BitSet> places) {
    /** An update needs only the count, so these are found on request. */
    BitSet vertices() {
        return places.get();
    }

    /** Element by element. Numbers of continents count as they are. */
    static Difference between(CulturesMap stored, CulturesMap derived, Section section) {
        Grid grid = stored.grid();
        return switch (section) {
            case CONTINENTS -> ofRecords(stored.continents(), derived.continents(), slot -> Grid.OUTSIDE);
            case WALK_SECTORS ->
                ofRecords(stored.walkSectors(), derived.walkSectors(), sector -> middleOfSector(grid, sector));
            case FISH -> ofFish(stored, derived);
            case PATTERN_NAMES, TRANSITION_NAMES, LANDSCAPE_NAMES ->
                ofRecords(stored.names(section), derived.names(section), name -> Grid.OUTSIDE);
            default -> ofArrays(stored, derived, section);
        };
    }

    static String unit(Section section) {
        return section.shape().isMicro() ? "vertices" : section.shape().isArray() ? "cells" : "records";
    }

    private static Difference ofArrays(CulturesMap stored, CulturesMap derived, Section section) {
        Grid grid = stored.grid();
        BitSet elements = section.shape().elementBytes() == 1
                ? unequal(stored.bytes(section), derived.bytes(section))
                : unequal(stored.words(section), derived.words(section));
        return new Difference(
                elements.cardinality(), () -> section.shape().isMicro() ? elements : macro(grid, elements));
    }

    private static BitSet macro(Grid grid, BitSet cells) {
        BitSet vertices = new BitSet();
        cells.stream().forEach(cell -> {
            int j = cell / grid.width();
            vertices.set(grid.index(Grid.macroX(cell % grid.width(), j), Grid.macroY(j)));
        });
        return vertices;
    }

    /** A new map differs from its blanks nearly everywhere, so this compares eight bytes at a time. */
    private static BitSet unequal(byte[] stored, byte[] derived) {
        if (Arrays.equals(stored, derived)) {
            return new BitSet();
        }
        byte[] bits = new byte[stored.length / 8];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte)
                    ~EightBytes.bits(EightBytes.equal(EightBytes.get(stored, 8 * i), EightBytes.get(derived, 8 * i)));
        }
        BitSet elements = BitSet.valueOf(bits);
        for (int i = 8 * bits.length; i < stored.length; i++) {
            elements.set(i, stored[i] != derived[i]);
        }
        return elements;
    }

    private static BitSet unequal(char[] stored, char[] derived) {
        BitSet elements = new BitSet();
        int first = Arrays.mismatch(stored, derived);
        for (int i = first < 0 ? stored.length : first; i < stored.length; i++) {
            if (stored[i] != derived[i]) {
                elements.set(i);
            }
        }
        return elements;
    }

    private static Difference ofRecords(List<?> stored, List<?> derived, IntUnaryOperator vertexOfRecord) {
        return at(IntStream.range(0, Math.max(stored.size(), derived.size()))
                .filter(i -> i >= Math.min(stored.size(), derived.size())
                        || !stored.get(i).equals(derived.get(i)))
                .map(vertexOfRecord));
    }

    /** The order of swarms means nothing. */
    private static Difference ofFish(CulturesMap stored, CulturesMap derived) {
        Set<FishSwarm> right = new HashSet<>(derived.fish());
        return at(stored.fish().stream()
                .filter(swarm -> !right.contains(swarm))
                .mapToInt(swarm -> stored.grid().index(swarm.x(), swarm.y())));
    }

    /** Takes a vertex for each record that differs, or {@link Grid#OUTSIDE} for one that has no place. */
    static Difference at(IntStream places) {
        int[] all = places.toArray();
        BitSet vertices = new BitSet();
        Arrays.stream(all).filter(vertex -> vertex != Grid.OUTSIDE).forEach(vertices::set);
        return new Difference(all.length, () -> vertices);
    }

    private static int middleOfSector(Grid grid, int sector) {
        int x = sector % grid.sectorsAcross() * Grid.SECTOR_SIDE;
        int y = sector / grid.sectorsAcross() % grid.sectorsDown() * Grid.SECTOR_SIDE;
        return grid.index(
                (x + Math.min(grid.microWidth(), x + Grid.SECTOR_SIDE)) / 2,
                (y + Math.min(grid.microHeight(), y + Grid.SECTOR_SIDE)) / 2);
    }
}
