package org.datkeep.run.board;

/**
 * A run on a board that a slower time can aim at.
 *
 * @param gapMs by how much it is faster than that time
 */
public record Target(long playerId, String player, long runId, int timeMs, int gapMs) {}
