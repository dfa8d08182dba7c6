package org.datkeep.account;

import io.quarkus.security.ForbiddenException;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.Response;
import java.util.Set;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Makes {@code @RolesAllowed} know the account or the key that a guard found. Outside /admin, a cookie counts for nothing. */
@ApplicationScoped
class LoginMechanism implements HttpAuthenticationMechanism {
    @Override
    public Uni<SecurityIdentity> authenticate(RoutingContext exchange, IdentityProviderManager providers) {
        return Uni.createFrom()
                .optional(AdminGuard.accountOf(exchange)
                        .map(LoginMechanism::identity)
                        .or(() -> ApiKey.of(new Caller(exchange.request())).map(LoginMechanism::identity)));
    }

    @Override
    public Uni<ChallengeData> getChallenge(RoutingContext exchange) {
        return Uni.createFrom().nullItem();
    }

    private static SecurityIdentity identity(Account account) {
        return QuarkusSecurityIdentity.builder()
                .setPrincipal(new QuarkusPrincipal(account.name()))
                .addRoles(account.isAdmin() ? Set.of(Staff.MODERATOR, Staff.ADMIN) : Set.of(Staff.MODERATOR))
                .build();
    }

    private static SecurityIdentity identity(ApiKey key) {
        return QuarkusSecurityIdentity.builder()
                .setPrincipal(new QuarkusPrincipal(key.subject()))
                .addRoles(key.scopes().contains(Scope.MODERATE) ? Set.of(ApiKey.MODERATOR) : Set.of())
                .build();
    }

    static class MissingRole {
        @ServerExceptionMapper
        Response refuse(ForbiddenException failure, HttpServerRequest request) {
            return Answer.refusing(request, AdminGuard.adminsOnly()).toResponse();
        }
    }
}
