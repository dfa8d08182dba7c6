/** Reads forms, makes them safe to send twice, and brings a refused one back filled in. */
@NullMarked
package org.datkeep.web.form;

import org.jspecify.annotations.NullMarked;
