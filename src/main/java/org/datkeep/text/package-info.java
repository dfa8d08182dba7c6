/** Parses what people type, and formats the values and errors that they see. No class here uses an HTTP request. */
@NullMarked
package org.datkeep.text;

import org.jspecify.annotations.NullMarked;
