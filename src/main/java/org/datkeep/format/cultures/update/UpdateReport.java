package org.datkeep.format.cultures.update;

import java.util.List;

/**
 * @param unknownPatterns the names in use that no table has, exactly as the map holds them
 * @param unknownLandscapes the same for landscapes
 */
public record UpdateReport(
        List<SectionOutcome> sections,
        List<String> unknownPatterns,
        List<String> unknownLandscapes,
        List<String> notes) {}
