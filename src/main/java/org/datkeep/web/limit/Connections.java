package org.datkeep.web.limit;

import io.netty.bootstrap.ChannelInitializerExtension;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.quarkus.arc.Arc;
import io.quarkus.arc.Unremovable;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.context.ApplicationScoped;
import java.net.InetSocketAddress;
import org.datkeep.setting.Setting;
import org.datkeep.web.Client;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.TrustedProxies;

/** Bounds how many connections are open, and puts a {@link Connection} in charge of each one that it accepts. */
@Unremovable
@ApplicationScoped
public class Connections {
    private static final int MAX_OPEN = 5000;
    /** The system would otherwise keep megabytes for each client that does not read. */
    private static final int SEND_BUFFER_BYTES = 256 * 1024;

    private final ClientQuota open = new ClientQuota("connections", 256, MAX_OPEN / 4, MAX_OPEN);
    private final ClientQuota unread = new ClientQuota("unread bytes", 0, 0);
    private final boolean sharesAreOn = Setting.RATE_LIMITS.get();
    private final ClientAddress address;

    Connections(ClientAddress address) {
        this.address = address;
    }

    /** Lets Netty find the {@link Extension}, which META-INF/services names. Call this before the framework starts. */
    public static void enable() {
        System.setProperty("io.netty.bootstrap.extensions", "serviceload");
    }

    /** Hooks into Netty to see each connection when it is accepted. The framework shows one only once it has a request. */
    @RegisterForReflection
    public static final class Extension extends ChannelInitializerExtension {
        @Override
        public void postInitializeServerChildChannel(Channel accepted) {
            Arc.container().instance(Connections.class).get().accept(accepted);
        }
    }

    void accept(Channel accepted) {
        String peer = accepted.remoteAddress() instanceof InetSocketAddress from
                ? from.getAddress().getHostAddress()
                : "";
        // A proxy's visitors are told apart only by their requests, which Admission counts.
        Client client = address.isProxy(peer)
                ? Client.SITE
                : TrustedProxies.client(peer).limitedIf(sharesAreOn);
        boolean hasRoom = open.tryTake(client, 1);
        accepted.closeFuture().addListener(closed -> open.giveBack(client, hasRoom ? 1 : 0));
        accepted.config().setOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES);
        accepted.pipeline().addLast(new ChannelInitializer<>() {
            @Override
            protected void initChannel(Channel channel) {
                if (hasRoom) {
                    join(channel.pipeline());
                } else {
                    var unused = channel.close();
                }
            }
        });
    }

    private void join(ChannelPipeline pipeline) {
        if (pipeline.get(HttpRequestDecoder.class) != null) {
            Connection.join(pipeline, unread);
            return;
        }
        // With TLS, the framework adds its HTTP handlers behind this one when the handshake has ended.
        pipeline.addLast(new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object firstBytes) {
                Connection.join(pipeline, unread);
                context.fireChannelRead(firstBytes);
                pipeline.remove(this);
            }
        });
    }
}
