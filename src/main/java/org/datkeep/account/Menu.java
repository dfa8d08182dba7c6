package org.datkeep.account;

import io.quarkus.arc.Arc;
import io.quarkus.qute.TemplateExtension;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the dashboard's layout shows around a page. */
public record Menu(List<Section> sections, @Nullable Section current, String accountName) {

    @TemplateExtension(namespace = "admin")
    static Menu menu() {
        Staff staff = Arc.container().instance(Staff.class).get();
        Account account = staff.account();
        return new Menu(
                Arrays.stream(Section.values())
                        .filter(section -> section.admits(account))
                        .toList(),
                Section.of(staff.path()).orElse(null),
                account.name());
    }
}
