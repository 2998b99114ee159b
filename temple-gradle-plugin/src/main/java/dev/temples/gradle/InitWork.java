package dev.temples.gradle;

import dev.temples.compiler.TempleInit;
import java.io.File;
import javax.inject.Inject;
import org.gradle.api.provider.Property;

abstract class InitWork extends Work<InitWork.Own> {
    interface Own extends Parameters {
        Property<String> getMap();
    }

    @Inject
    public InitWork() {}

    @Override
    void run(Build build) throws Exception {
        String map = getParameters().getMap().getOrNull();
        for (TempleInit.Entry entry : map == null
                ? TempleInit.starter(build.sources())
                : TempleInit.legend(build.sources(), new File(map).isAbsolute() ? map : build.root() + "/" + map)) {
            LOG.lifecycle(entry.summary());
        }
    }
}
