package org.datkeep.testing;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.datkeep.cli.Main;

/** The product's compiled classes, for rules that must hold for code not yet written. */
public final class MainClasses {
    public static final JavaClasses ALL = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    private MainClasses() {}
}
