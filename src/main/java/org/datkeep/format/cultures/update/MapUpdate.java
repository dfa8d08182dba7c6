package org.datkeep.format.cultures.update;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.derive.Derivation;
import org.datkeep.format.cultures.derive.Derivations;
import org.datkeep.format.cultures.derive.FishSwarms;
import org.datkeep.format.cultures.tables.GameTables;

/** Derives every secondary section of a map afresh, each from inputs that are already up to date. */
public final class MapUpdate {
    private static final int NAMES_SHOWN = 10;

    private final CulturesMap original;
    private final CulturesMap map;
    private final GameTables tables;
    private final Consumer<String> progress;
    private final Map<Section, SectionOutcome> outcomes = new EnumMap<>(Section.class);
    private final List<String> notes = new ArrayList<>();
    private Set<Section> wanted = EnumSet.allOf(Section.class);

    private MapUpdate(CulturesMap original, GameTables tables, Consumer<String> progress) {
        this.original = original;
        this.map = original.copy();
        this.tables = tables;
        this.progress = progress;
    }

    /**
     * Leaves the given map alone.
     *
     * @param progress gets a short label before each step
     * @throws FormatException if the tables do not suffice, or the result would not fit the format
     */
    public static Updated run(CulturesMap map, GameTables tables, UpdateOptions options, Consumer<String> progress) {
        return new MapUpdate(map, tables, progress).run(options);
    }

    /** Derives only these sections, which the map holds as blanks, and any others that the same rule makes. */
    public static Updated complete(CulturesMap map, Set<Section> missing, GameTables tables) {
        return only(map, missing, tables, new UpdateOptions(false, false, 0, true));
    }

    /** Derives only these sections, and any others that the same rule makes. */
    public static Updated only(CulturesMap map, Set<Section> wanted, GameTables tables, UpdateOptions options) {
        MapUpdate update = new MapUpdate(map, tables, label -> {});
        update.wanted = wanted;
        return update.run(options);
    }

    private Updated run(UpdateOptions options) {
        refreshPrimarySections(options);
        List<String> unknownPatterns =
                wanted.contains(Section.GROUND_A) || wanted.contains(Section.GROUND_B) ? deriveGround() : List.of();
        Landscapes landscapes = new Landscapes(map, tables);
        deriveLandscapes(landscapes);
        deriveBlocks(landscapes, options.recomputeBlocks());
        Derivations.WITHOUT_TABLES.forEach(derivation -> derive(derivation, SectionOutcome.EXACT));
        if (wanted.contains(Section.CONTINENT)) {
            progress.accept(Section.FISH.meaning());
            FishSwarms.refresh(map);
            report(Section.FISH, SectionOutcome.EXACT);
        }
        return new Updated(
                map,
                new UpdateReport(
                        List.copyOf(outcomes.values()),
                        unknownPatterns,
                        landscapes.unknownNames(),
                        List.copyOf(notes)));
    }

    private void refreshPrimarySections(UpdateOptions options) {
        if (options.transitions()) {
            progress.accept("Transitions");
            Transitions.regenerate(map, tables, options.seed());
            notes.add("The transitions were laid afresh, by the rule that 99% of those in the original maps follow.");
        }
        if (options.compact()) {
            progress.accept("Name lists");
            NameLists.compact(map);
            Stream.of(
                            Section.PATTERN_NAMES,
                            Section.PATTERN_A,
                            Section.PATTERN_B,
                            Section.LANDSCAPE_NAMES,
                            Section.LANDSCAPE)
                    .forEach(section -> report(section, SectionOutcome.EXACT));
        }
        if (options.transitions() || options.compact()) {
            report(Section.TRANSITION_NAMES, SectionOutcome.EXACT);
            NameLists.TRANSITION_LAYERS.forEach(
                    layer -> report(layer, options.transitions() ? SectionOutcome.APPROXIMATE : SectionOutcome.EXACT));
        }
    }

    /** Returns the patterns that no table has. */
    private List<String> deriveGround() {
        GroundTypes ground = new GroundTypes(map, tables);
        derive(ground, ground.unknown().isEmpty() ? SectionOutcome.EXACT : SectionOutcome.APPROXIMATE);
        if (!ground.unknown().isEmpty()) {
            notes.add("No table has these patterns, so each got the ground type that the map mostly stores under it: "
                    + listed(ground.unknown()) + ".");
        }
        return ground.unknown();
    }

    private void deriveLandscapes(Landscapes landscapes) {
        List<String> unknown = landscapes.unknownNames();
        String quality = unknown.isEmpty() ? SectionOutcome.EXACT : SectionOutcome.APPROXIMATE;
        derive(new LandscapeTypes(landscapes), quality);
        derive(new AttachPoints(landscapes), quality);
        if (!unknown.isEmpty()) {
            notes.add("No table has these landscapes: " + listed(unknown)
                    + ". Their types and attach points were read off the map, and the"
                    + " blocks stored around them were kept. One that was newly placed blocks nothing.");
        }
    }

    private void deriveBlocks(Landscapes landscapes, boolean recompute) {
        boolean exact = landscapes.allSupplied();
        boolean editsOnly = !exact && !recompute;
        for (Section section : List.of(Section.WALK_BLOCK, Section.BUILD_BLOCK)) {
            derive(
                    new Blocks(section, landscapes, tables, editsOnly),
                    exact ? SectionOutcome.EXACT : SectionOutcome.APPROXIMATE);
            if (editsOnly && Arrays.equals(original.bytes(section), map.bytes(section))) {
                report(section, SectionOutcome.KEPT);
            }
        }
        if (!exact && (wanted.contains(Section.WALK_BLOCK) || wanted.contains(Section.BUILD_BLOCK))) {
            notes.add("Block areas are approximate for landscapes that are not in a table supplied from the game. "
                    + (editsOnly
                            ? "lmwb and lmbb were kept wherever the landscapes look unchanged."
                            : "lmwb and lmbb were derived from them everywhere."));
        }
    }

    /** An optional section that the map lacks is not added. */
    private void derive(Derivation derivation, String quality) {
        if (derivation.outputs().stream().allMatch(map::has) && !Collections.disjoint(derivation.outputs(), wanted)) {
            progress.accept(
                    derivation instanceof GroundTypes
                            ? "Ground types"
                            : Collections.min(derivation.outputs()).meaning());
            derivation.derive(map);
            derivation.outputs().forEach(section -> report(section, quality));
        }
    }

    private void report(Section section, String quality) {
        int changed = Difference.between(original, map, section).count();
        outcomes.put(section, new SectionOutcome(section.code(), section.meaning(), quality, changed));
    }

    private static String listed(List<String> names) {
        String shown = names.stream()
                .limit(NAMES_SHOWN)
                .map(name -> '"' + Text.visible(name) + '"')
                .collect(Collectors.joining(", "));
        return names.size() > NAMES_SHOWN ? shown + " and " + (names.size() - NAMES_SHOWN) + " more" : shown;
    }
}
