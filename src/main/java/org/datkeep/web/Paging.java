package org.datkeep.web;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Context;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The {@code limit} and {@code cursor} of a list. A cursor is the sort key of the last item seen, as numbers. */
public record Paging(
        @RestQuery("limit") @Nullable Long limit,

        @RestQuery @Nullable String cursor,
        @Context HttpServerRequest request) {
    private static final int DEFAULT_LIMIT = 50;
    private static final int MAX_LIMIT = 200;

    /** Keeps the place in a list when its page is drawn again after a refused form. */
    public static Paging of(Caller caller) {
        return new Paging(null, caller.request().getParam("cursor"), caller.request());
    }

    /** Ends this page early. The next link goes on from there. */
    public Paging atMost(int items) {
        return new Paging((long) Math.max(1, Math.min(items, size())), cursor, request);
    }

    /** Returns one more than a page holds. The extra row shows whether there is a next page. */
    public int rowsToFetch() {
        return size() + 1;
    }

    private int size() {
        if (limit != null && (limit < 1 || limit > MAX_LIMIT)) {
            throw Refusal.invalid("limit must be a whole number from 1 to " + MAX_LIMIT + ".");
        }
        return limit == null ? DEFAULT_LIMIT : limit.intValue();
    }

    /** Returns the sort key that this page starts after. The first page has no cursor, and starts after the given key. */
    public long[] after(long... first) {
        if (cursor == null) {
            return first;
        }
        if (!cursor.matches("\\d{1,18}(_\\d{1,18}){" + (first.length - 1) + "}")) {
            throw Refusal.invalid("That cursor is not from this list. Follow the list's next link.");
        }
        return Arrays.stream(cursor.split("_", -1)).mapToLong(Long::parseLong).toArray();
    }

    /** Pages through a short list that only ever grows at its end. */
    public <T> Page<T> slice(List<T> all) {
        List<T> rows = all.stream().skip(after(0)[0]).limit(rowsToFetch()).toList();
        return page(rows, row -> List.of(all.indexOf(row) + 1L));
    }

    public <T> Page<T> page(List<T> rows, Function<T, List<Long>> key) {
        if (rows.size() <= size()) {
            return new Page<>(rows, null);
        }
        List<T> items = rows.subList(0, size());
        String last =
                key.apply(items.get(size() - 1)).stream().map(String::valueOf).collect(Collectors.joining("_"));
        Stream<String> kept = request.params().entries().stream()
                .filter(parameter -> !parameter.getKey().equals("cursor"))
                .map(parameter -> Params.encode(parameter.getKey()) + "=" + Params.encode(parameter.getValue()));
        String query = Stream.concat(kept, Stream.of("cursor=" + last)).collect(Collectors.joining("&"));
        return new Page<>(items, request.path() + "?" + query);
    }
}
