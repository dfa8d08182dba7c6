package org.datkeep.web;

import jakarta.inject.Named;
import jakarta.inject.Singleton;

/** Gives a page the site's address, for link previews. Templates see it as {@code inject:address}. */
@Singleton
@Named("address")
public class PageAddress {
    private final PublicUrl publicUrl;

    PageAddress(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    public String site() {
        return publicUrl.base(Caller.current().orElseThrow());
    }
}
