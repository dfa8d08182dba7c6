package org.datkeep.format.cultures.paint;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.FishSwarm;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.Vertex;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.tables.LandscapeRow;
import org.datkeep.format.cultures.tables.Strip;
import org.jspecify.annotations.Nullable;

/** Takes away what grew on the painted ground, and then puts stones, trees, plants, waves and fish there. */
final class Cover {
    /** Nothing that is in a settler's way stands within this many steps of a start. */
    static final int CLEARING = 9;

    private static final int FISH_FROM_LAND = 8;
    private static final int FISH_APART = 7;
    private static final int SWARMS_PER_1000_OF_SHORE = 12;
    private static final int[] SWARM_SIZES = {5, 10, 15, 30};

    private static final Flora.Kind WAVE = new Flora.Kind("wave 02", 1);
    private static final Flora.Kind RIPPLE = new Flora.Kind("fx wave slow", 1);
    private static final Flora.Kind SURF = new Flora.Kind("wave 02 slow", 1);

    private record Placed(int name, List<Strip> walkBlock) {}

    private final Terrain terrain;
    private final CulturesMap map;
    private final Grid grid;
    private final GameTables tables;
    private final Dice dice;
    private final @Nullable Brush[] painted;
    /** The set of soils that touch each vertex. */
    private final int[] soils;

    private final byte[] toLand;
    private final char[] landscapes;
    private final byte[] valencies;
    private final byte[] blocked;
    private final NameIndex names;
    private final IdentityHashMap<Flora.Kind, Placed> known = new IdentityHashMap<>();

    /** @param painted null for each cell that stays */
    Cover(Terrain terrain, @Nullable Brush[] painted, GameTables tables, Dice dice) {
        this.terrain = terrain;
        this.painted = painted;
        this.tables = tables;
        this.dice = dice;
        map = terrain.map;
        grid = terrain.grid;
        soils = terrain.soilsAtVertices();
        toLand = terrain.vertices.stepsTo(soils, Soil.DRY, FISH_FROM_LAND + 1);
        landscapes = map.words(Section.LANDSCAPE);
        valencies = map.bytes(Section.VALENCY);
        blocked = map.bytes(Section.WALK_BLOCK).clone();
        names = new NameIndex(map, Section.LANDSCAPE_NAMES);
    }

    /** Tells whether a vertex that could be walked on now lies in water, swamp or lava. */
    boolean hasDrowned(int vertex, int[] before) {
        int firm = Soil.DRY & ~Soil.SWAMP.bit() & ~Soil.LAVA.bit();
        return (before[vertex] & firm) != 0 && (soils[vertex] & firm) == 0;
    }

    /**
     * Clears the painted cells, and whatever a moved shore has left in the wrong element.
     *
     * @param before the soils that touched each vertex
     * @return the vertices of the author's own objects that are now under water
     */
    List<Vertex> clear(int[] before) {
        List<String> list = map.names(Section.LANDSCAPE_NAMES);
        byte[] types = map.bytes(Section.LANDSCAPE_TYPE), roads = map.bytes(Section.OVERLAY);
        byte[] toNewLand = terrain.vertices.stepsTo(
                vertex -> (soils[vertex] & Soil.DRY) != 0 && (before[vertex] & Soil.DRY) == 0, 3);
        Map<Integer, Boolean> natural = new HashMap<>();
        List<Vertex> drowned = new ArrayList<>();
        for (int y = 0, vertex = 0; y < grid.microHeight(); y++) {
            for (int x = 0; x < grid.microWidth(); x++, vertex++) {
                int name = landscapes[vertex], type = types[vertex] & 0xFF;
                boolean flooded = (soils[vertex] & Soil.WET) != 0 && (before[vertex] & Soil.WET) == 0;
                boolean stranded = toNewLand[vertex] < 3 && (before[vertex] & Soil.DRY) == 0;
                if (hasDrowned(vertex, before)) {
                    roads[vertex] = 0;
                } else if (!flooded && !stranded && painted[grid.cell(x, y)] == null) {
                    continue;
                }
                if (name == CulturesMap.NO_LANDSCAPE
                        || natural.computeIfAbsent(name, key -> Flora.isNatural(list.get(key), type))) {
                    valencies[vertex] = name == CulturesMap.NO_LANDSCAPE ? valencies[vertex] : 0;
                    landscapes[vertex] = CulturesMap.NO_LANDSCAPE;
                    blocked[vertex] = 0;
                } else if (hasDrowned(vertex, before)) {
                    drowned.add(new Vertex(x, y));
                }
            }
        }
        map.setFish(map.fish().stream()
                .filter(swarm ->
                        !grid.contains(swarm.x(), swarm.y()) || toNewLand[grid.index(swarm.x(), swarm.y())] > 0)
                .toList());
        return drowned;
    }

    /** @param clearings the starts and houses, around which no stone, tree or deposit is put. People get a smaller one. */
    void fill(List<Vertex> clearings, List<Vertex> people) {
        BitSet cleared = new BitSet();
        people.forEach(
                place -> terrain.vertices.around(place.x(), place.y(), 4, (vertex, steps) -> cleared.set(vertex)));
        clearings.forEach(place ->
                terrain.vertices.around(place.x(), place.y(), CLEARING, (vertex, steps) -> cleared.set(vertex)));
        List<int[]> patches = terrain.cells.patches(cell -> {
            Brush brush = painted[cell];
            return brush == null || brush.soil.isWet() ? -1 : brush.number();
        });
        List<int[]> places = patches.stream().map(this::dryVertices).toList();
        for (Flora.Stage stage : Flora.Stage.values()) {
            Map<Brush, List<Flora.Share>> shares = new EnumMap<>(Brush.class);
            for (int patch = 0; patch < patches.size(); patch++) {
                Brush brush = requireNonNull(painted[patches.get(patch)[0]]);
                boolean inTheWay = stage != Flora.Stage.SMALL || brush.isDeposit();
                scatter(
                        places.get(patch),
                        shares.computeIfAbsent(brush, key -> Flora.on(brush, stage)),
                        vertex -> landscapes[vertex] == CulturesMap.NO_LANDSCAPE
                                && (stage == Flora.Stage.ROCKS || blocked[vertex] == 0)
                                && !(inTheWay && cleared.get(vertex)),
                        dice.named(stage.name()));
            }
        }
        fillWater();
        names.store();
    }

    /** A deposit must also lie on its own ground, such as clay on mud. */
    private int[] dryVertices(int[] patch) {
        Brush brush = requireNonNull(painted[patch[0]]);
        int needed = brush.isDeposit() || brush == Brush.MOUNTAIN ? brush.soil.bit() : Soil.DRY;
        int[] found = new int[4 * patch.length];
        int count = 0;
        for (int cell : patch) {
            int first = grid.index(2 * (cell % grid.width()), 2 * (cell / grid.width()));
            for (int corner = 0; corner < 4; corner++) {
                int vertex = first + (corner & 1) + (corner >> 1) * grid.microWidth();
                if ((soils[vertex] & needed) != 0 && (soils[vertex] & (~Soil.DRY | Soil.LAVA.bit())) == 0) {
                    found[count++] = vertex;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Gives a patch exactly its count of each set, so that equal patches come out equal. */
    private void scatter(int[] patch, List<Flora.Share> shares, IntPredicate free, Dice chance) {
        if (shares.isEmpty()) {
            return;
        }
        int[] open = new int[patch.length];
        int room = 0;
        for (int vertex : patch) {
            open[room] = vertex;
            room += free.test(vertex) ? 1 : 0;
        }
        int[] wanted = shares.stream()
                .mapToInt(share -> (int) Math.round(patch.length * (share.per1000() / 1000.0)))
                .toArray();
        int all = Arrays.stream(wanted).sum();
        // A patch that is mostly a clearing has fewer things, and is not packed with them.
        for (int set = 0; set < wanted.length && 4 * all > 3 * room; set++) {
            wanted[set] = (int) (3L * wanted[set] * room / (4L * all));
        }
        all = Arrays.stream(wanted).sum();
        Dice kind = chance.named("kind");
        for (int next = 0; all > 0; next++) {
            int draw = chance.below(room - next, open[next]);
            if (draw < all) {
                int set = 0;
                while (draw >= wanted[set]) {
                    draw -= wanted[set++];
                }
                wanted[set]--;
                all--;
                List<Flora.Kind> kinds = shares.get(set).kinds();
                place(open[next], kinds.get(kind.below(kinds.size(), open[next])));
            }
        }
    }

    private void fillWater() {
        Dice chance = dice.named("water");
        List<Flora.Kind> reeds = Flora.set("reed");
        List<Integer> forFish = new ArrayList<>();
        int shore = 0;
        int width = grid.microWidth();
        for (int y = 0; y < grid.microHeight(); y++) {
            for (int x = 0; x < width; x++) {
                int vertex = y * width + x;
                if ((soils[vertex] & ~Soil.WET) != 0 || painted[grid.cell(x, y)] == null) {
                    continue;
                }
                int steps = toLand[vertex];
                shore += steps == 1 ? 1 : 0;
                if (steps == FISH_FROM_LAND) {
                    forFish.add(vertex);
                }
                if (landscapes[vertex] != CulturesMap.NO_LANDSCAPE) {
                    continue;
                }
                if ((y & 1) == 0 && steps >= (Grid.isMacro(x, y) ? 4 : 3)) {
                    place(vertex, Grid.isMacro(x, y) ? WAVE : RIPPLE);
                } else if (steps <= 3 && chance.below(100, vertex) < 7) {
                    place(vertex, SURF);
                } else if (steps <= 2 && chance.below(100, vertex) < 13) {
                    place(vertex, reeds.get(chance.below(reeds.size(), ~vertex)));
                }
            }
        }
        stock(forFish, (shore * SWARMS_PER_1000_OF_SHORE + 999) / 1000);
    }

    private void stock(List<Integer> places, int swarms) {
        Dice chance = dice.named("fish");
        List<FishSwarm> fish = new ArrayList<>(map.fish());
        int most = Math.min(FishSwarm.SLOTS, fish.size() + swarms);
        long[] shuffled = places.stream()
                .mapToLong(vertex -> (long) chance.below(Integer.MAX_VALUE, vertex) << 32 | vertex)
                .sorted()
                .toArray();
        for (int next = 0; next < shuffled.length && fish.size() < most; next++) {
            int vertex = (int) shuffled[next], x = vertex % grid.microWidth(), y = vertex / grid.microWidth();
            if (fish.stream().allMatch(other -> Grid.distance(x, y, other.x(), other.y()) >= FISH_APART)) {
                fish.add(new FishSwarm(x, y, SWARM_SIZES[chance.below(SWARM_SIZES.length, ~vertex)], 0));
            }
        }
        map.setFish(fish);
    }

    private Placed learn(Flora.Kind kind) {
        List<Strip> area =
                tables.landscape(kind.name()).map(LandscapeRow::walkBlock).orElse(List.of());
        return new Placed(
                names.of(kind.name()),
                area.stream().filter(strip -> strip.valency() <= kind.valency()).toList());
    }

    private void place(int vertex, Flora.Kind kind) {
        Placed placed = known.get(kind);
        if (placed == null) {
            placed = learn(kind);
            known.put(kind, placed);
        }
        landscapes[vertex] = (char) placed.name();
        valencies[vertex] = (byte) kind.valency();
        for (int number = 0; number < placed.walkBlock().size(); number++) {
            Strip strip = placed.walkBlock().get(number);
            int y = vertex / grid.microWidth(), first = strip.firstColumn(vertex % grid.microWidth(), y);
            for (int x = first; x < first + strip.length(); x++) {
                if (grid.contains(x, y + strip.dy())) {
                    blocked[grid.index(x, y + strip.dy())] = 1;
                }
            }
        }
    }
}
