package org.datkeep.web.form;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.datkeep.text.Refusal;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Puts what was typed back into a page's form, with the message beside its field, so that no template has to. */
final class Refill {
    private static final String TYPED = "input:not([type=hidden], [type=password], [type=file]), select, textarea";

    private Refill() {}

    static String of(String html, Form sent, Refusal refusal) {
        boolean whole = html.stripLeading().startsWith("<!doctype");
        Document page = whole ? Jsoup.parse(html) : Jsoup.parseBodyFragment(html);
        page.outputSettings().prettyPrint(false);
        page.select("[autofocus]").removeAttr("autofocus");
        Element form = formOf(page, sent).orElse(null);
        if (form != null) {
            // The values that the page first showed go back too, or the next try would take stale values for changes.
            form.select(TYPED + ", [name^=" + Form.WAS + "]").forEach(control -> fill(control, sent));
        }
        Element control = refusal.field()
                .flatMap(name -> Optional.ofNullable(form).flatMap(found -> named(found, name)))
                .orElse(null);
        Element message = new Element("span").id("refusal").attr("role", "alert");
        if (control == null) {
            message.tagName("p")
                    .addClass("notice bad whole")
                    .attr("tabindex", "-1")
                    .attr("autofocus", true)
                    .text(refusal.problem().detail());
            requireNonNullElse(form, requireNonNullElse(page.selectFirst("main"), page.body()))
                    .prependChild(message);
        } else {
            control.attr("autofocus", true).attr("aria-invalid", "true").attr("aria-describedby", "refusal");

            Element anchor = control.is("[type=checkbox], [type=radio]")
                    ? requireNonNullElse(control.closest("label"), control)
                    : control;
            anchor.after(message.addClass("refusal")
                    .text(inItsWords(refusal.problem().detail(), control)));
        }
        message.parents().stream().filter(box -> box.is("details")).forEach(box -> box.attr("open", true));
        return whole ? page.outerHtml() : page.body().html();
    }

    /** Finds the submitted form: it has the same action, and the most matching fields. */
    private static Optional<Element> formOf(Document page, Form sent) {
        String path = String.valueOf(sent.caller().request().path());
        return page.select("form[method=post]").stream()
                .filter(form -> form.select("[action], [formaction]").stream()
                        .anyMatch(target ->
                                (target.attr("action") + target.attr("formaction")).split("\\?", -1)[0].equals(path)))
                .max(Comparator.comparingLong(form -> form.select("[name]").stream()
                        .filter(control -> control.is("button, [type=hidden]")
                                ? sent.values(control.attr("name")).contains(control.val())
                                : sent.fields().containsKey(control.attr("name")))
                        .count()));
    }

    private static Optional<Element> named(Element form, String name) {
        return form.select("input:not([type=hidden]), select, textarea").stream()
                .filter(control -> control.attr("name").equals(name))
                .findFirst();
    }

    private static void fill(Element control, Form sent) {
        List<String> values = sent.values(control.attr("name"));
        if (control.is("[type=checkbox], [type=radio]")) {
            control.attr("checked", values.contains(control.hasAttr("value") ? control.val() : "on"));
        } else if (control.is("select")) {
            control.select("option")
                    .forEach(option -> option.attr(
                            "selected", values.contains(option.hasAttr("value") ? option.val() : option.text())));
        } else if (!values.isEmpty()) {
            control.val(values.get(0));
        }
    }

    /** Replaces the field's name in a message by the start of its label. A name may end in a dot and a file's hash. */
    private static String inItsWords(String detail, Element control) {
        String name = control.attr("name").replaceFirst("\\..*", "") + " ";
        Element label = control.closest("label");
        String words = (label == null ? control.attr("aria-label") : label.ownText()).split("[.,:?(]", -1)[0].strip();
        return detail.startsWith(name) && !words.isEmpty()
                ? "“" + words + "” " + detail.substring(name.length())
                : detail;
    }
}
