package org.datkeep.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.datkeep.testing.StaffLogin.admin;
import static org.datkeep.testing.StaffLogin.visitor;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Map;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StaffIT extends BrowserTest {
    @AfterEach
    void restoreTheStaff() {
        TestDatabase.execute(
                "delete from account where name in ('bob', 'zoë'); update account set role = 'ADMIN' where name = 'admin'; delete from login_failure");
    }

    @Test
    void anAdminIsLedThroughTheLoginAddsAModeratorAndFindsItInTheLog() {
        page.navigate("/admin/staff");
        assertFitsAPhone();
        page.fill("[name=username]", "admin");
        page.fill("[name=password]", StaffLogin.PASSWORD);
        press("Log in");
        see("Add an account");
        page.fill("[name=name]", "Zoë");
        press("Add");
        String password = page.textContent(".new-password");
        StaffLogin.attempt(visitor(), "zoë", password).then().statusCode(303);

        follow("Back to the staff");
        page.getByLabel("Change zoë").click();
        assertFitsAPhone();
        press("Make admin");
        page.locator(".accounts li:has-text('zoë') .badge:text('admin')").waitFor();
        page.navigate("/admin/log?subject=account");
        assertThat(page.locator(".log li").first().textContent())
                .containsSubsequence("admin", "change-role", "account zoë", "moderator", "admin");
        assertFitsAPhone();

        press("Log out");
        see("Staff login");
        page.navigate("/admin/log");
        see("Staff login");
    }

    @Test
    void aRoleAndARemovalTakeEffectOnTheNextRequest() {
        Map<String, String> bob = StaffLogin.logIn(StaffLogin.addModerator("bob"));
        assertThat(visitor().cookies(bob).get("/admin/log").asString())
                .contains("/admin/claims")
                .doesNotContain("/admin/staff");

        setRole(admin(), "bob", "admin").then().statusCode(303);
        visitor().cookies(bob).get("/admin/staff").then().statusCode(200);

        admin().post(path("bob") + "/remove").then().statusCode(303);
        visitor().cookies(bob).get("/admin/log").then().statusCode(303);
        StaffLogin.addModerator("bob");
        visitor().cookies(bob).get("/admin/log").then().statusCode(303);
    }

    @Test
    void resettingAPasswordEndsTheLoginsAndShowsTheNewOne() {
        Map<String, String> bob = StaffLogin.logIn(StaffLogin.addModerator("bob"));

        String password = StaffLogin.onward(admin().post(path("bob") + "/password"))
                .asString()
                .replaceFirst("(?s).*new-password\">([^<]+).*", "$1");

        visitor().cookies(bob).get("/admin/log").then().statusCode(303);
        StaffLogin.attempt(visitor(), "bob", password).then().statusCode(303);
        assertThat(admin().get("/admin/log").asString())
                .contains("reset-password")
                .doesNotContain(password);
        refusal(admin().post(path("admin") + "/password"), 422, "invalid-request");
    }

    @Test
    void theLastAdminStays() {
        refusal(admin().post(path("admin") + "/remove"), 409, "last-admin");
        refusal(setRole(admin(), "admin", "moderator"), 409, "last-admin");
    }

    @Test
    void ofTwoAdminsWhoStepDownAtOnceOneStays() {
        Map<String, String> bob = StaffLogin.logIn(StaffLogin.addModerator("bob"));
        setRole(admin(), "bob", "admin");

        assertThat(AtOnce.run(
                        2,
                        i -> (i == 0
                                        ? setRole(admin(), "admin", "moderator")
                                        : setRole(visitor().cookies(bob), "bob", "moderator"))
                                .statusCode()))
                .containsExactlyInAnyOrder(303, 409);
    }

    @Test
    void aBadAccountIsRefusedWithItsCause() {
        refusal(add("Admin", "moderator"), 409, "name-taken");
        assertThat(refusal(add("command line", "admin"), 422, "invalid-request"))
                .contains("no spaces");
        assertThat(refusal(add("bob", "king"), 422, "invalid-request")).contains("moderator or admin");
        refusal(admin().post("/admin/staff/0/remove"), 404, "not-found");
    }

    @Test
    void stalePagesOfStaffAndKeysUndoNothingAndSaySo() {
        StaffLogin.addModerator("bob");
        TestKeys.make("Bot", 120, "submit");
        logIn();
        page.navigate("/admin/staff");
        assertThat(StaffLogin.onward(setRole(admin(), "bob", "admin")).asString())
                .contains("The account bob is now an admin.");
        page.getByLabel("Change bob").click();
        press("Make admin");
        see("The account bob was an admin already. Nothing was changed.");
        assertThat(StaffLogin.onward(admin().post(path("bob") + "/remove")).asString())
                .contains("The account bob is removed.");

        page.navigate("/admin/keys");
        TestKeys.change("limit", Map.of("perMinute", 30));
        page.getByLabel("Change Bot").click();
        press("Set the limit");
        see("The key Bot allows 30 requests a minute. Nothing was changed.");
        page.getByLabel("Change Bot").click();
        press("Revoke");
        see("The key Bot is revoked.");
    }

    private static Response add(String name, String role) {
        return admin().formParams("name", name, "role", role).post("/admin/staff");
    }

    private static Response setRole(RequestSpecification by, String name, String role) {
        return by.formParam("role", role).post(path(name) + "/role");
    }

    private static String path(String name) {
        return "/admin/staff/" + TestDatabase.number("select id from account where name = '" + name + "'");
    }
}
