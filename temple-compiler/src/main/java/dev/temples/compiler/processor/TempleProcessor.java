package dev.temples.compiler.processor;

import com.google.auto.service.AutoService;
import dev.temples.audit.Severity;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.pipeline.FileOutcome;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic.Kind;

/** Checks the temples that {@link dev.temples.GenerateTemples} names, and generates their classes. */
@AutoService(Processor.class)
@SupportedAnnotationTypes("dev.temples.GenerateTemples")
public final class TempleProcessor extends AbstractProcessor {
    private final Messages messages = new Messages();
    private boolean generated;

    /** For the compiler's service loader. */
    public TempleProcessor() {}

    @Override
    public Set<String> getSupportedOptions() {
        return ProcessorOptions.names();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Under -Xlint:all, an annotation that no processor claims is a warning.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations) {
            List<AnnotationUse> uses = new ArrayList<>();
            for (Element element : round.getElementsAnnotatedWith(annotation)) {
                uses.add(AnnotationUse.of((QualifiedNameable) element, elements()));
            }
            uses.sort(Comparator.comparing(AnnotationUse::name));
            try {
                generate(annotation, uses);
            } catch (SetupException fault) {
                refuse(String.valueOf(fault.getMessage()), uses);
            }
            generated = true;
        }
        messages.print(processingEnv, round.processingOver());
        return true;
    }

    private void refuse(String fault, List<AnnotationUse> uses) {
        List<JavaSource> standIns = generated ? List.of() : StandIns.of(processingEnv, uses);
        standIns.forEach(source -> write(source, uses));
        if (standIns.isEmpty()) {
            messages.addLeading(fault, uses.get(0));
        } else {
            messages.add(Kind.ERROR, fault, uses.get(0));
        }
    }

    private void generate(TypeElement annotation, List<AnnotationUse> uses) throws SetupException {
        if (generated) {
            throw new SetupException("This @GenerateTemples is in generated code, and comes after the temples of the"
                    + " other annotations have been written. Put it in a hand-written file.");
        }
        ProcessorOptions options = ProcessorOptions.parse(
                processingEnv.getOptions(), () -> StandIns.likelySources(processingEnv.getFiler()));
        ModelRelease.check(
                processingEnv.getFiler(), Optional.ofNullable(elements().getModuleOf(annotation)));

        SourceFolder folder = SourceFolder.scan(options.sourceDirectory(), options.reportDirectory());
        Claims claims = new Claims(options.sourceDirectory(), folder, messages);
        for (AnnotationUse use : uses) {
            claims.add(use);
        }
        Request request = new Request(Path.of(""), claims.groups(), options.settings(), Tool.PROCESSOR);
        Compilation compilation = TempleCompiler.compile(request);

        for (FileOutcome outcome : compilation.outcomes()) {
            tell(outcome, claims.owner(outcome.file()), options.settings());
        }
        compilation.ownKeysHint().ifPresent(messages::note);
        MapInputs.undeclared(compilation.outcomes(), options)
                .ifPresent(refusal -> messages.add(Kind.ERROR, refusal, uses.get(0)));
        if (compilation.hasFaults() && !compilation.failed()) {
            messages.add(Kind.MANDATORY_WARNING, compilation.faultSummary(), uses.get(0));
        }
        // The reports come first, since a failure to write them brings the stand-ins.
        if (options.reportDirectory().isPresent()) {
            messages.note("Report: "
                    + request.name(
                            compilation.writeReports(options.reportDirectory().get())));
        }
        for (JavaSource source : compilation.failed() ? compilation.sourcesWithStandIns() : compilation.sources()) {
            write(source, uses);
        }
    }

    private void tell(FileOutcome outcome, AnnotationUse use, Settings settings) {
        messages.note(outcome.summary());
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            boolean counts = diagnostic.severity() == Severity.ERROR || settings.failOnWarning();
            // Mandatory, or -nowarn would let a temple that traps the hero through in silence.
            Kind softened = counts ? Kind.MANDATORY_WARNING : Kind.WARNING;
            messages.add(counts && settings.failOnError() ? Kind.ERROR : softened, diagnostic.toString(), use);
        }
    }

    private void write(JavaSource source, List<AnnotationUse> uses) {
        String packageName =
                source.className().substring(0, Math.max(0, source.className().lastIndexOf('.')));
        List<AnnotationUse> origins = uses.stream()
                .filter(use -> use.packageName().equals(packageName))
                .toList();
        Element[] elements =
                origins.stream().map(use -> use.element(elements())).toArray(Element[]::new);
        try (Writer out = processingEnv
                .getFiler()
                .createSourceFile(source.className(), elements)
                .openWriter()) {
            out.write(source.text());
        } catch (IOException refused) {
            messages.add(
                    Kind.ERROR,
                    "Cannot generate " + source.className() + " (" + refused.getMessage() + "). If a class of that"
                            + " name is hand-written or comes from the Maven plugin, annotate another package.",
                    origins.get(0));
        }
    }

    private Elements elements() {
        return processingEnv.getElementUtils();
    }
}
