/**
 * Runs: their life cycle, and the routes that publish, show and edit them.
 *
 * <p>A run holds three kinds of fact: what its file says (the {@code ReplayReport}, from bytes and tracks alone), what
 * its uploader says, and what a moderator says. Its status follows from those by {@code Verdict}, a pure function, and
 * is never set by hand. {@link org.datkeep.run.Judge} gives that function what it needs of the site: the settings, and
 * how the run would stand on its board.
 *
 * <p>{@link org.datkeep.run.RunLifeCycle} makes every change. Each of its operations is one transaction, which
 *
 * <ol>
 *   <li>does the slow work on the file, and then takes the lock that all boards share;
 *   <li>notes how the run stands, and changes one of its facts;
 *   <li>judges it, which sets its status and its reasons for being in the queue;
 *   <li>refreshes the tables that boards are read from, and queues the runs that {@code Podium} finds new at the top;
 *   <li>writes the events that the difference calls for.
 * </ol>
 *
 * The lock is never held for work on many runs. A merge changes its runs with a fixed number of statements. An import,
 * the removal of a sender and {@code FollowUps} give each run a transaction of its own.
 *
 * <p>A preview judges an unsaved draft in the same way, and stops there.
 */
@NullMarked
package org.datkeep.run;

import org.jspecify.annotations.NullMarked;
