package org.datkeep.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerTest {
    @ParameterizedTest
    @CsvSource({"dom, Dom", "dom, ' dom\t'", "dom, 'dom\u00A0'", "Jürgen, JU\u0308RGEN", "Straße, STRASSE", "'', '  '"})
    void namesMatchIgnoringCaseAndOuterSpaces(String one, String other) {
        assertThat(Player.keyOf(one)).isEqualTo(Player.keyOf(other));
    }

    @ParameterizedTest
    @CsvSource({"Oleg M, OlegM", "Jürgen, Jurgen"})
    void innerSpacesAndAccentsTellPlayersApart(String one, String other) {
        assertThat(Player.keyOf(one)).isNotEqualTo(Player.keyOf(other));
    }
}
