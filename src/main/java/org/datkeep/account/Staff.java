package org.datkeep.account;

import io.quarkus.arc.Unremovable;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import org.datkeep.web.RequestPath;

/** The member of staff behind a request to the dashboard. Reading it never blocks. */
@RequestScoped
@Unremovable // Menu looks it up
public class Staff {
    /** For {@code @RolesAllowed}. An admin has this role too. */
    public static final String MODERATOR = "moderator";

    public static final String ADMIN = "admin";

    private final RoutingContext exchange;

    Staff(RoutingContext exchange) {
        this.exchange = exchange;
    }

    public String name() {
        return account().name();
    }

    public boolean isAdmin() {
        return account().isAdmin();
    }

    Account account() {
        return AdminGuard.accountOf(exchange).orElseThrow();
    }

    String path() {
        return RequestPath.of(exchange);
    }
}
