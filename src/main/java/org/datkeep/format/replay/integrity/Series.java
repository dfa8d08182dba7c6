package org.datkeep.format.replay.integrity;

/**
 * A check's measure over a whole replay, for a chart. Its highest value is the one that the check reports.
 *
 * @param values one for each frame, in the units of {@code limit}; NaN where nothing was measured
 * @param limit infinite if there is none
 */
@SuppressWarnings("ArrayRecordComponent") // drawn, never compared
public record Series(double[] values, double limit) {}
