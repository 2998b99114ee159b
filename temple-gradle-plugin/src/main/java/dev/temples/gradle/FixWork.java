package dev.temples.gradle;

import dev.temples.compiler.FixOrder;
import dev.temples.compiler.FixResult;
import dev.temples.compiler.TempleFix;
import dev.temples.compiler.Tool;
import java.nio.file.Path;
import java.util.Optional;
import javax.inject.Inject;
import org.gradle.api.GradleException;
import org.gradle.api.provider.Property;

abstract class FixWork extends Work<FixWork.Own> {
    interface Own extends Parameters {
        Property<String> getFile();

        Property<String> getRepair();

        Property<String> getMoveKeys();

        Property<Boolean> getPreview();
    }

    @Inject
    public FixWork() {}

    @Override
    void run(Build build) throws Exception {
        Own own = getParameters();
        FixOrder order = FixOrder.parse(
                Path.of(own.getFile().get()),
                Optional.ofNullable(own.getRepair().getOrNull()),
                Optional.ofNullable(own.getMoveKeys().getOrNull()),
                own.getPreview().get(),
                Tool.GRADLE);
        FixResult result = TempleFix.run(order, build.root(), build.settings(), Tool.GRADLE);
        result.lines().forEach(LOG::quiet);
        build.print(result.messages());
        if (result.status() == FixResult.Status.FAILED) {
            throw new GradleException(result.lastWord());
        }
        LOG.quiet(result.lastWord());
    }
}
