/** Stores files, keeps temporary ones, and serves downloads. */
@NullMarked
package org.datkeep.file;

import org.jspecify.annotations.NullMarked;
