package org.datkeep.web.form;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.qute.TemplateExtension;
import jakarta.ws.rs.NotSupportedException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.web.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Holds the fields of a form or an upload. The values stay text, since a refused one goes back into its field.
 *
 * @param files gives a fingerprint of the files that came with the fields
 */
public record Form(Map<String, List<String>> fields, Supplier<String> files) {
    static final String WAS = "was.";

    public Caller caller() {
        return Caller.current().orElseThrow();
    }

    public @Nullable String field(String name) {
        return values(name).stream().findFirst().orElse(null);
    }

    public List<String> values(String name) {
        return fields.getOrDefault(name, List.of());
    }

    /** Returns false if the field was not sent, which is how a browser sends an unticked checkbox. */
    public boolean flag(String name) {
        return Objects.equals(Params.flag(name, field(name)), true);
    }

    /**
     * Returns a field only if the visitor changed it on their page, so that a page that has gone stale overwrites nothing
     * else. {@code tags/was.html} sends the value that the page showed.
     */
    public @Nullable String changed(String name) {
        String now = field(name);
        String was = field(WAS + name);
        return now == null || (was != null && lines(now).equals(lines(was))) ? null : now;
    }

    /** Does for a checkbox what {@link #changed} does for other fields. */
    public @Nullable Boolean changedFlag(String name) {
        return (field(WAS + name) != null && flag(name) == flag(WAS + name)) ? null : flag(name);
    }

    private static List<String> lines(String value) {
        return value.strip().lines().toList();
    }

    /** Differs whenever a file or a field does, but not with the order of the fields. */
    public String fingerprint() {
        StringBuilder all = new StringBuilder(files.get());
        new TreeMap<>(fields)
                .forEach((name, values) -> values.forEach(value ->
                        all.append('&').append(Params.encode(name)).append('=').append(Params.encode(value))));
        return all.toString();
    }

    /** Every form gets a new key from this, through {@code tags/once.html}. */
    @TemplateExtension(namespace = "form")
    static String newKey() {
        return Secrets.generate();
    }

    /** The framework's own reading of a form fails on a stray percent sign, and logs the field. */
    @Provider
    public static class Reader implements MessageBodyReader<Form> {
        private static final int MAX_FIELDS = 2000;

        @Override
        public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
            return type == Form.class;
        }

        @Override
        public Form readFrom(
                Class<Form> type,
                Type generic,
                Annotation[] annotations,
                MediaType media,
                MultivaluedMap<String, String> headers,
                InputStream body)
                throws IOException {
            byte[] bytes = body.readAllBytes();
            if (bytes.length > 0 && !MediaType.APPLICATION_FORM_URLENCODED_TYPE.isCompatible(media)) {
                throw new NotSupportedException();
            }
            try {
                Charset charset = Charset.forName(
                        media == null ? "UTF-8" : media.getParameters().getOrDefault("charset", "UTF-8"));
                QueryStringDecoder decoder =
                        new QueryStringDecoder(new String(bytes, charset), charset, false, MAX_FIELDS, true);
                return new Form(decoder.parameters(), () -> "");
            } catch (IllegalArgumentException e) {
                throw Refusal.invalid("The form is not encoded as a browser does it. Write a percent sign as %25.");
            }
        }
    }
}
