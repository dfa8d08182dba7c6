package org.datkeep.account;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.Response;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;

/** Hands a browser its cookies, once it has shown the right password. */
@ApplicationScoped
class LoginStart {
    private final Logins logins;
    private final Throttle throttle;
    private final Origins origins;

    LoginStart(Logins logins, Throttle throttle, Origins origins) {
        this.logins = logins;
        this.throttle = throttle;
        this.origins = origins;
    }

    Response logIn(Caller caller, PasswordCheck.Match match, String destination) {
        String login = logins.open(match.account(), match.passwordHash()).orElseThrow(PasswordCheck::wrong);
        logins.end(StaffCookie.LOGIN.read(caller));
        String browser = throttle.remember(caller, match.account());
        boolean https = origins.isHttps(caller);
        return Response.fromResponse(Answer.seeOther(destination))
                .header("Set-Cookie", StaffCookie.LOGIN.header(login, https))
                .header("Set-Cookie", StaffCookie.KNOWN_BROWSER.header(browser, https))
                .build();
    }
}
