package org.datkeep.format.cultures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map.dat, decoded. Arrays are in raster order and are handed out as they are, so a write to one edits the map. */
public final class CulturesMap {
    public static final char NO_LANDSCAPE = 0xFFFF;
    public static final int NO_TRANSITION = 0xFF;
    /** A transition is stored as its name's index times this, plus a number that says which corners it covers. */
    public static final int CORNER_SETS = 6;

    private final Grid grid;
    private final List<Section> order;
    private final Map<Section, byte[]> bytes = new EnumMap<>(Section.class);
    private final Map<Section, char[]> words = new EnumMap<>(Section.class);
    private final Map<Section, List<String>> names = new EnumMap<>(Section.class);
    /** Lists as the file had them, leftover slots and all, until a setter replaces them. */
    private final Map<Section, byte[]> storedBodies = new EnumMap<>(Section.class);

    private List<Continent> continents = List.of(new Continent(Continent.VOID, 0, 0, 0));
    private List<WalkSector> walkSectors;
    private List<FishSwarm> fish = List.of();

    /** A flat map of the pattern "border" with nothing on it, and with every section in the game's order. */
    public CulturesMap(int width, int height) {
        this(new Grid(width, height), gameOrder());
        for (Section section : Section.values()) {
            int elements = section.shape().elements(grid);
            if (section.shape().elementBytes() == 1) {
                bytes.put(section, new byte[elements]);
            } else if (section.shape().elementBytes() == 2) {
                words.put(section, new char[elements]);
            } else if (section.shape() == Section.Shape.NAMES) {
                names.put(section, section == Section.PATTERN_NAMES ? List.of("border") : List.of());
            }
        }
        Stream.of(Section.OWNER, Section.UPPER_A, Section.UPPER_B, Section.LOWER_A, Section.LOWER_B)
                .forEach(section -> Arrays.fill(bytes(section), (byte) -1));
        Arrays.fill(words(Section.LANDSCAPE), NO_LANDSCAPE);
    }

    CulturesMap(Grid grid, List<Section> order) {
        this.grid = grid;
        this.order = new ArrayList<>(order);
        this.walkSectors = Collections.nCopies(2 * grid.sectorsAcross() * grid.sectorsDown(), WalkSector.EMPTY);
    }

    /** Tells whether houses can stand on a logic type of ground: land, sand, beach, stony desert or paving. */
    public static boolean takesBuildings(int groundType) {
        return groundType < Integer.SIZE && ((1 << 2 | 1 << 4 | 1 << 8 | 1 << 9 | 1 << 10) >> groundType & 1) != 0;
    }

    static List<Section> gameOrder() {
        List<Section> order = new ArrayList<>(List.of(Section.values()));
        order.add(order.indexOf(Section.FILE_END), Section.GROUP_END);
        return order;
    }

    public int width() {
        return grid.width();
    }

    public int height() {
        return grid.height();
    }

    public Grid grid() {
        return grid;
    }

    /** The sections as they will be written, markers included. */
    public List<Section> order() {
        return List.copyOf(order);
    }

    public boolean has(Section section) {
        return order.contains(section);
    }

    public byte[] bytes(Section section) {
        return present(bytes.get(section), section);
    }

    public char[] words(Section section) {
        return present(words.get(section), section);
    }

    public List<String> names(Section section) {
        return present(names.get(section), section);
    }

    /** The used slots, with slot 0. */
    public List<Continent> continents() {
        return continents;
    }

    /** The land sectors in raster order, then the water sectors. */
    public List<WalkSector> walkSectors() {
        return walkSectors;
    }

    public List<FishSwarm> fish() {
        return fish;
    }

    /** An optional section that the map lacks is added where the game has it. */
    public void setBytes(Section section, byte[] elements) {
        requireArray(section, 1, elements.length);
        if (!has(section)) {
            List<Section> game = gameOrder();
            order.add(order.indexOf(game.get(game.indexOf(section) - 1)) + 1, section);
        }
        bytes.put(section, elements);
    }

    public void setWords(Section section, char[] elements) {
        requireArray(section, 2, elements.length);
        words.put(section, elements);
    }

    public void setNames(Section section, List<String> list) {
        require(section.shape() == Section.Shape.NAMES, section.code() + " is not a list of names.");
        names.put(section, List.copyOf(list));
        storedBodies.remove(section);
    }

    public void setContinents(List<Continent> list) {
        require(!list.isEmpty() && list.size() <= Continent.SLOTS, "A map has 1 to 250 continent slots.");
        continents = List.copyOf(list);
        storedBodies.remove(Section.CONTINENTS);
    }

    public void setWalkSectors(List<WalkSector> list) {
        require(list.size() == walkSectors.size(), "A map of this size has " + walkSectors.size() + " walk sectors.");
        walkSectors = List.copyOf(list);
        storedBodies.remove(Section.WALK_SECTORS);
    }

    public void setFish(List<FishSwarm> list) {
        require(list.size() <= FishSwarm.SLOTS, "A map has at most 500 fish swarms.");
        fish = List.copyOf(list);
        storedBodies.remove(Section.FISH);
    }

    public void remove(Section section) {
        require(section.optional(), "A map cannot do without " + section.code() + ".");
        order.remove(section);
        bytes.remove(section);
    }

    public int landscapeCount() {
        int count = 0;
        for (char landscape : words(Section.LANDSCAPE)) {
            count += landscape == NO_LANDSCAPE ? 0 : 1;
        }
        return count;
    }

    public CulturesMap copy() {
        CulturesMap copy = new CulturesMap(grid, order);
        bytes.forEach((section, elements) -> copy.bytes.put(section, elements.clone()));
        words.forEach((section, elements) -> copy.words.put(section, elements.clone()));
        copy.names.putAll(names);
        copy.storedBodies.putAll(storedBodies);
        copy.continents = continents;
        copy.walkSectors = walkSectors;
        copy.fish = fish;
        return copy;
    }

    void setOrder(List<Section> sections) {
        order.clear();
        order.addAll(sections);
    }

    void keepStoredBody(Section section, byte[] body) {
        storedBodies.put(section, body);
    }

    Optional<byte[]> storedBody(Section section) {
        return Optional.ofNullable(storedBodies.get(section));
    }

    private void requireArray(Section section, int elementBytes, int elements) {
        require(
                section.shape().elementBytes() == elementBytes
                        && section.shape().elements(grid) == elements,
                section.code() + " is not an array of " + elements + " " + elementBytes + "-byte elements.");
    }

    private static <T> T present(@Nullable T content, Section section) {
        if (content == null) {
            throw new IllegalArgumentException("The map has no " + section.code() + " of that shape.");
        }
        return content;
    }

    private static void require(boolean rule, String reason) {
        if (!rule) {
            throw new IllegalArgumentException(reason);
        }
    }
}
