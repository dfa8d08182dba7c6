package org.datkeep.feed.webhook;

import com.oracle.svm.core.annotate.Alias;
import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import io.netty.handler.ssl.ApplicationProtocolConfig;
import io.netty.handler.ssl.CipherSuiteFilter;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextOption;
import io.netty.handler.ssl.SslProvider;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;

/**
 * Keeps Netty's OpenSSL client, which we do not ship, out of the native executable. Quarkus does that for the Netty that it was
 * built with, but Netty 4.1.141 has one more overload. Delete this class when Quarkus itself brings that Netty.
 */
@TargetClass(SslContext.class)
final class NativeTls {
    private NativeTls() {}

    @Substitute
    @SuppressWarnings("UnusedVariable") // The signature is Netty's.
    static SslContext newClientContextInternal(
            SslProvider provider,
            Provider jdkProvider,
            X509Certificate[] trusted,
            TrustManagerFactory trust,
            X509Certificate[] chain,
            PrivateKey key,
            String password,
            KeyManagerFactory keys,
            Iterable<String> ciphers,
            CipherSuiteFilter filter,
            ApplicationProtocolConfig negotiation,
            String[] protocols,
            long cacheSize,
            long timeout,
            boolean startTls,
            boolean ocsp,
            SecureRandom random,
            String keyStoreType,
            String identification,
            Map.Entry<SslContextOption<?>, Object>[] options) {
        Object context = new JdkContext(
                jdkProvider,
                trusted,
                trust,
                chain,
                key,
                password,
                keys,
                ciphers,
                filter,
                negotiation,
                protocols,
                cacheSize,
                timeout,
                random,
                keyStoreType,
                identification,
                new Resumption());
        return (SslContext) context;
    }

    @TargetClass(className = "io.netty.handler.ssl.JdkSslClientContext")
    static final class JdkContext {
        @Alias
        JdkContext(
                Provider jdkProvider,
                X509Certificate[] trusted,
                TrustManagerFactory trust,
                X509Certificate[] chain,
                PrivateKey key,
                String password,
                KeyManagerFactory keys,
                Iterable<String> ciphers,
                CipherSuiteFilter filter,
                ApplicationProtocolConfig negotiation,
                String[] protocols,
                long cacheSize,
                long timeout,
                SecureRandom random,
                String keyStoreType,
                String identification,
                Resumption resumption) {}
    }

    @TargetClass(className = "io.netty.handler.ssl.ResumptionController")
    static final class Resumption {
        @Alias
        Resumption() {}
    }
}
