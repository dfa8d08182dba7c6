/** Importing a community's history: a zip of replays and a manifest. */
@NullMarked
package org.datkeep.run.importing;

import org.jspecify.annotations.NullMarked;
