package org.datkeep.run.model;

/**
 * What a run would do to its board.
 *
 * @param takesRecord whether it is not on the board yet, and would come first
 * @param established whether the board has an established record, which is faster than any that the run left when it was withdrawn
 * @param dateMatters whether confirming its uploader's date would change the record history or a tie
 */
public record Prospect(boolean takesRecord, boolean established, boolean dateMatters) {
    public static final Prospect NONE = new Prospect(false, false, false);
}
