/** Bytes at rest and on their way out: stored files, temporary files and downloads. */
@NullMarked
package org.datkeep.file;

import org.jspecify.annotations.NullMarked;
