/** Analyses every stored run again, after the rules or the tracks changed. */
@NullMarked
package org.datkeep.run.analysis;

import org.jspecify.annotations.NullMarked;
