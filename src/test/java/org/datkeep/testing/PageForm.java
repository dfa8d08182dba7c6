package org.datkeep.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.datkeep.text.Params;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Holds a form of the dashboard as its page showed it, so that a test can send it after the page has gone stale. */
public record PageForm(String action, Map<String, String> hidden) {
    public static PageForm on(String path, String button) {
        return in(StaffLogin.admin().urlEncodingEnabled(false).get(path).asString(), button);
    }

    public static PageForm in(String html, String button) {
        Element form = requireNonNull(Jsoup.parse(html).selectFirst("form:has(button:contains(" + button + "))"), html);
        return new PageForm(
                form.attr("action"),
                form.select("[type=hidden]").stream()
                        .collect(Collectors.toMap(input -> input.attr("name"), Element::val)));
    }

    public static String pageOf(String sender) {
        return "/admin/storage/sender?name=" + Params.encode(sender);
    }

    /** @param typed names and values in turn */
    public String body(String... typed) {
        Map<String, String> fields = new HashMap<>(hidden);
        for (int i = 0; i < typed.length; i += 2) {
            fields.put(typed[i], typed[i + 1]);
        }
        return fields.entrySet().stream()
                .map(field -> Params.encode(field.getKey()) + "=" + Params.encode(field.getValue()))
                .collect(Collectors.joining("&"));
    }

    public Response send(String... typed) {
        return StaffLogin.admin()
                .contentType(ContentType.URLENC.withCharset(UTF_8))
                .body(body(typed))
                .post(action);
    }

    /** Sends the form, and returns the notice on the page that it leads to. */
    public String notice(String... typed) {
        return Jsoup.parse(StaffLogin.onward(send(typed)).asString())
                .select("[data-done]")
                .text();
    }
}
