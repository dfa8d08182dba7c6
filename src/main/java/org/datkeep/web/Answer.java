package org.datkeep.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.datkeep.text.Problem;
import org.datkeep.text.Refusal;

/** A whole response. A {@link TemplateInstance} body is sent as a page, an {@link Attachment} as a file, others as JSON. */
public record Answer(int status, Map<String, String> headers, Object body) {
    /** This answers a change that has nothing to report. */
    public static final Answer DONE = new Answer(204, Map.of(), "");

    @CheckedTemplate(basePath = "web")
    private static final class Templates {
        static native TemplateInstance problem(Problem problem);
    }

    public static Answer ok(Object body) {
        return new Answer(200, Map.of(), body);
    }

    /** Answers 201 for a new file, and 200 for one that was stored before. */
    public static Answer stored(boolean duplicate, String location, Object body) {
        return duplicate ? ok(body) : new Answer(201, Map.of("Location", location), body);
    }

    /** Redirects after a form. If a script asked for a stream of events, it gets the body and no redirect. */
    public static Answer seeOther(String path, Object body) {
        return new Answer(303, Map.of("Location", path), body);
    }

    /** Answers a refusal with a page of the resource's own. */
    public static Response refusing(Refusal refusal, TemplateInstance page) {
        return new Answer(refusal.problem().status(), refusal.headers(), page).toResponse();
    }

    public static Answer refusing(HttpServerRequest request, Refusal refusal) {
        Problem problem = refusal.problem();
        boolean page = new Caller(request).wantsPage();
        return new Answer(problem.status(), refusal.headers(), page ? Templates.problem(problem) : problem);
    }

    public String contentType() {
        if (body instanceof TemplateInstance) {
            return "text/html;charset=UTF-8";
        }
        if (body instanceof Attachment file) {
            return switch (file.fileName().replaceFirst(".*\\.", "")) {
                case "png" -> "image/png";
                case "zip" -> "application/zip";
                case "csv" -> "text/csv;charset=UTF-8";
                case "json" -> MediaType.APPLICATION_JSON;
                default -> MediaType.APPLICATION_OCTET_STREAM;
            };
        }
        return body instanceof Problem ? Problem.MEDIA_TYPE : MediaType.APPLICATION_JSON;
    }

    public Response toResponse() {
        Response.ResponseBuilder response = Response.status(status).type(contentType());
        headers.forEach(response::header);
        if (body instanceof Attachment file) {
            return response.header("Content-Disposition", Attachment.disposition(file.fileName()))
                    .entity(file.content())
                    .build();
        }
        return response.entity(body instanceof TemplateInstance page ? page.render() : body)
                .build();
    }

    /** Redirects after a form, so that a reload repeats nothing. */
    public static Response seeOther(String path) {
        return Response.status(Response.Status.SEE_OTHER)
                .header("Location", path)
                .build();
    }
}
