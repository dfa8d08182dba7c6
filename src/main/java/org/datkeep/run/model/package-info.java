/** A run, the changes that it allows, and the pure judgement of it. Nothing here reads a board. */
@NullMarked
package org.datkeep.run.model;

import org.jspecify.annotations.NullMarked;
