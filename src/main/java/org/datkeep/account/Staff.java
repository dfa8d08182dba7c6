package org.datkeep.account;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Named;
import java.util.Arrays;
import java.util.List;
import org.datkeep.web.Caller;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.RequestPath;
import org.jspecify.annotations.Nullable;

/** The member of staff behind a request to the dashboard. Templates see it as {@code inject:staff}. */
@RequestScoped
@Named("staff")
public class Staff {
    /** For {@code @RolesAllowed}. An admin has this role too. */
    public static final String MODERATOR = "moderator";

    public static final String ADMIN = "admin";

    private final RoutingContext exchange;
    private final ClientAddress address;

    Staff(RoutingContext exchange, ClientAddress address) {
        this.address = address;
        this.exchange = exchange;
    }

    public String name() {
        return account().name();
    }

    public boolean isAdmin() {
        return account().isAdmin();
    }

    /** For a form in a list, which must find the same page again if it is refused. */
    public String query() {
        return new Caller(exchange.request()).query();
    }

    /** Where {@code Forms} keeps the pages that only this account may see. */
    public String keptPages() {
        return "/admin/kept/" + account().id();
    }

    Account account() {
        return AdminGuard.accountOf(exchange).orElseThrow();
    }

    /** The dashboard's menu. */
    public List<Section> sections() {
        return Arrays.stream(Section.values())
                .filter(section -> section.admits(account()))
                .toList();
    }

    public @Nullable Section currentSection() {
        String path = RequestPath.of(exchange);
        return Section.of(path).orElse(path.startsWith("/admin/runs") ? Section.QUEUE : null);
    }

    public boolean proxyIsIgnored() {
        return address.ignoresAProxy();
    }
}
