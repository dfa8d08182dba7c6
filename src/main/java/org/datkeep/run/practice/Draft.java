package org.datkeep.run.practice;

import java.util.function.Supplier;

/**
 * Joins an attempt with its options, and with what publishing it under them would give.
 *
 * @param outlook leaves out what depends on the times of other runs, such as whether it would wait as a record
 * @param onItsBoard includes that. It takes several queries, so it is called only for a ticked attempt
 * @param onCard tells whether it was dropped by itself just now, and so has a card above the table
 */
public record Draft(Attempt attempt, Options options, Outlook outlook, Supplier<Outlook> onItsBoard, boolean onCard) {}
