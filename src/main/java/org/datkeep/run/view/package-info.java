/** Stored runs as the API and the pages show them. */
@NullMarked
package org.datkeep.run.view;

import org.jspecify.annotations.NullMarked;
