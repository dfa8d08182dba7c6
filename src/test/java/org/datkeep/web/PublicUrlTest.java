package org.datkeep.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PublicUrlTest {
    @Test
    void theAddressIsWrittenAsABrowserWritesAnOrigin() {
        assertThat(PublicUrl.originOf("HTTPS://Runs.Example:443/")).isEqualTo("https://runs.example");
        assertThat(PublicUrl.originOf("http://[::1]:8080")).isEqualTo("http://[::1]:8080");
    }

    @Test
    void anAddressWithAPathOrWithoutASchemeIsRefusedByName() {
        for (String url : List.of("runs.example", "https://example.org/runs")) {
            assertThatThrownBy(() -> PublicUrl.originOf(url)).hasMessageContainingAll("DATKEEP_PUBLIC_URL", url);
        }
    }
}
