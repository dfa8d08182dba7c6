package org.datkeep.web;

import org.jspecify.annotations.Nullable;

/** A visitor's word to the moderators, about a run or a map. */
public record Report(@Nullable String reason) {}
