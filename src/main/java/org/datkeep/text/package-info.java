/** Reads what people type, and words what they are told. Nothing here knows of a request. */
@NullMarked
package org.datkeep.text;

import org.jspecify.annotations.NullMarked;
