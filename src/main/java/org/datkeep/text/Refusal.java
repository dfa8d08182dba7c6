package org.datkeep.text;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.datkeep.format.binary.FormatException;
import org.jspecify.annotations.Nullable;

/** Says why we will not carry out a request. Each factory below stands for a kind of refusal, and gives it its status. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Duration MOMENT = Duration.ofSeconds(10);

    private final transient Problem problem;
    private final @Nullable Duration retryAfter;
    private @Nullable String field;

    private Refusal(Problem problem, @Nullable Duration retryAfter) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
        this.retryAfter = retryAfter;
    }

    public static Refusal of(int status, String code, String detail) {
        return of(Problem.of(status, code, detail, null));
    }

    /** Turns the problem of one file among several back into a refusal. */
    public static Refusal of(Problem problem) {
        return new Refusal(problem, problem.status() == 503 ? MOMENT : null);
    }

    /** Turns any failure into what the client is told. A failure that is our own fault is logged. */
    public static Refusal of(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            }
            if (cause instanceof FormatException bad) {
                int status = bad.code() == FormatException.Code.TOO_LARGE ? 413 : 422;
                return of(Problem.of(status, bad.code().slug(), String.valueOf(bad.getMessage()), bad.offset()));
            }
            if (Faults.showsOutage(cause)) {
                Faults.logOutage(cause);
                return unavailable("The database does not answer.");
            }
        }
        Faults.log(failure);
        return of(500, "internal", "Something went wrong on our side. It is in the operator's log.");
    }

    public static Refusal invalid(String detail) {
        return unusable("invalid-request", detail);
    }

    /** @param fault the rest of a sentence that starts with the field's name */
    public static Refusal invalid(String field, String fault) {
        return invalid(field + " " + fault).about(field);
    }

    public static Refusal unusable(String code, String detail) {
        return of(422, code, detail);
    }

    public static Refusal notFound(String what) {
        return absent("not-found", "There is no such " + what + ".");
    }

    public static Refusal absent(String code, String detail) {
        return of(404, code, detail);
    }

    public static Refusal conflict(String code, String detail) {
        return of(409, code, detail);
    }

    public static Refusal unidentified(String code, String detail) {
        return of(401, code, detail);
    }

    public static Refusal forbidden(String code, String detail) {
        return of(403, code, detail);
    }

    public static Refusal malformed() {
        return of(400, "invalid-request", "The request is malformed.");
    }

    public static Refusal brokenOff() {
        return invalid("The request is malformed or was broken off.");
    }

    public static Refusal storageFull(String detail) {
        return of(507, "storage-full", detail);
    }

    public static Refusal busy(String detail) {
        return of(503, "busy", detail);
    }

    public static Refusal unavailable(String why) {
        return new Refusal(
                Problem.of(503, "unavailable", why + " Try again in a moment.", null), Duration.ofSeconds(5));
    }

    public static Refusal tooFast(Duration wait, String detail) {
        return new Refusal(Problem.of(429, "too-fast", detail, null), wait);
    }

    /** Names the field that is at fault. If the detail starts with that name, a page puts the field's label in its place. */
    public Refusal about(String name) {
        field = name;
        return this;
    }

    public Optional<String> field() {
        return Optional.ofNullable(field);
    }

    public Problem problem() {
        return problem;
    }

    /** Tells whether the same request may well succeed in a moment. */
    public boolean isTemporary() {
        return retryAfter != null;
    }

    public Map<String, String> headers() {
        return retryAfter == null ? Map.of() : Map.of("Retry-After", String.valueOf(retryAfter.toSeconds()));
    }
}
