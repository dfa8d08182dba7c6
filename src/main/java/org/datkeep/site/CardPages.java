package org.datkeep.site;

import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.datkeep.format.binary.Sha256;
import org.datkeep.format.replay.Times;
import org.datkeep.format.replay.Track;
import org.datkeep.run.board.TopLines;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Player;
import org.datkeep.run.player.Players;
import org.datkeep.run.report.ShareCard;
import org.datkeep.run.report.TrackPicture;
import org.datkeep.run.standing.Standings;
import org.datkeep.run.track.Tracks;
import org.datkeep.text.Display;
import org.datkeep.web.Caller;
import org.datkeep.web.Paging;
import org.datkeep.web.Picture;
import org.datkeep.web.Site;
import org.datkeep.web.limit.JobLimit;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pictures that links to the site unfurl with. A run and a map have theirs in the API. */
@Path("/cards")
@Blocking
public class CardPages {
    /** Each takes 3 MB and a core for a moment. */
    private final JobLimit turns = new JobLimit("cards", 1, 20);

    private final Site site;
    private final Tracks tracks;
    private final TopLines lines;
    private final Players players;
    private final Standings standings;

    CardPages(Site site, Tracks tracks, TopLines lines, Players players, Standings standings) {
        this.site = site;
        this.tracks = tracks;
        this.lines = lines;
        this.players = players;
        this.standings = standings;
    }

    @GET
    @Path("site.png")
    public Response home(@BeanParam Caller caller) {
        return send(
                caller,
                card -> card,
                "Old games, well kept",
                site.name(),
                "Supreme Snowboarding records",
                "Cultures 2 maps",
                "Colosseum and XD saves");
    }

    @GET
    @Path("tracks/{slug}.png")
    public Response board(String slug, @RestQuery("category") @Nullable Category category, @BeanParam Caller caller) {
        Track track = tracks.get(slug);
        Board board = Board.of(track, category);
        Optional<TrackPicture.Trace> record = lines.on(board, 1).stream().findFirst();
        return send(
                caller,
                card -> card.withCourse(
                        track, record.map(TrackPicture.Trace::path).orElse(List.of())),
                "Supreme Snowboarding"
                        + (board.category().standard()
                                ? ""
                                : " · " + board.category().label()),
                track.name(),
                record.map(run -> Times.clock(run.timeMs()) + " by " + Display.orNameless(run.player()))
                        .orElse("No run yet"));
    }

    @GET
    @Path("standings.png")
    public Response standings(@BeanParam Caller caller) {
        Stream<String> leaders = standings.page(Paging.of(caller).atMost(4)).items().stream()
                .map(row -> row.rank() + ". " + Display.orNameless(row.player()) + " · " + row.points());
        return send(
                caller,
                card -> card,
                Stream.concat(Stream.of("Supreme Snowboarding", "Overall ranking"), leaders)
                        .toArray(String[]::new));
    }

    @GET
    @Path("players/{id}.png")
    public Response player(long id, @BeanParam Caller caller) {
        Player player = players.get(id);
        Stream<String> bests = standings.placings(player.id()).stream()
                .flatMap(placing -> Stream.ofNullable(placing.best())
                        .map(best -> Map.entry(
                                best.rank(),
                                Display.ordinal(best.rank()) + " on " + placing.trackName() + " · "
                                        + Times.clock(best.timeMs()))))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .limit(4);
        return send(
                caller,
                card -> card,
                Stream.concat(Stream.of("Supreme Snowboarding", Display.orNameless(player.name())), bests)
                        .toArray(String[]::new));
    }

    /** @param words the line over the headline, the headline, and the lines under it */
    private Response send(Caller caller, UnaryOperator<ShareCard> more, String... words) {
        return new Picture(
                        Sha256.of(String.join("\n", words)),
                        () -> turns.run(() -> more.apply(
                                        new ShareCard(words[0], words[1], Arrays.copyOfRange(words, 2, words.length)))
                                .png()))
                .to(caller);
    }
}
