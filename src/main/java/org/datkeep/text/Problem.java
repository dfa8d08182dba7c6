package org.datkeep.text;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * An error as {@code application/problem+json} (RFC 9457).
 *
 * @param code stable, for programs
 * @param detail for people
 * @param offset the byte of the file where the fault is
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String title,
        int status,
        String code,
        String detail,
        @Nullable Long offset) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(int status, String code, String detail, @Nullable Long offset) {
        return new Problem(titleOf(status), status, code, detail, offset);
    }

    /** Gives the title in a player's words, for a page. */
    public String heading() {
        return switch (status) {
            case 413 -> "Too large";
            case 422 -> "Cannot be used";
            case 507 -> "Storage is full";
            default -> title;
        };
    }

    /** Returns the status phrase of RFC 9110. Netty has older phrases for these four. */
    private static String titleOf(int status) {
        return switch (status) {
            case 413 -> "Content Too Large";
            case 414 -> "URI Too Long";
            case 416 -> "Range Not Satisfiable";
            case 422 -> "Unprocessable Content";
            default -> HttpResponseStatus.valueOf(status).reasonPhrase();
        };
    }

    /** Returns false if the fault lies in the request as a whole, or in the site's state. */
    public boolean blamesTheFile() {
        return (status == 413 || status == 422) && !code.equals("invalid-request");
    }
}
