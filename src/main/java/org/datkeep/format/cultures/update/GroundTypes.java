package org.datkeep.format.cultures.update;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.FormatException.Code;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.derive.Derivation;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.tables.PatternRow;

/** lmpa and lmpb: the logic type of each triangle's pattern. */
final class GroundTypes implements Derivation {
    private final byte[] types;
    private final Set<String> unknown = new TreeSet<>();

    /** A pattern that the tables lack gets the type that the map stores under it. */
    GroundTypes(CulturesMap map, GameTables tables) {
        List<String> names = map.names(Section.PATTERN_NAMES);
        boolean[] used = NameLists.used(names.size(), map.words(Section.PATTERN_A), map.words(Section.PATTERN_B));
        boolean[] missing = new boolean[names.size()];
        types = new byte[names.size()];
        for (int name = 0; name < types.length; name++) {
            Optional<PatternRow> row = tables.pattern(names.get(name));
            if (row.isPresent()) {
                types[name] = (byte) row.get().logicType();
            } else if (used[name]) {
                missing[name] = true;
                unknown.add(names.get(name));
            }
        }
        if (!unknown.isEmpty()) {
            infer(map, missing);
        }
    }

    private void infer(CulturesMap map, boolean[] missing) {
        byte[] storedA = map.bytes(Section.GROUND_A);
        byte[] storedB = map.bytes(Section.GROUND_B);
        boolean neverDerived = Arrays.equals(storedA, storedB) && Arrays.equals(storedA, new byte[storedA.length]);
        Votes votes = new Votes();
        votes.count(map.words(Section.PATTERN_A), storedA, missing);
        votes.count(map.words(Section.PATTERN_B), storedB, missing);
        for (int name = 0; name < types.length; name++) {
            if (missing[name]) {
                int type = votes.winner(name, 0);
                if (neverDerived || type == Votes.UNDECIDED) {
                    throw new FormatException(
                            Code.UNSUPPORTED,
                            "The ground pattern \""
                                    + Text.visible(
                                            map.names(Section.PATTERN_NAMES).get(name))
                                    + "\" is in no table, and the map does not show what type of ground it is. Check its spelling, or supply the game's pattern.cif.");
                }
                types[name] = (byte) type;
            }
        }
    }

    /** The patterns in use that no table has. */
    List<String> unknown() {
        return List.copyOf(unknown);
    }

    @Override
    public Set<Section> inputs() {
        return Set.of(Section.PATTERN_NAMES, Section.PATTERN_A, Section.PATTERN_B);
    }

    @Override
    public Set<Section> outputs() {
        return Set.of(Section.GROUND_A, Section.GROUND_B);
    }

    @Override
    public void derive(CulturesMap map) {
        map.setBytes(Section.GROUND_A, typesOf(map.words(Section.PATTERN_A)));
        map.setBytes(Section.GROUND_B, typesOf(map.words(Section.PATTERN_B)));
    }

    private byte[] typesOf(char[] patterns) {
        byte[] ground = new byte[patterns.length];
        for (int cell = 0; cell < ground.length; cell++) {
            ground[cell] = types[patterns[cell]];
        }
        return ground;
    }
}
