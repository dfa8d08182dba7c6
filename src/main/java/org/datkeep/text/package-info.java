/** Words for and from people, which need no HTTP: refusals, typed values, secrets, and values as a page shows them. */
@NullMarked
package org.datkeep.text;

import org.jspecify.annotations.NullMarked;
